"""The pytest plugin that confines a scratch run where the system offers no way. It refuses whatever it cannot watch."""

import errno
import json
import os
import socket
import sys

BOUNDS = json.loads(os.environ["SOPKIT_BOUNDS"])
WRITABLE = [os.path.normcase(folder) + os.sep for folder in BOUNDS["writable"]]
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# By audit event, the positions of each path that it changes and of the descriptor of the folder that the path starts from.
CHANGES_CONTENT = {
    "os.truncate": [(0, None)],
    "os.chmod": [(0, 2)],
    "os.chown": [(0, 3)],
    "os.utime": [(0, 3)],
    "shutil.copyfile": [(1, None)],
    "_winapi.CopyFile2": [(1, None)],
}
CHANGES_NAME = {
    "os.mkdir": [(0, 2)],
    "os.remove": [(0, 1)],
    "os.rmdir": [(0, 1)],
    "os.rename": [(0, 2), (1, 3)],
    "os.link": [(0, 2), (1, 3)],
    "os.symlink": [(1, 2)],
    "shutil.rmtree": [(0, None)],
}
UNWATCHED = {
    "subprocess.Popen",
    "os.system",
    "os.exec",
    "os.spawn",
    "os.posix_spawn",
    "os.startfile",
    "_winapi.CreateProcess",
    "socket.sendto",
    "winreg.SetValue",
    "winreg.DeleteKey",
    "winreg.DeleteValue",
}
LOOPBACK = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "")

# Tests patch these.
_realpath, _listen = os.path.realpath, socket.socket.listen
_own_addresses = set()


class Refused(PermissionError):
    pass


def refuse(what):
    raise Refused(errno.EACCES, "EACCES: in sopkit's scratch copy, a test may not " + what)


def check_path(path, follows_link, descriptor=None):
    if isinstance(path, int) or path == os.devnull:
        return
    path = os.fsdecode(path)
    # `shutil.rmtree` works by descriptors, and was judged by its folder.
    if descriptor not in (None, -1) and not os.path.isabs(path):
        return
    folder, name = os.path.split(path)
    place = _realpath(path) if follows_link or name in ("", ".", "..") else os.path.join(_realpath(folder), name)
    if not any((os.path.normcase(place) + os.sep).startswith(folder) for folder in WRITABLE):
        refuse("change " + place)


def key_of(address):
    return address[1] if isinstance(address, tuple) and address[0] in LOOPBACK else address


def listen(self, *args):
    _listen(self, *args)
    address = self.getsockname()
    _own_addresses.add(address[1] if isinstance(address, tuple) else address)


def audit(event, args):
    if event == "open":
        if args[2] & WRITING_FLAGS:
            check_path(args[0], True)
    elif event in CHANGES_CONTENT or event in CHANGES_NAME:
        if event == "os.mkdir" and os.path.isdir(args[0]):
            return
        for path, descriptor in CHANGES_CONTENT.get(event) or CHANGES_NAME[event]:
            check_path(args[path], event in CHANGES_CONTENT, args[descriptor] if descriptor else None)
    elif event == "sqlite3.connect" and args[0] not in (":memory:", ""):
        check_path(os.fsdecode(args[0]).replace("file:", "", 1), True)
    elif event == "socket.connect" and key_of(args[1]) not in _own_addresses:
        refuse("connect to %s" % (args[1],))
    elif event == "import" and args[1] and "-packages" in args[1]:
        refuse("load native code: " + args[1])
    elif event in UNWATCHED:
        refuse("use " + event)


def prove():
    """Failing here keeps pytest from starting."""
    try:
        open(__file__, "a").close()
    except Refused:
        return
    raise RuntimeError("EACCES: sopkit's guard does not work in this Python.")


socket.socket.listen = listen
sys.addaudithook(audit)
prove()
