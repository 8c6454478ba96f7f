"""Says which planted bug is on. Planted code imports this, in whichever Python process it finds itself."""

import os
from json import JSONEncoder

REPEAT = -1
FOLDER = os.environ["SOPKIT_PLANTED"]

# Tests patch these.
_write, _encode = os.write, JSONEncoder().encode
_events = os.open(os.path.join(FOLDER, "events.jsonl"), os.O_WRONLY | os.O_APPEND)
with open(os.path.join(FOLDER, "active"), encoding="ascii") as file:
    active = int(file.read())

_reported = set()
# While the plugin runs a test: the bugs that it has reached, how many switches it has passed, and how many it may.
reached = None
steps = 0
most_steps = float("inf")


class Runaway(BaseException):
    """The planted bug makes this loop for ever."""


def emit(**event):
    _write(_events, (_encode(event) + "\n").encode())


def is_on(bug):
    global steps
    if reached is not None:
        reached.add(bug)
        steps += 1
        if steps > most_steps:
            raise Runaway()
    elif bug not in _reported:
        _reported.add(bug)
        emit(type="reached", id=bug)
    return bug == active
