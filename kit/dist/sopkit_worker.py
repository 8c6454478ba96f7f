"""Runs Python tools, each call in a fork of this process, so that the interpreter starts only once.

It talks as the JavaScript worker does: a list of requests a line, and one reply for each.
"""
import json
import os
import signal
import sys

CHANNEL = 3


def reply(message):
    os.write(CHANNEL, json.dumps(message).encode() + b"\n")


def serve():
    """Returns only in a fork, with the request that it is to carry out."""
    os.set_blocking(CHANNEL, True)
    reply({"ready": True})
    with open(CHANNEL, "rb") as channel:
        for line in channel:
            for request in json.loads(line):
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
    sys.path[0] = os.path.dirname(os.path.realpath(file))
    script = sys.modules["__main__"] = type(sys)("__main__")
    script.__file__ = file
    try:
        with open(file, "rb") as source:
            code = compile(source.read(), file, "exec")
        exec(code, script.__dict__)
    except Exception as error:
        own_frames = error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        sys.exit(1)


for name in ("NODE_CHANNEL_FD", "NODE_CHANNEL_SERIALIZATION_MODE"):
    os.environ.pop(name, None)
run_as_script(**serve())
