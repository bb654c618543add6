import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.write_reference import PAGE, reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
README = PAGES[0].read_text("utf-8")


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "Run: python scripts/write_reference.py"


def test_the_readmes_commands_work_in_order(cli, tmp_path, monkeypatch):
    """The demo's own export stands in for the reader's Liked Songs."""
    monkeypatch.chdir(tmp_path)
    cli("make", "--demo", "300 songs", "--out", "Liked_Songs.csv", "--seed", 1)
    commands = re.findall(r"^python3 run\.py (?!test)(.+)$", README, re.MULTILINE)
    assert len(commands) >= 5
    for command in commands:
        result = cli(*shlex.split(command, comments=True))
        assert result.code == 0, (command, result.out, result.err)


@pytest.mark.parametrize("page", ["README.md", "docs/getting-started.md"])
def test_the_python_example_works(page, capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1])
    assert capsys.readouterr().out.startswith("ok ['")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_completion_offers_commands_and_flags(cli):
    script = cli("completion", "bash").out
    function = re.search(r"complete .*-F (\S+)", script)[1]
    for typed, offered in [("ma", "make"), ("make --skip", "--skip-unread"), ("mix sch", "schedule")]:
        ask = f"COMP_WORDS=(mixwright {typed}); COMP_CWORD={len(typed.split())}; {function}; echo $COMPREPLY"
        done = subprocess.run(["bash"], input=f"{script}\n{ask}", capture_output=True, text=True)
        assert done.stdout.split() == [offered]


@pytest.mark.parametrize(("extra", "module"), [("web", "starlette"), ("mcp", "mcp")])
def test_a_missing_extra_names_the_command_that_installs_it(extra, module):
    program = f"import sys; sys.modules['{module}'] = None; from mixwright.cli.main import run; run()"
    done = subprocess.run([sys.executable, "-c", program, extra], capture_output=True, text=True)
    assert done.returncode == 1 and f'pip install ".[{extra}]"' in done.stderr
