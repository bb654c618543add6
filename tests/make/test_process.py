import json
import subprocess
import sys

from tests.builders import stock, track


def command(*arguments, before=""):
    program = f"import sys; {before}\nfrom mixwright.cli.main import run; run()"
    return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, encoding="utf-8")


def test_the_process_ends_with_its_whole_output_and_its_code(workspace):
    stock(workspace, [track("A")])
    result = command("make", "2 songs", "--json")
    assert (result.returncode, json.loads(result.stdout)["status"]) == (3, "infeasible")


def test_a_plain_make_needs_none_of_the_other_libraries(workspace):
    stock(workspace, [track("A")])
    others = ["anyascii", "charset_normalizer", "filelock", "httpx2", "rapidfuzz", "rich.console", "tomllib"]
    result = command("make", "1 song", before=f"sys.modules.update(dict.fromkeys({others}))")
    assert (result.returncode, result.stderr) == (0, "")


def test_its_help_needs_neither_numpy_nor_the_solver():
    result = command("make", "--help", before="sys.modules.update(numpy=None, highspy=None)")
    assert (result.returncode, "--seed" in result.stdout) == (0, True)
