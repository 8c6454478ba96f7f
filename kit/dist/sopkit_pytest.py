"""The pytest plugin through which sopkit chooses tests and learns each result as it comes."""

import ast
import atexit
import builtins
import gc
import importlib
import itertools
import os
import sys
import warnings

import pytest
import sopkit_probe as probe
import sopkit_trace as trace
from sopkit_base import LIVE_ROOT, emit
from sopkit_state import Slot
from sopkit_tests import LONGEST_MESSAGE, Assertions, Recording, place_among, wait_for

# Keeps this file's frames out of tracebacks.
__tracebackhide__ = __unittest = True

# pytest's statuses for all passed, some failed, and none collected.
ORDERLY = (0, 1, 5)
# pytest parses the source of every frame to show a failure. After this many, Python's own traceback will do.
FULLY_SHOWN = 3
THREADS = "/proc/self/task"

recording = None
# By the node that they last for, and then by name: the facts of each fixture's set-up, and the slot of its value.
_shared_facts, _shared_values = {}, {}
_failures = itertools.count(1)
_has_served = []


def count_assertions():
    """pytest's own hook for passing assertions formats every operand, which is slow and runs the user's `__repr__`."""
    from _pytest.assertion.rewrite import AssertionRewriter

    rewrite = AssertionRewriter.visit_Assert

    def visit_assert(self, statement):
        call = ast.Expr(ast.Call(ast.Name("@sopkit_assertion", ast.Load()), [], []))
        return [ast.fix_missing_locations(ast.copy_location(call, statement))] + rewrite(self, statement)

    setattr(builtins, "@sopkit_assertion", Assertions.add)
    AssertionRewriter.visit_Assert = visit_assert
    pytest.raises = Assertions.counting(pytest.raises)
    pytest.warns = Assertions.counting(pytest.warns)


count_assertions()


@atexit.register
def exit_at_once():
    """This comes after the project's own clean-up. Taking every module apart would only keep sopkit waiting."""
    if _has_served:
        sys.stdout.flush()
        os._exit(0)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    global recording
    # pytest-cov would write into the tree, take over tracing, and fail a partial run for its low total.
    if hasattr(early_config.known_args_namespace, "no_cov"):
        early_config.known_args_namespace.no_cov = True
        args.append("--no-cov")
    if not recording:
        _until_needed()
        recording = Recording()
    if recording.plan["isBrief"] and hasattr(early_config.known_args_namespace, "numprocesses"):
        args.append("-n0")
    yield


def _until_needed():
    """sopkit may have started pytest while the agent is at work. It ends pytest's input when the turn is over."""
    emit("configured", isClean=all(kind in ("read", "listed") for kind, *_ in trace.current | trace.suite))
    if os.environ.pop("SOPKIT_AHEAD", None):
        os.read(0, 1)
        importlib.invalidate_caches()


def pytest_ignore_collect(collection_path):
    # Naming the files on the command line would collect them even where the project's config does not.
    return True if collection_path.name != "__init__.py" and recording.leaves_out(str(collection_path)) else None


def _is_test_module(collector):
    # The search for doctests imports every module, and comes to a test module before the search for its tests does.
    is_named_so = any(collector.path.match(pattern) for pattern in collector.config.getini("python_files"))
    return is_named_so or not type(collector).__name__.startswith("Doctest")


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    path = str(collector.path)
    if os.path.isdir(path) or isinstance(collector, pytest.Package):
        report = (yield).get_result()
    else:
        with recording.collecting(path, _is_test_module(collector)):
            report = (yield).get_result()
    if report.failed:
        recording.broken(path, report.longreprtext)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_finish(session):
    config = session.config
    patterns = config.getini("python_files") + (config.getoption("doctestglob", None) or ["test*.txt"])
    emit("patterns", patterns=patterns + (["*.py"] if config.getoption("doctestmodules", False) else []))
    if not _serves(config):
        session.items[:] = recording.choose(session.items, describe, wait_for("0"))


def _serves(config):
    is_plain = not hasattr(config, "workerinput") and not config.option.collectonly
    return recording.plan["serves"] and is_plain and not config.pluginmanager.has_plugin("dsession") and os.path.isdir(THREADS)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtestloop(session):
    is_copy = _serves(session.config) and _serve(session)
    outcome = yield
    if is_copy:
        _leave_copy(session, outcome.excinfo is None)


def _serve(session):
    """Runs each request in a copy of this process, which has loaded the tests and run none. True in such a copy."""
    probe.report()
    gc.freeze()
    for number in itertools.count():
        request = wait_for(str(number))
        if not request:
            # The copies have run the tests, so a summary from here would say that none ran.
            session.config.option.verbose = -2
            _has_served.append(True)
        copy = _copy() if request else None
        if not copy:
            session.items[:] = recording.choose(session.items, describe, request) if request else []
            return copy == 0
        os.waitpid(copy, 0)
        emit("served")


def _copy():
    """As `os.fork`, but None if other threads are running, since a copy would lack them."""
    sys.stdout.flush()
    verdict, tell = os.pipe()
    probe.is_copying = True
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        copy = os.fork()
    probe.is_copying = False
    # Some libraries end their threads for a fork and start them again, so they are counted afterwards.
    if copy:
        is_sound = len(os.listdir(THREADS)) == 1
        os.write(tell, b"y" if is_sound else b"n")
    elif os.read(verdict, 1) == b"y":
        atexit._clear()
    else:
        sys.modules["sitecustomize"]._exit(0)
    os.close(verdict)
    os.close(tell)
    if copy and not is_sound:
        os.waitpid(copy, 0)
        return None
    return copy


def _leave_copy(session, is_orderly):
    try:
        reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        if reporter:
            reporter.summary_errors()
            reporter.summary_failures()
            reporter.flush()
        atexit._run_exitfuncs()
        recording.end(is_orderly)
    finally:
        os._exit(0)


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef, request):
    name, is_shared = fixturedef.argname, fixturedef.scope != "function"
    given = _among(_shared_values, request.node, fixturedef.argnames)
    if LIVE_ROOT or not (is_shared or given):
        yield
        return
    facts = _shared_facts.setdefault(request.node, {}).setdefault(name, set()) if is_shared else set()
    # What it writes into another fixture's value is its own doing, and not that of the first test to need it.
    with recording.sharing(facts, given):
        outcome = yield
    if is_shared and outcome.excinfo is None:
        _shared_values.setdefault(request.node, {})[name] = Slot({name: outcome.get_result()}, name)


def _among(shared, node, names):
    return [entry for each in node.listchain() for name, entry in shared.get(each, {}).items() if name in names]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    unit, name = describe(item)
    defined_in, line, _ = item.reportinfo()
    item.sopkit_result = result = {"status": "passed"}
    item.sopkit_fixtures = fixtures = set()
    recording.start(unit, name)
    yield
    if line is not None and str(defined_in) == unit[0]:
        result["line"] = line + 1
    # Hypothesis runs a test a different number of times in each run.
    if not unit[1] and not hasattr(getattr(item, "obj", None), "hypothesis"):
        result["assertions"] = Assertions.count
    recording.finish(name, result, _among(_shared_facts, item, fixtures), _among(_shared_values, item, fixtures))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    result = getattr(item, "sopkit_result", {})
    # The request also knows the fixtures that the test asked for as it ran.
    getattr(item, "sopkit_fixtures", set()).update(getattr(getattr(item, "_request", None) or item, "fixturenames", ()))
    if result.get("status") == "failed":
        return
    if report.failed:
        entries = [(str(entry.path), entry.lineno + 1) for entry in call.excinfo.traceback] if call.excinfo else []
        result.update(status="failed", message=message_of(report), at=place_among(entries, str(item.path)))
        if next(_failures) == FULLY_SHOWN:
            item.config.option.tbstyle = "native"
    elif report.skipped or hasattr(report, "wasxfail"):
        result["status"] = "skipped"


def pytest_sessionfinish(session, exitstatus):
    if hasattr(session.config, "workerinput"):
        recording.flush()
    else:
        recording.end(exitstatus in ORDERLY)


def describe(item):
    name = " > ".join(node.name for node in item.listchain() if isinstance(node, (pytest.Class, pytest.Item)))
    return (str(item.path), type(item).__name__ == "DoctestItem"), name


def message_of(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message[:LONGEST_MESSAGE] if crash else report.longreprtext[-LONGEST_MESSAGE:]
