"""Starts the probe in the project, or points a scratch run at the scratch's code.

sopkit puts this on the path as `sitecustomize`, so that it is also at work in each Python process that a test starts.
"""

import atexit
import os
import sys
from importlib import _bootstrap_external
from importlib.machinery import PathFinder

from sopkit_base import EVENTS, LIVE_ROOT, ROOT, emit, is_source

_exit = os._exit


def _is_live(path):
    return isinstance(path, str) and path.endswith(".py") and is_source(path, LIVE_ROOT) and not is_source(path)


def _in_scratch(path):
    return ROOT + path[len(LIVE_ROOT) :] if is_source(path, LIVE_ROOT) and not is_source(path) else path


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
            return _bootstrap_external.spec_from_file_location(name, _in_scratch(spec.origin))
        return None


def _report_live_source():
    if any(_is_live(getattr(module, "__dict__", {}).get("__file__")) for module in list(sys.modules.values())):
        emit("live")


def _report_at_exit(report):
    def report_quietly():
        try:
            report()
        except OSError:
            pass  # The run is over, and its folder has gone.

    def exit_after_report(status):
        report_quietly()
        _exit(status)

    atexit.register(report_quietly)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: setattr(os, "_exit", exit_after_report))


def _use_installed_bytecode():
    """The project's bytecode is kept outside the tree. That alone would have every installed package compiled again."""
    in_cache_folder, exists = _bootstrap_external.cache_from_source, os.access

    def cache_from_source(path, *args, **kwargs):
        cached, path = in_cache_folder(path, *args, **kwargs), os.fspath(path)
        beside = os.path.join(os.path.dirname(path), "__pycache__", os.path.basename(cached))
        is_installed = os.path.isabs(path) and not is_source(path) and not _is_live_tree(path)
        return beside if is_installed and exists(beside, os.R_OK) else cached

    _bootstrap_external.cache_from_source = cache_from_source


def _is_live_tree(path):
    return LIVE_ROOT and is_source(path, LIVE_ROOT)


def _run_hidden_sitecustomize():
    here = os.path.dirname(__file__)
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != here])
    if spec and spec.loader:
        from importlib.util import module_from_spec

        spec.loader.exec_module(module_from_spec(spec))


_use_installed_bytecode()
_run_hidden_sitecustomize()
if EVENTS and LIVE_ROOT:
    sys.path[:] = [_in_scratch(entry) for entry in sys.path]
    sys.meta_path.insert(0, _ScratchFinder)
    _report_at_exit(_report_live_source)
elif EVENTS:
    import sopkit_probe

    sopkit_probe.start()
    _report_at_exit(sopkit_probe.report)
if EVENTS and os.environ.get("SOPKIT_UNITTEST") and os.environ.get("SOPKIT_ORDERS"):
    import sopkit_unittest  # noqa: F401
