"""What the pytest plugin and the unittest hooks share: sopkit's orders, and the record of each test."""

import contextlib
import functools
import json
import os
import sys
import time
import unittest

import sopkit_probe as probe
import sopkit_state as state
import sopkit_trace as trace
from sopkit_base import LIVE_ROOT, emit, is_source

# Keeps this file's frames out of tracebacks.
__tracebackhide__ = __unittest = True

LONGEST_MESSAGE = 4000
FOLDER = os.environ["SOPKIT_ORDERS"]
# Tests patch these.
_open, _sleep, _access = open, time.sleep, os.access

# Django loads the project's models long before it looks for tests.
if not LIVE_ROOT:
    state.watch_caches()


def wait_for(name):
    """sopkit starts the runner while it is still choosing tests, and ends it if there are none."""
    path = os.path.join(FOLDER, name + ".json")
    while not _access(path, os.R_OK):
        _sleep(0.002)
    with _open(path, encoding="utf-8") as file:
        return json.load(file)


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

    @classmethod
    def count_in(cls, test_class):
        for name, method in list(vars(test_class).items()):
            if name.startswith("assert") and callable(method):
                setattr(test_class, name, cls.counting(method))


class Recording:
    """One run of tests. A unit is a pair: a file, and whether its doctests are meant."""

    def __init__(self):
        self.plan = wait_for("plan")
        self.wanted = None if self.plan["files"] is None else set(self.plan["files"])
        self.folders = {folder for file in self.wanted or () for folder in _folders_above(file)}
        self.loads = {}
        self.unit, self.names, self.users, self.leans = None, [], {}, {}
        trace.measured.update(self.plan["measured"])
        Assertions.count_in(unittest.TestCase)
        probe.is_runner = True
        if not LIVE_ROOT:
            trace.suite.update(("listed", path) for path in sys.path if path.endswith("-packages"))
            if self.plan["testsProbe"]:
                emit("tried", unseen=probe.blind_spot(), version="%d.%d" % sys.version_info[:2])

    def leaves_out(self, path):
        return self.wanted is not None and path not in self.wanted and path not in self.folders

    @contextlib.contextmanager
    def collecting(self, file, is_test_module=True):
        trace.suite.update(trace.take())
        trace.collecting = file if is_test_module else None
        try:
            yield
        finally:
            trace.collecting = None
            self.loads.setdefault(file, {("code", file)}).update(trace.take())

    def broken(self, file, message):
        emit("broken", file=file, message=message[-LONGEST_MESSAGE:])

    def choose(self, tests, describe, request):
        """Gives those of `tests` that `request` asks for. `describe` gives a test's unit and name."""
        wanted = request["files"]
        omitted = {file: set(names) for file, names in (wanted or {}).items()}
        chosen, units = [], {}
        for test in tests:
            (file, doctest), name = describe(test)
            if wanted is not None and file not in wanted:
                continue
            unit = units.setdefault((file, doctest), {"file": file, "doctest": doctest, "count": 0, "omitted": []})
            if name in omitted.get(file, ()):
                unit["omitted"].append(name)
            else:
                unit["count"] += 1
                chosen.append(test)
        for unit in units.values():
            unit["facts"] = list(self.loads.get(unit["file"], [("code", unit["file"])]))
        # Whatever keeps a file from having tests, such as a skip, may change.
        tested = {describe(test)[0][0] for test in tests}
        trace.suite.update(trace.take(), *(facts for file, facts in self.loads.items() if file not in tested))
        emit("collected", units=list(units.values()))
        if not LIVE_ROOT:
            probe.report()
        trace.before_call = state.before_call
        return chosen

    @contextlib.contextmanager
    def sharing(self, facts, fixtures=()):
        """Adds to `facts` those of a set-up, whose work other tests may use."""
        called, outer = list(trace.called), trace.take()
        try:
            yield
        finally:
            facts.update(self._take(None, fixtures)[0])
            trace.current.update(outer, facts)
            trace.called.extend(called)

    def start(self, unit, name):
        if unit != self.unit:
            self.flush()
            self.unit = unit
        emit("start", file=unit[0], doctest=unit[1], name=name)
        trace.resume()
        Assertions.count = 0

    def finish(self, name, result, shared=(), fixtures=()):
        """`shared` holds the facts of each set-up that the test relies on, and `fixtures` the slots of their values."""
        if not trace.resume():
            trace.current.add(("opaque", "switched Python's tracing off"))
        trace.current.update(*shared)
        facts, writers = self._take(self.unit[0], fixtures)
        for fact in facts:
            self.users.setdefault(fact, []).append(len(self.names))
        self.names.append(name)
        if writers - {self.unit[0]}:
            self.leans[name] = list(writers - {self.unit[0]})
        emit("result", file=self.unit[0], doctest=self.unit[1], name=name, **result)

    def _take(self, user, fixtures=()):
        called = list(trace.called)
        facts = trace.take()
        return facts, set() if LIVE_ROOT else state.inherit(facts, called, user, fixtures)

    def flush(self):
        if self.names and not LIVE_ROOT:
            # A test file that lends its classes or helpers to another lends what it worked out as it loaded.
            files = {self.unit[0], *(fact[1] for fact in self.users if fact[0] == "ran")}.intersection(self.loads)
            facts, users = list(set().union(*(self.loads[file] for file in files))), list(self.users.items())
            file, doctest = self.unit
            emit("traced", file=file, doctest=doctest, names=self.names, users=users, facts=facts, leans=self.leans)
            # The run may be cut short, and what has finished by then is kept.
            probe.report(is_last=False)
        self.names, self.users, self.leans = [], {}, {}

    def end(self, is_orderly):
        self.flush()
        emit("finished", isOrderly=is_orderly)


def _folders_above(path):
    parent = os.path.dirname(path)
    return [] if parent == path else [parent, *_folders_above(parent)]


def place_among(entries, file):
    """Of a traceback's files and lines, the last in the test's own file, or else in the project."""
    ours = [entry for entry in entries if is_source(entry[0])]
    return ([entry for entry in ours if entry[0] == file] or ours or [None])[-1]
