import json
import subprocess
import sys

import pytest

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


def test_a_postponed_module_loads_when_numpy_or_we_use_it():
    check = "assert 'numpy.linalg._linalg' not in sys.modules"
    use = "print(np.poly1d([1, -3]).roots[0], np.linalg.solve([[2]], [8])[0])"
    program = f"import sys\ndef use():\n import numpy as np; {check}; {use}; return 0\n"
    program += "from mixwright.cli.process import run_process; run_process(use)"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert (result.stdout, result.stderr) == ("3.0 4.0\n", "")


def _compiled_and_tracks():
    """How many pieces of a dataclass's source one `make` compiles, and what it makes."""
    is_generated = "event == 'compile' and given[1] == '<string>' and b'__setattr__' in given[0]"
    hook = f"lambda event, given: {is_generated} and print(file=sys.stderr)"
    result = command("make", "1 song", "--json", before=f"sys.addaudithook({hook})")
    return result.stderr.count("\n"), len(json.loads(result.stdout)["tracks"])


def test_generated_code_is_compiled_once(workspace, home):
    stock(workspace, [track("A")])
    assert _compiled_and_tracks()[0] > 0
    kept = (home / "code.cache").read_bytes()
    assert _compiled_and_tracks() == (0, 1)
    assert (home / "code.cache").read_bytes() == kept


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data.replace(b"self", b"elfs")])
def test_a_damaged_code_cache_is_built_again(workspace, home, damage):
    stock(workspace, [track("A")])
    first = _compiled_and_tracks()
    (home / "code.cache").write_bytes(damage((home / "code.cache").read_bytes()))
    assert [_compiled_and_tracks(), _compiled_and_tracks()] == [first, (0, 1)]


def test_help_creates_no_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("MIXWRIGHT_HOME", str(tmp_path / "absent"))
    assert (command("--help").returncode, (tmp_path / "absent").exists()) == (0, False)
