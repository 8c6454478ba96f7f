"""Finds what one test leaves in memory for another: a filled cache, a lazily made object, a registry that has grown.

The second test does not run the code that worked it out, and yet depends on it. So it inherits the first one's facts.
"""

import functools
import gc
import sys
import types
import weakref

from sopkit_base import PROJECT, owner_of

CONTAINERS = (dict, list, set, bytearray)
DEFINITIONS = (type, types.ModuleType, types.BuiltinFunctionType, types.CodeType, property, staticmethod, classmethod)
DEPTH = 3
# Of a larger container, only the length is watched.
LARGEST_OPENED = 24

_slots = {}
_slots_by_code = {}
_own_classes = {}
_caches = weakref.WeakKeyDictionary()


class Slot:
    """A variable of a module or class, or a fixture's value."""

    def __init__(self, holder, name):
        self.holder, self.name = holder, name
        self.value = holder.get(name)
        self.stamp = _stamp(self.value, DEPTH)
        self.facts, self.writer = set(), None

    def has_changed(self):
        value, stamp = self.value, self.stamp
        self.value = self.holder.get(self.name)
        self.stamp = _stamp(self.value, DEPTH)
        is_counter = type(value) is int and type(self.value) is int
        return self.stamp != stamp and not is_counter


def _is_project_file(module):
    file = module.__dict__.get("__file__")
    return isinstance(file, str) and owner_of(file) is PROJECT


def _is_watched_class(kind):
    if kind not in _own_classes:
        module = sys.modules.get(type.__getattribute__(kind, "__module__"))
        is_own = type(module) is types.ModuleType and _is_project_file(module)
        _own_classes[kind] = is_own or "cache" in kind.__name__.lower() or kind is types.SimpleNamespace
    return _own_classes[kind]


def _stamp(value, depth):
    """Differs when the value has been replaced or changed. It runs none of the value's own code."""
    kind = type(value)
    if kind is types.FunctionType:
        parts = gc.get_referents(*(value.__closure__ or ())) + list(value.__defaults__ or ())
    elif issubclass(kind, CONTAINERS):
        size = next(base for base in CONTAINERS if issubclass(kind, base)).__len__(value)
        if size > LARGEST_OPENED or depth == 0:
            return id(value), size
        return id(value), size, [_stamp(part, depth - 1) for part in gc.get_referents(value)]
    elif not issubclass(kind, DEFINITIONS) and _is_watched_class(kind):
        parts = gc.get_referents(value)
    else:
        return id(value)
    return (id(value), [_stamp(part, depth - 1) for part in parts]) if depth else id(value)


def _holders_for(names, variables):
    """The function's module, and the project's modules and classes that it can reach by these names."""
    classes = [each for each in list(variables.values()) if issubclass(type(each), type)]
    # A method reaches its own class through `self` or `cls`, and so need not name it.
    reached = [each for each in classes if vars(each).get("__module__") == variables.get("__name__")]
    holders, seen = [(id(variables), variables)], {id(variables)}
    for _, holder in holders:
        for value in reached + [holder.get(name) for name in names]:
            if type(value) is types.ModuleType and _is_project_file(value):
                owners = [(id(vars(value)), vars(value))]
            elif issubclass(type(value), type):
                owners = [(id(base), vars(base)) for base in value.__mro__ if _is_watched_class(base)]
            else:
                continue
            holders.extend(owner for owner in owners if owner[0] not in seen)
            seen.update(key for key, _ in owners)
        reached = []
    return holders


def _may_hold_state(value):
    if type(value) is types.FunctionType:
        return bool(value.__closure__ or value.__defaults__)
    return not issubclass(type(value), DEFINITIONS)


def _slots_named_by(code, variables):
    """Gives the slots, and those among them that were not known."""
    names = [name for name in code.co_names if not name.startswith("__")]
    slots, new = [], []
    for key, holder in _holders_for(names, variables):
        for name in names:
            if name in holder and _may_hold_state(holder[name]):
                if (key, name) not in _slots:
                    new.append(_slots.setdefault((key, name), Slot(holder, name)))
                slots.append(_slots[key, name])
    return slots, new


def before_call(code, variables):
    """Notes how things stand, the first time that a test calls a function."""
    if id(code) not in _slots_by_code:
        _slots_named_by(code, variables)
        _slots_by_code[id(code)] = (code, None)


def inherit(facts, called, user, fixtures=()):
    """Adds to `facts` those of the earlier users that left something which `called` can see. Gives those users."""
    used, written = set(fixtures), set()
    for code, variables in called:
        slots = _slots_by_code.get(id(code), (code, []))[1]
        if slots is None:
            # A variable that has appeared since the call began was made by it.
            slots, new = _slots_named_by(code, variables)
            _slots_by_code[id(code)] = (code, slots)
            written.update(new)
        used.update(slots)
    writers = {slot.writer for slot in used if slot.writer}
    written.update([slot for slot in used if slot.has_changed()])
    stores = [slot.facts for slot in written]
    inherited = [slot.facts for slot in used]
    for cache, (counts, store) in list(_caches.items()):
        hits, misses = counts
        counts[:] = cache.cache_info()[:2]
        if counts[0] != hits:
            inherited.append(store)
        if counts[1] != misses:
            stores.append(store)
    facts.update(*inherited)
    for store in stores:
        store.update(facts)
    for slot in written:
        slot.writer = user
    return writers


def watch_caches():
    """A hit in an `lru_cache` runs no code at all, so its own counts are the only sign."""
    update_wrapper, cache_class = functools.update_wrapper, type(functools.lru_cache()(len))

    @functools.wraps(update_wrapper)
    def update_and_watch(wrapper, wrapped, *args, **kwargs):
        if type(wrapper) is cache_class:
            code = getattr(wrapped, "__code__", None)
            if code and owner_of(code.co_filename) is PROJECT:
                _caches[wrapper] = ([0, 0], set())
        return update_wrapper(wrapper, wrapped, *args, **kwargs)

    functools.update_wrapper = update_and_watch
