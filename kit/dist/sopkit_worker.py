"""Runs Python tools, so that the interpreter starts only once.

Given a file, it imports that once and calls its `run` for each request. Given none, each request is a script, which runs
in a fork. Requests come on standard input, a list to a line, and each gets one line of reply on standard output.
"""
import json
import os
import signal
import sys


def take_channel():
    """A tool gets no input, and what it prints goes to standard error, so it cannot disturb the requests or replies."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, replies


REQUESTS, REPLIES = take_channel()


def as_json(value):
    """For the dates, decimals, paths and numpy values that tools return without a thought."""
    if hasattr(value, "isoformat"):
        # pandas' missing date equals nothing, and would otherwise become the text "NaT".
        return value.isoformat() if value == value else None
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if type(value).__name__ == "Decimal":
        return float(value)
    raise TypeError("%s is not JSON" % type(value).__name__)


def reply(message):
    line = json.dumps(message, allow_nan=False, default=as_json)
    sys.stdout.flush()
    REPLIES.write(line.encode() + b"\n")
    REPLIES.flush()


def requests():
    reply({"ready": True})
    for line in REQUESTS:
        yield from json.loads(line)


def load(file, name):
    sys.path[0] = os.path.dirname(os.path.realpath(file))
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = file
    with open(file, "rb") as source:
        return module, compile(source.read(), file, "exec")


def print_traceback(error):
    own_frames = error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)


def serve_function(file):
    try:
        sys.argv = [file]
        module, code = load(file, "sopkit_tool")
        exec(code, module.__dict__)
    except Exception as error:
        print_traceback(error)
        sys.exit(1)
    for request in requests():
        try:
            value = module.run(request["input"])
            if hasattr(value, "__await__"):
                import asyncio

                value = asyncio.run(value)
        except Exception as error:
            print_traceback(error)
            reply({"error": "raised %s: %s" % (type(error).__name__, error)})
            continue
        try:
            reply({"error": "returned nothing."} if value is None else {"value": value})
        except (TypeError, ValueError) as error:
            reply({"error": "returned what JSON cannot hold: %s." % error})


def serve_scripts():
    """Returns only in a fork, with the request that it is to carry out."""
    for request in requests():
        child = os.fork()
        if child == 0:
            return request
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            reply({"error": "was killed by %s." % signal.Signals(os.WTERMSIG(status)).name})
        elif status:
            reply({"error": "exited with code %d." % os.WEXITSTATUS(status)})
        else:
            reply({"value": None})
    sys.exit()


def run_as_script(file, args):
    sys.argv = [file, *args]
    try:
        script, code = load(file, "__main__")
        exec(code, script.__dict__)
    except Exception as error:
        print_traceback(error)
        sys.exit(1)


if len(sys.argv) > 1:
    serve_function(sys.argv[1])
else:
    run_as_script(**serve_scripts())
