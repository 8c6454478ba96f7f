"""Runs a test script as `python SCRIPT` would, and logs each unittest result as a line of JSON.

Usage: sopkit_script.py LOG SCRIPT
"""
import json
import os
import runpy
import sys
import traceback
import unittest

LOG, SCRIPT = sys.argv[1], os.path.abspath(sys.argv[2])
STATUSES = {
    "addSuccess": "passed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSubTest": "failed",
}


def record(test, status, error):
    test = getattr(test, "test_case", test)
    method = getattr(test, "_testMethodName", None)
    entry = {"name": f"{type(test).__name__} > {method}" if method else str(test), "status": status}
    if status == "failed" and error:
        entry["message"] = "".join(traceback.format_exception_only(error[0], error[1]))
        entry["line"] = next((f.lineno for f in reversed(traceback.extract_tb(error[2])) if f.filename == SCRIPT), None)
    with open(LOG, "a", encoding="utf-8") as log:
        log.write(json.dumps(entry) + "\n")


def watch(name, status):
    original = getattr(unittest.TestResult, name)

    def watched(result, test, *rest):
        error = rest[-1] if rest and isinstance(rest[-1], tuple) else None
        # A test may run others to look at their results. Only the runner's own count.
        if isinstance(result, unittest.TextTestResult) and (error or name != "addSubTest"):
            record(test, status, error)
        return original(result, test, *rest)

    setattr(unittest.TestResult, name, watched)


for method_name, method_status in STATUSES.items():
    watch(method_name, method_status)
sys.argv = [SCRIPT]
sys.path[0] = os.path.dirname(SCRIPT)
runpy.run_path(SCRIPT, run_name="__main__")
