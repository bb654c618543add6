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


def test_a_postponed_module_loads_when_numpy_or_we_use_it():
    check = "assert 'numpy.linalg._linalg' not in sys.modules"
    use = "print(np.poly1d([1, -3]).roots[0], np.linalg.solve([[2]], [8])[0])"
    program = f"import sys\ndef use():\n import numpy as np; {check}; {use}; return 0\n"
    program += "from mixwright.cli.process import run_process; run_process(use)"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert (result.stdout, result.stderr) == ("3.0 4.0\n", "")
