"""Chooses and reports the tests of `unittest`, whichever program starts it: its own, Django's, or a script."""

import contextlib
import os
import sys
import traceback
import unittest
from unittest import loader

from sopkit_base import absolute, emit
from sopkit_tests import LONGEST_MESSAGE, Assertions, Recording, place_among, wait_for

# Keeps this file's frames out of tracebacks.
__unittest = True

_recording = None
_listener = None
# For each class and module, the facts of its set-up.
_set_ups = {}
_patterns = set()


def recording():
    """Made only once tests are looked for, since a launcher such as Poetry is a Python process too."""
    global _recording
    if not _recording:
        _recording = Recording()
        # A process that a test starts has no orders.
        os.environ.pop("SOPKIT_UNITTEST", None)
        if "django.test.testcases" in sys.modules:
            for name in ("SimpleTestCase", "TransactionTestCase"):
                Assertions.count_in(getattr(sys.modules["django.test.testcases"], name))
    return _recording


def replacing(holder):
    """The function gets the method of the same name, which it replaces, as its first argument."""

    def replace(function):
        original = getattr(holder, function.__name__)
        setattr(holder, function.__name__, lambda *args, **kwargs: function(original, *args, **kwargs))

    return replace


@replacing(unittest.TestLoader)
def _find_test_path(original, self, path, pattern, *args, **kwargs):
    if _listener or os.path.isdir(path) or not self._match_path(os.path.basename(path), path, pattern):
        return original(self, path, pattern, *args, **kwargs)
    _patterns.add(pattern)
    if not path.endswith(".py") or recording().leaves_out(path):
        return None, False
    with recording().collecting(path):
        found, goes_deeper = original(self, path, pattern, *args, **kwargs)
    for test in leaves_of(found or []):
        test.sopkit_file = path
    return found, goes_deeper


def leaves_of(suite):
    return [leaf for test in suite for leaf in (leaves_of(test) if isinstance(test, unittest.BaseTestSuite) else [test])]


def file_of_module(name):
    return absolute(getattr(sys.modules.get(name), "__file__", None) or ".")


def describe(test):
    doctest = getattr(test, "_dt_test", None)
    if doctest:
        return (getattr(test, "sopkit_file", None) or absolute(doctest.filename or "."), True), test.id()
    file = getattr(test, "sopkit_file", None) or file_of_module(type(test).__module__)
    return (file, False), "%s > %s" % (type(test).__qualname__, getattr(test, "_testMethodName", test.id()))


def keep_only(suite, chosen):
    for test in suite:
        if isinstance(test, unittest.BaseTestSuite):
            keep_only(test, chosen)
    suite._tests = [test for test in suite if isinstance(test, unittest.BaseTestSuite) or id(test) in chosen]


@replacing(unittest.TestSuite)
def run(original, self, result, *args, **kwargs):
    global _listener
    if _listener:
        return original(self, result, *args, **kwargs)
    tests = leaves_of(self)
    unloaded = [test for test in tests if isinstance(test, loader._FailedTest)]
    for test in unloaded:
        recording().broken(getattr(test, "sopkit_file", absolute(".")), str(test._exception))
    emit("patterns", patterns=list(_patterns or ["*.py"]))
    chosen = recording().choose([test for test in tests if not isinstance(test, loader._FailedTest)], describe, wait_for("0"))
    keep_only(self, {id(test) for test in chosen + unloaded})
    result.failfast = False
    _listener = Listener(result, chosen)
    original(self, result, *args, **kwargs)
    _listener.account_for_the_rest()
    recording().end(not result.shouldStop)
    _listener = None
    return result


@replacing(unittest.TestSuite)
def _handleClassSetUp(original, self, test, result):
    # This comes before every test, and before what Django does for one.
    if id(test) in _listener.waiting:
        _listener.finish()
    is_new = type(test) is not getattr(result, "_previousTestClass", None)
    with recording().sharing(_set_ups.setdefault(type(test), set())) if is_new else contextlib.nullcontext():
        original(self, test, result)


@replacing(unittest.TestSuite)
def _handleModuleFixture(original, self, test, result):
    is_new = type(test).__module__ != self._get_previous_module(result)
    with recording().sharing(_set_ups.setdefault(type(test).__module__, set())) if is_new else contextlib.nullcontext():
        original(self, test, result)


class Listener:
    """Hears what the runner's own result is told. A test ends as the next starts, so that its clean-up counts."""

    def __init__(self, result, tests):
        self.waiting = {id(test): test for test in tests}
        self.test = self.outcome = None
        # By the name of a class or module, the outcome of a set-up that kept its tests from running.
        self.blocked = {}
        hearers = {
            "startTest": self.start,
            "stopTest": lambda test: test is self.test and self.outcome.update(assertions=Assertions.count),
            "addError": self.fail,
            "addFailure": self.fail,
            "addSubTest": lambda test, part, error: error and self.fail(test, error, part._subDescription()),
            "addUnexpectedSuccess": lambda test: self.conclude(test, status="failed", message="Unexpected success."),
            "addSkip": lambda test, _reason: self.conclude(test, status="skipped"),
            "addExpectedFailure": lambda test, _error: self.conclude(test, status="skipped"),
        }
        for name, hear in hearers.items():
            setattr(result, name, self.both(hear, getattr(result, name)))

    @staticmethod
    def both(hear, original):
        def told(*args, **kwargs):
            hear(*args, *kwargs.values())
            return original(*args, **kwargs)

        return told

    def start(self, test):
        if self.waiting.pop(id(test), None) is not None:
            self.finish()
            self.test, self.outcome = test, {"status": "passed"}
            recording().start(*describe(test))

    def finish(self):
        test, self.test = self.test, None
        if test is None:
            return
        (file, doctest), name = describe(test)
        code = getattr(getattr(test, getattr(test, "_testMethodName", ""), None), "__code__", None)
        if code and code.co_filename == file:
            self.outcome["line"] = code.co_firstlineno
        if doctest:
            self.outcome.pop("assertions", None)
        recording().finish(name, self.outcome, [_set_ups.get(key, ()) for key in (type(test), type(test).__module__)])

    def fail(self, test, error, part=""):
        entries = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error[2])]
        message = "".join(traceback.format_exception_only(*error[:2]))[:LONGEST_MESSAGE] + part
        self.conclude(test, status="failed", message=message, at=place_among(entries, describe(test)[0][0]))

    def conclude(self, test, **outcome):
        # What goes wrong outside a test is told of a stand-in, described as "setUpClass (module.Class)".
        step, _, owner = ("" if isinstance(test, unittest.TestCase) else test.description).partition(" ")
        if step.startswith("setUp"):
            self.blocked[owner.strip("()")] = outcome
            return
        # Python 3.12.1 tells of a skipped test without starting it.
        self.start(test)
        is_about_last = test is self.test or step.startswith("tearDown")
        if self.test is not None and is_about_last and self.outcome["status"] != "failed":
            self.outcome.update(outcome)

    def account_for_the_rest(self):
        for test in list(self.waiting.values()):
            kind = type(test)
            outcome = self.blocked.get("%s.%s" % (kind.__module__, kind.__qualname__)) or self.blocked.get(kind.__module__)
            if outcome:
                self.start(test)
                self.outcome.update(outcome)
        self.finish()
