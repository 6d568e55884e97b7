"""Makes what is newer than the machine's Python fail as it would there. The library itself needs all of it, so only
the user's code is held back, by checks that `_rewrite` puts into it."""

import ast
import builtins
import collections.abc
import enum
import re
import sys
import typing
from collections import namedtuple
from collections.abc import Sequence
from functools import partial

from _additions import KEYWORDS, NAMES, PORTABLE, REMOVED
from _host import call, caveat, is_users, place

VersionInfo = namedtuple("version_info", "major minor micro releaselevel serial")
OLD_ISO_FORMAT = re.compile(r"\d{4}-\d\d-\d\d(.\d\d(:\d\d(:\d\d(\.\d{3}|\.\d{6})?)?)?([+-]\d\d:\d\d(:[\d.]+)?)?)?", re.S)
# Atomic groups and possessive repeats, outside escapes and sets.
NEW_PATTERN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|(\(\?>|[*+?]\+|\d\}\+)", re.S)
END_ANCHOR = re.compile(r"(\\z)|\\.", re.S)
LATE_FLAGS = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|(\(\?[aimsx]+\))", re.S)

lacked_modules = {}
# By the member's name, then by its owner's. Those without an owner exist, but accept less, or have since gone.
CHANGED = "fromisoformat from_bytes to_bytes parents format_exception print_exception parse glob".split()
lacked_members = {name: {} for name in [*CHANGED, *(name.split(".")[-1] for name in REMOVED)]}
lacked_keywords = {}


def become(version):
    numbers = [int(part) for part in version.split(".")]
    sys.version_info = VersionInfo(*numbers, "final", 0)
    sys.version = version + sys.version[sys.version.index(" ") :]
    sys.hexversion = numbers[0] << 24 | numbers[1] << 16 | numbers[2] << 8 | 0xF0
    for since in range(numbers[1] + 1, max(NAMES) + 1):
        lacked_keywords.update(dict.fromkeys(KEYWORDS[since].split(), since))
        for name in NAMES[since].split():
            owner, _, member = name.rpartition(".")
            lacked_modules[name] = since
            if owner:
                lacked_members.setdefault(member, {})[owner] = since
    read_patterns_as_before()
    if lacks(10):
        vars(collections).update({name: getattr(collections.abc, name) for name in collections.abc.__all__ if name != "Buffer"})
    if lacks(11):
        print_enums_as_before()


def lacks(since):
    return sys.version_info[1] < since


def meet(name, what, since, **where):
    reason = f"{what} needs Python 3.{since}, and this machine has 3.{sys.version_info[1]}."
    call("differ", id=f"python:{name}", reason=reason, portable=PORTABLE.get(name), **(where or place()))


def belongs(value, owner, member):
    """Whether `value.member` is what the standard library's `owner` provides."""
    if owner in sys.modules:
        return value is sys.modules[owner]
    module, _, name = owner.rpartition(".")
    kind = getattr(sys.modules.get(module), name, None)
    classes = (value if isinstance(value, type) else type(value)).__mro__
    provider = next((each for each in classes if member in vars(each)), None)
    return kind in classes and provider in kind.__mro__


def is_lacked(value, member):
    for owner, since in lacked_members.get(member, {}).items():
        if belongs(value, owner, member):
            meet(f"{owner}.{member}", f"`{owner}.{member}`".replace("`builtins.", "`"), since)
            return True
    return False


def old_fromisoformat(parse):
    def fromisoformat(text):
        parsed = parse(text)
        if not OLD_ISO_FORMAT.fullmatch(text):
            meet("fromisoformat", "Reading this form of date with `fromisoformat`", 11)
            raise ValueError(f"Invalid isoformat string: {text!r}")
        return parsed

    return fromisoformat


def without_defaults(convert, name):
    def checked(*values, **keywords):
        converted = convert(*values, **keywords)
        if len(values) + len(keywords.keys() - {"signed"}) < 2:
            meet("byteorder", f"Leaving out an argument of `{name}`", 11)
            raise TypeError(f"{name}() missing required argument")
        return converted

    return checked


def with_three_arguments(function, name):
    def checked(*values, **keywords):
        if len(values) + len(keywords.keys() & {"value", "tb"}) < 3:
            meet("traceback", f"Calling `{name}` with the exception alone", 10)
            raise TypeError(f"{name}() missing 2 required positional arguments: 'value' and 'tb'")
        return function(*values, **keywords)

    return checked


class OldParents(Sequence):
    def __init__(self, parents):
        self.parents = parents

    def __len__(self):
        return len(self.parents)

    def __getitem__(self, index):
        if isinstance(index, slice) or index < 0:
            meet("parents", "A slice or a negative index of `parents`", 10)
            raise (TypeError if isinstance(index, slice) else IndexError)(index)
        return self.parents[index]


def member(value, name):
    if is_lacked(value, name):
        is_module = isinstance(value, type(sys))
        owner = f"module {value.__name__!r}" if is_module else f"{type(value).__name__!r} object"
        raise AttributeError(f"{owner} has no attribute {name!r}")
    if isinstance(value, type(sys)) and f"{value.__name__}.{name}" in REMOVED:
        caveat(f"Python 3.{sys.version_info[1]} has `{value.__name__}.{name}`, but the playground's Python no longer does.")
    found = getattr(value, name)
    if name == "parse" and value is ast:
        return partial(found, feature_version=sys.version_info[:2])
    if name == "glob" and lacks(13) and belongs(value, "pathlib.Path", name) and not isinstance(value, type):
        # A closing `**` gave folders alone.
        return lambda pattern, **more: found(re.sub(r"(^|/)\*\*$", r"\g<0>/", str(pattern)), **more)
    if name == "fromisoformat" and lacks(11) and isinstance(value, type) and hasattr(value, "year"):
        return old_fromisoformat(found)
    if name in ("from_bytes", "to_bytes") and lacks(11) and belongs(value, "builtins.int", name):
        return without_defaults(found, name)
    if name.endswith("_exception") and lacks(10) and value is sys.modules.get("traceback"):
        return with_three_arguments(found, name)
    if name == "parents" and lacks(10) and belongs(value, "pathlib.PurePath", name):
        return OldParents(found)
    return found


def probe(function, value, name, *default):
    """`hasattr` or `getattr`."""
    return function(object() if is_lacked(value, name) else value, name, *default)


def builtin(value, name):
    if value is getattr(builtins, name) and is_lacked(builtins, name):
        raise NameError(f"name {name!r} is not defined")
    return value


def callee(function, *keywords):
    name = getattr(function, "__qualname__", "")
    is_library = str(getattr(function, "__module__", None) or "builtins").split(".")[0] in sys.stdlib_module_names
    for keyword in keywords:
        if is_library and (since := lacked_keywords.get(f"{name}:{keyword}")):
            meet(f"{name}:{keyword}", f"`{name}({keyword}=…)`", since)
            raise TypeError(f"{name}() got an unexpected keyword argument {keyword!r}")
    return function


def either(left, right):
    result = left | right
    if isinstance(result, typing.Union):
        meet("union", "`X | Y` between types", 10)
        raise TypeError(f"unsupported operand type(s) for |: {type(left).__name__!r} and {type(right).__name__!r}")
    return result


def importing(module, *names):
    """Runs before an import statement. A module of the user's own may have a newer one's name."""
    top = module.split(".")[0]
    for name in (top, module):
        if name in lacked_modules and not is_users_module(top):
            meet(name, f"The module `{name}`", lacked_modules[name])
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    for name in names:
        if module in lacked_members.get(name, {}) and not is_users_module(top):
            meet(f"{module}.{name}", f"`{module}.{name}`", lacked_members[name][module])
            raise ImportError(f"cannot import name {name!r} from {module!r}", name=module)


def is_users_module(name):
    path = getattr(__import__(name), "__file__", None)
    return path is not None and not path.startswith("/lib/python")


def read_patterns_as_before():
    compile_pattern = re._compile

    def check(pattern, flags):
        if not isinstance(pattern, str) or not is_users(sys._getframe(2).f_code):
            return compile_pattern(pattern, flags)
        if lacks(14) and any(END_ANCHOR.findall(pattern)):
            meet("end-anchor", "`\\z` in a pattern", 14)
            raise re.error("bad escape \\z", pattern)
        if lacks(11) and any(NEW_PATTERN.findall(pattern)):
            meet("possessive", "A possessive repeat or an atomic group", 11)
            raise re.error("multiple repeat", pattern)
        if lacks(11):
            # Flags such as `(?i)` could stand anywhere, and held for the whole pattern.
            pattern = "".join(LATE_FLAGS.findall(pattern)) + LATE_FLAGS.sub(lambda found: "" if found[1] else found[0], pattern)
        return compile_pattern(pattern, flags)

    re._compile = check


def print_enums_as_before():
    """An enum with a mixed-in type was formatted as its value, and `str` of an IntEnum gave its name."""

    def format_member(self, spec):
        is_mixed = self._member_type_ is not object and type(self).__str__ in (enum.Enum.__str__, name_member)
        if not is_mixed:
            return format(str(self), spec)
        if not isinstance(self, enum.ReprEnum):
            meet("enum-format", "Formatting a `(str, Enum)` or `(int, Enum)` member as its name", 11)
        return format(self._value_, spec)

    def name_member(self):
        if not is_users(sys._getframe(1).f_code):
            return repr(self._value_)
        meet("enum-str", "Printing an `IntEnum` member as its number", 11)
        return enum.Enum.__str__(self)

    enum.Enum.__format__ = enum.IntEnum.__format__ = format_member
    enum.IntEnum.__str__ = name_member


builtins.__older__ = sys.modules[__name__]
