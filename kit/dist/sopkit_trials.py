"""The pytest plugin that runs each passing test again for each planted bug that it reached, every time in a fork."""

import json
import os
import signal
import time

import pytest
import sopkit_switchboard as board
from _pytest.runner import runtestprotocol
from sitecustomize import ROOT, _exit

PASSED, FAILED, LOOPED, NOT_REACHED = range(4)
OUTCOMES = {PASSED: "passed", FAILED: "killed", LOOPED: "timeout"}

# Tests patch these.
_fork, _now = getattr(os, "fork", None), time.perf_counter
with open(os.path.join(board.FOLDER, "orders.json"), encoding="utf-8") as file:
    ORDERS = json.load(file)
_settled = set(ORDERS["settled"])
_reports = []


def pytest_runtest_logreport(report):
    _reports.append(report)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    if board.active != board.REPEAT or not _fork:
        yield
        return
    _reports.clear()
    board.reached, board.steps = set(), 0
    started = _now()
    yield
    seconds, reached, board.reached = _now() - started, sorted(board.reached), None
    if any(report.skipped for report in _reports):
        return
    name = " > ".join(node.name for node in item.listchain() if isinstance(node, (pytest.Class, pytest.Item)))
    test = os.path.relpath(item.path, ROOT).replace(os.sep, "/") + "\n" + name
    has_passed = not any(report.failed for report in _reports)
    board.emit(type="test", test=test, passed=has_passed, reached=reached)
    if has_passed:
        try_bugs(item, test, reached, seconds)


def try_bugs(item, test, reached, seconds):
    caught_in = set()
    is_repeatable = None
    for bug in reached:
        routine, empties = ORDERS["bugs"][bug]["routine"], ORDERS["bugs"][bug]["empties"]
        if bug in _settled and not (empties and test in ORDERS["watched"]):
            continue
        if routine in caught_in and seconds * 1000 > ORDERS["quickMs"]:
            continue
        ending = run_in_fork(item, bug, seconds)
        if ending in (FAILED, LOOPED):
            # A test may not bear repeating.
            is_repeatable = is_repeatable or run_in_fork(item, board.REPEAT, seconds) == NOT_REACHED
            if not is_repeatable:
                return
            _settled.add(bug)
            caught_in.add(routine)
        if ending in OUTCOMES:
            board.emit(type="tried", outcome=OUTCOMES[ending], id=bug, test=test)


def run_in_fork(item, bug, seconds):
    child = _fork()
    if child:
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            return LOOPED if os.WTERMSIG(status) == signal.SIGALRM else FAILED
        return os.WEXITSTATUS(status) if os.WEXITSTATUS(status) <= NOT_REACHED else FAILED
    ending = FAILED
    try:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, seconds * 5 + 1)
        board.active, board.reached, board.most_steps, board.steps = bug, set(), board.steps * 100 + 10000, 0
        # Describing a failure takes longer than most tests do.
        item.repr_failure = item._repr_failure_py = lambda *_, **__: "failed"
        # With its parent as what comes next, only the test's own fixtures are torn down.
        reports = runtestprotocol(item, log=False, nextitem=item.parent)
        if not any(report.failed for report in reports):
            ending = PASSED if bug in board.reached else NOT_REACHED
    finally:
        _exit(LOOPED if board.steps > board.most_steps else ending)
