from mixwright.cli.main import run

run()
