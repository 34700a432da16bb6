"""Python's CPU time over the command's and over C++'s. Usage: COMMAND SWEEP_BASELINE"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import numpy as np

import tickarc
from tickarc.collision import Cylinder, sweep_all

# The two sides take turns, and each counts its least time.
ROUNDS = 5
PASSES = 5


def time_here(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def time_of_program(line: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(label: str, times: list[tuple[float, float]], most: float) -> None:
    python, other = np.min(times, axis=0)
    verdict = "met" if python <= most * other else "MISSED"
    print(f"{label}: {1e3 * python:.1f} ms over {1e3 * other:.1f} ms")
    # scripts/benchmark gathers the lines that start with "=".
    print(f"= {label:<72} {python / other:>9.3g}  at most {most}: {verdict}")


def compare_table(command: str) -> None:
    weapons = ["heavy-splatling", "splattershot", "jet-squelcher"]
    distance = "5:25:0.1"
    line = [command, "hit", *weapons, "--distance", distance, "--format", "csv"]
    times = [
        (time_here(lambda: tickarc.hit(weapons, distance=distance)), time_of_program(line))
        for _ in range(ROUNDS)
    ]
    report("A table from Python, over the command", times, 1.1)


def compare_sweeps(baseline: str) -> None:
    # A frame of a bullet's flight near a player.
    count, radius, height = 1_000_000, 0.35, 1.37
    random = np.random.default_rng(1)
    start = random.uniform((-1, -2.5, -0.5), (1, 0, 2), (count, 3))
    end = start + random.uniform((-0.2, 1.5, -0.4), (0.2, 2.5, 0.2), (count, 3))
    spheres = np.c_[start, end, np.full(count, 0.2)]
    body = Cylinder((0, 0, 0), radius, height)
    times = []
    with tempfile.NamedTemporaryFile() as file:
        spheres.tofile(file.name)
        line = [baseline, file.name, str(PASSES), str(radius), str(height)]
        for _ in range(ROUNDS):
            seconds, hits = subprocess.check_output(line).split()
            here = min(time_here(lambda: sweep_all(spheres, body)) for _ in range(PASSES))
            times.append((here, float(seconds)))
    if int(hits) != np.isfinite(sweep_all(spheres, body)).sum():
        sys.exit("Python and C++ disagree on the number of hits")
    report("A million sweeps from Python, over C++", times, 1.2)


if __name__ == "__main__":
    compare_table(sys.argv[1])
    compare_sweeps(sys.argv[2])
