"""What all of sopkit's Python modules share: where things are, whose code a file is, and how to report."""

import os
import sys
import time
from functools import partial

ROOT = os.environ.get("SOPKIT_ROOT", "")
LIVE_ROOT = os.environ.get("SOPKIT_LIVE_ROOT")
EVENTS = os.environ.get("SOPKIT_EVENTS")

PROJECT, STANDARD, RUNNER, PACKAGE, ELSEWHERE = "project", "standard", "runner", "package", "elsewhere"

# Tests patch these, and move to other folders. The clock is wrapped, since libraries that freeze time replace every
# module's reference to it.
_open, _write, _close, _normpath, _join = os.open, os.write, os.close, os.path.normpath, os.path.join
_now = partial(time.time_ns)
_START = os.getcwd()
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_INTERPRETERS = (_STANDARD_LIBRARY, os.path.dirname(sys.executable) + os.sep)
_OURS = os.path.dirname(__file__) + os.sep
_RUNNERS = tuple(os.sep + name + os.sep for name in ("_pytest", "pluggy", "xdist", "execnet"))
_owners = {}


def emit(kind, **fields):
    """One write for each event, so that those of several processes do not mix."""
    from json import JSONEncoder

    line = JSONEncoder().encode(dict(fields, kind=kind, time=_now() // 1000000)) + "\n"
    descriptor = _open(EVENTS, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    _write(descriptor, line.encode())
    _close(descriptor)


def absolute(path):
    return _normpath(_join(_START, path))


def is_source(path, root=ROOT):
    return (path + os.sep).startswith(root + os.sep) and not _is_installed(path) and not path.startswith(_INTERPRETERS)


def _is_installed(path):
    return "site-packages" in path or "dist-packages" in path


def owner_of(filename):
    """Whose code a frame runs."""
    if filename not in _owners:
        _owners[filename] = _find_owner(filename)
    return _owners[filename]


def _find_owner(filename):
    path = absolute(filename)
    if filename.startswith("<") or path.startswith(_OURS):
        return STANDARD
    if _is_installed(path):
        return RUNNER if any(name in path for name in _RUNNERS) else PACKAGE
    if path.startswith(_INTERPRETERS):
        return STANDARD
    # A template engine names its code after the template.
    if not path.endswith(".py"):
        return PACKAGE
    return PROJECT if is_source(path) else ELSEWHERE
