"""Records which of the project's lines run, and points a scratch run at the scratch's code.

sopkit puts this on the path as `sitecustomize`, so that it is also at work in each Python process that a test starts.
"""

import atexit
import dis
import os
import sys
import threading
import time
from functools import partial
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

ROOT = os.environ.get("SOPKIT_ROOT")
LIVE_ROOT = os.environ.get("SOPKIT_LIVE_ROOT")
EVENTS = os.environ.get("SOPKIT_EVENTS")

# Tests patch these, and move to other folders.
_open, _write, _close, _exit = os.open, os.write, os.close, os._exit
# Wrapped, since libraries that freeze time replace every module's reference to the clock.
_now = partial(time.time_ns)
_START = os.getcwd()
_modules = {}
_covered = {}


def emit(kind, **fields):
    """One write for each event, so that those of several processes do not mix."""
    from json import JSONEncoder

    line = JSONEncoder().encode(dict(fields, kind=kind, time=_now() // 1000000)) + "\n"
    descriptor = _open(EVENTS, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    _write(descriptor, line.encode())
    _close(descriptor)


def is_source(path, root):
    return (path + os.sep).startswith(root + os.sep) and "site-packages" not in path and not _is_interpreters(path)


def _is_interpreters(path):
    return any(path.startswith(prefix + os.sep) for prefix in (os.path.dirname(os.__file__), os.path.dirname(sys.executable)))


def _absolute(path):
    return os.path.normpath(os.path.join(_START, path))


def _lines_run_in(code):
    """The set to add this code's lines to, or None where it is not the project's."""
    name = code.co_filename
    if name not in _covered:
        _covered[name] = set() if name.endswith(".py") and is_source(_absolute(name), ROOT) else None
    if code.co_name == "<module>" and _covered[name] is not None:
        _modules.setdefault(name, code)
    return _covered[name]


def _own_lines(code):
    return {line for _, line in dis.findlinestarts(code) if line}


def _all_lines(code):
    return _own_lines(code).union(*(_all_lines(inner) for inner in code.co_consts if isinstance(inner, type(code))))


def _monitor():
    """Python 3.12 reports each line once, at almost no cost."""
    monitoring = sys.monitoring
    tool = next(number for number in (4, 3, 2, 1) if monitoring.get_tool(number) is None)

    def on_line(code, line):
        lines = _lines_run_in(code)
        if lines is not None:
            lines.add(line)
        return monitoring.DISABLE

    monitoring.use_tool_id(tool, "sopkit")
    monitoring.register_callback(tool, monitoring.events.LINE, on_line)
    monitoring.set_events(tool, monitoring.events.LINE)


def _trace():
    """Before 3.12, a function is traced only while it has lines that have not run."""
    tracers = {}

    def tracer_for(code):
        lines = _lines_run_in(code)
        if lines is None:
            return None
        waiting = _own_lines(code)
        if code.co_name != "<module>" and len(waiting) > 1:
            waiting.discard(code.co_firstlineno)
        key = id(code)

        def on_line(frame, event, _):
            line = frame.f_lineno
            if line in waiting and event == "line":
                waiting.discard(line)
                lines.add(line)
                if not waiting:
                    tracers[key] = (code, None)
                    frame.f_trace_lines = False
            return on_line

        return on_line

    def on_call(frame, _event, _arg):
        code = frame.f_code
        try:
            return tracers[id(code)][1]
        except KeyError:
            # The code is kept so that its id is not used again.
            tracers[id(code)] = (code, tracer_for(code))
            return tracers[id(code)][1]

    threading.settrace(on_call)
    sys.settrace(on_call)
    return on_call


def resume():
    """A test of a debugger or a doctest may have switched tracing off."""
    if _tracer and sys.gettrace() is None:
        sys.settrace(_tracer)


def report():
    for name, code in list(_modules.items()):
        emit("lines", file=_absolute(name), covered=list(_covered[name]), known=list(_all_lines(code)))
    if LIVE_ROOT and any(_is_live(getattr(module, "__dict__", {}).get("__file__")) for module in list(sys.modules.values())):
        emit("live")


def _is_live(path):
    return isinstance(path, str) and path.endswith(".py") and is_source(path, LIVE_ROOT) and not is_source(path, ROOT)


def _in_scratch(path):
    return ROOT + path[len(LIVE_ROOT) :] if is_source(path, LIVE_ROOT) and not is_source(path, ROOT) else path


class _ScratchFinder:
    """An editable install names the live tree, in a finder of its own."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(cls) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            if not _is_live(spec.origin):
                return spec
            if not os.path.exists(_in_scratch(spec.origin)):
                raise ModuleNotFoundError("No module named %r" % name, name=name)
            return spec_from_file_location(name, _in_scratch(spec.origin))
        return None


def _report_quietly():
    try:
        report()
    except OSError:
        pass  # The run is over, and its folder has gone.


def _report_at_exit_of_fork():
    def exit_after_report(status):
        _report_quietly()
        _exit(status)

    os._exit = exit_after_report


def _run_hidden_sitecustomize():
    here = os.path.dirname(__file__)
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != here])
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


_tracer = None
_run_hidden_sitecustomize()
if EVENTS and LIVE_ROOT:
    sys.path[:] = [_in_scratch(entry) for entry in sys.path]
    sys.meta_path.insert(0, _ScratchFinder)
elif EVENTS:
    _tracer = _monitor() if hasattr(sys, "monitoring") else _trace()
atexit.register(_report_quietly)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_report_at_exit_of_fork)
