"""The cost of a whole process. Needs Unix."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

# ok, infeasible, unclear and undecided
_ANSWERS = (0, 3, 4, 5)


class Cost(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.cpu_seconds:6.2f} s CPU  {self.wall_seconds:6.2f} s wall  {self.megabytes:4.0f} MB"


def measure(command: list[str], **variables: str) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in _ANSWERS:
        sys.exit(f"{command} failed: {output}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, megabytes, output)


def mixwright(home: object, *arguments: object) -> Cost:
    return measure([sys.executable, "-m", "mixwright", *map(str, arguments)], MIXWRIGHT_HOME=str(home))
