"""The pytest plugin through which sopkit chooses test files and learns each result as it comes."""

import ast
import builtins
import functools
import json
import os
import unittest

import pytest
from sitecustomize import ROOT, emit, is_source, resume

# Keeps this file's frames out of tracebacks.
__tracebackhide__ = __unittest = True

LONGEST_MESSAGE = 4000
WANTED = os.environ.get("SOPKIT_WANTED")
if WANTED:
    with open(WANTED, encoding="utf-8") as listing:
        WANTED = {os.path.normpath(path) for path in json.load(listing)}


class Assertions:
    count = 0
    depth = 0

    @classmethod
    def add(cls):
        cls.count += 1

    @classmethod
    def counting(cls, method):
        @functools.wraps(method)
        def counted(*args, **kwargs):
            # assertEqual calls assertListEqual, and that is still one assertion.
            cls.count += cls.depth == 0
            cls.depth += 1
            try:
                return method(*args, **kwargs)
            finally:
                cls.depth -= 1

        return counted


def count_assertions():
    """pytest's own hook for passing assertions formats every operand, which is slow and runs the user's `__repr__`."""
    from _pytest.assertion.rewrite import AssertionRewriter

    rewrite = AssertionRewriter.visit_Assert

    def visit_assert(self, statement):
        call = ast.Expr(ast.Call(ast.Name("@sopkit_assertion", ast.Load()), [], []))
        return [ast.fix_missing_locations(ast.copy_location(call, statement))] + rewrite(self, statement)

    setattr(builtins, "@sopkit_assertion", Assertions.add)
    AssertionRewriter.visit_Assert = visit_assert
    for name, method in list(vars(unittest.TestCase).items()):
        if name.startswith("assert") and callable(method):
            setattr(unittest.TestCase, name, Assertions.counting(method))
    pytest.raises = Assertions.counting(pytest.raises)
    pytest.warns = Assertions.counting(pytest.warns)


count_assertions()


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config, args):
    # pytest-cov would write into the tree, take over tracing, and fail a partial run for its low total.
    if hasattr(early_config.known_args_namespace, "no_cov"):
        early_config.known_args_namespace.no_cov = True
        args.append("--no-cov")
    yield


def pytest_ignore_collect(collection_path):
    # Naming the files on the command line would collect them even where the project's config does not.
    if WANTED is not None and str(collection_path) not in WANTED and collection_path.is_file():
        return None if collection_path.name == "__init__.py" else True
    return None


def pytest_collection_modifyitems(items):
    if WANTED is not None:
        items[:] = [item for item in items if str(item.path) in WANTED]


def pytest_collection_finish(session):
    counts = {}
    for item in session.items:
        counts[unit_of(item)] = counts.get(unit_of(item), 0) + 1
    for (file, doctest), count in counts.items():
        emit("collected", file=file, doctest=doctest, count=count)


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    report = (yield).get_result()
    if report.failed:
        emit("broken", file=str(collector.path), message=report.longreprtext[-LONGEST_MESSAGE:])


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    file, doctest = unit_of(item)
    defined_in, line, _ = item.reportinfo()
    item.sopkit_result = result = {"status": "passed"}
    name = " > ".join(node.name for node in item.listchain() if isinstance(node, (pytest.Class, pytest.Item)))
    emit("start", file=file, doctest=doctest, name=name)
    resume()
    Assertions.count = 0
    yield
    if line is not None and str(defined_in) == file:
        result["line"] = line + 1
    # Hypothesis runs a test a different number of times in each run.
    if not doctest and not hasattr(getattr(item, "obj", None), "hypothesis"):
        result["assertions"] = Assertions.count
    emit("result", file=file, doctest=doctest, name=name, **result)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    result = getattr(item, "sopkit_result", {})
    if result.get("status") == "failed":
        return
    if report.failed:
        result.update(status="failed", message=message_of(report), at=place_of(call.excinfo, item))
    elif report.skipped or hasattr(report, "wasxfail"):
        result["status"] = "skipped"


def pytest_sessionfinish(session, exitstatus):
    if not hasattr(session.config, "workerinput"):
        emit("finished", status=int(exitstatus))


def unit_of(item):
    return str(item.path), type(item).__name__ == "DoctestItem"


def message_of(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message[:LONGEST_MESSAGE] if crash else report.longreprtext[-LONGEST_MESSAGE:]


def place_of(excinfo, item):
    entries = [(str(entry.path), entry.lineno + 1) for entry in excinfo.traceback] if excinfo else []
    ours = [entry for entry in entries if is_source(entry[0], ROOT)]
    return ([entry for entry in ours if entry[0] == str(item.path)] or ours or [None])[-1]
