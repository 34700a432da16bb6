import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import pytest
from matplotlib.figure import Figure

import tickarc

# The timer's thread can run only if the call has released the GIL. The call would take hours.
INTERRUPTED = """
import signal, sys, threading, tickarc
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    tickarc.scene(sys.argv[1], estimator="monte-carlo", samples=10**10, threads=1)
except KeyboardInterrupt:
    print(len(tickarc.trace("splattershot", aim=5)) > 0)
    if sys.argv[2] == "raise":
        raise
"""


@pytest.mark.parametrize(("then", "status"), [("exit", 0), ("raise", -signal.SIGINT)])
def test_ctrl_c_ends_a_call_and_not_the_interpreter(root, then, status):
    line = [sys.executable, "-c", INTERRUPTED, root / "examples/scenes/shotgun.json", then]
    ended = subprocess.run(line, capture_output=True, text=True, timeout=120)
    assert (ended.stdout, ended.returncode) == ("True\n", status), ended.stderr


# Each of these would take many minutes. The process ends only when the call's threads have.
STOPPED = """
import os, signal, threading, time, tickarc
signal.signal(signal.SIGINT, signal.default_int_handler)
threads = set(os.listdir("/proc/self/task"))
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    tickarc.{}, samples=10**10, threads=2)
except KeyboardInterrupt:
    while set(os.listdir("/proc/self/task")) - threads:
        time.sleep(0.01)
    print("stopped")
"""


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="lists threads as Linux does")
@pytest.mark.parametrize("estimator", ['"monte-carlo"', '"sobol", tolerance=1e-10'])
@pytest.mark.parametrize(
    "call", ['scene("examples/scenes/rifle.json"', 'hit("heavy-splatling", distance=20, aim=3']
)
def test_ctrl_c_stops_an_estimate_that_is_under_way(root, call, estimator):
    line = [sys.executable, "-c", STOPPED.format(f"{call}, estimator={estimator}")]
    ended = subprocess.run(line, cwd=root, capture_output=True, text=True, timeout=30)
    assert ended.stdout == "stopped\n", ended.stderr


DAEMON = """
import threading, time, tickarc
from tickarc.recurrence import Motion, MotionLaw, apex
def work():
    while True:
        {}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.3)
"""


@pytest.mark.parametrize(
    "call",
    ['tickarc.hit("heavy-splatling", distance=18)', "apex(Motion(MotionLaw(), velocity=4))"],
)
def test_a_program_may_end_while_a_daemon_thread_is_in_a_call(call):
    line = [sys.executable, "-c", DAEMON.format(call)]
    ended = subprocess.run(line, capture_output=True, text=True, timeout=30)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_progress_is_shown_on_request(rifle, capsys):
    grid = {"by": "aim", "cells": 3, "samples": 200}
    steps = []
    tickarc.scene(rifle, **grid, progress=lambda *step: steps.append(step))
    assert steps[-1] == ("aims", 3, 3)
    tickarc.scene(rifle, **grid)
    assert capsys.readouterr().err == ""
    tickarc.scene(rifle, **grid, progress=True)
    assert capsys.readouterr().err.endswith("aims: 3 of 3\n")
    with pytest.raises(ZeroDivisionError):
        tickarc.scene(rifle, **grid, progress=lambda *_: 1 / 0)


def test_calls_on_several_threads_do_not_mix():
    def chance(distance):
        return tickarc.hit("heavy-splatling", distance=distance, aim=3)["probability"][0]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(chance, range(16, 20))) == list(map(chance, range(16, 20)))


def test_plots_on_several_threads_leave_the_settings_of_matplotlib_alone(rifle):
    table = tickarc.scene(rifle, samples=200, plot=True)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: table.plot(Figure()), range(8)))
    assert matplotlib.rcParams["text.parse_math"]
