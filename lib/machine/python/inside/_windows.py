"""Gives the user's code the `os` and `pathlib` of Windows. The library keeps its own, which the disk understands."""

import builtins
import ntpath
import os
import pathlib
import posixpath
import sys
from types import FunctionType

from _host import after_import, call, is_users, place

UNIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty"}
UNIX_MEMBERS = set("chown fork getegid geteuid getgid getpgid getuid killpg mkfifo setsid uname".split())
real_import = builtins.__import__


def on_disk(path):
    return call("on_disk", path=ntpath.abspath(path))


def native(path):
    return call("native", path=os.fspath(path))


def getcwd():
    return native(os.getcwd())


def meet(name):
    reason = f"Python on Windows has no `{name}`."
    call("differ", id=f"python:{name}", reason=reason, portable='Use it only where `sys.platform != "win32"`.', **place())


class WindowsPath(pathlib.Path, pathlib.PureWindowsPath):
    __slots__ = ()

    def __fspath__(self):
        return self.as_posix() if self.root and not self.drive else str(self)

    @classmethod
    def cwd(cls):
        return cls(getcwd())

    @classmethod
    def home(cls):
        return cls("~").expanduser()

    def expanduser(self):
        return type(self)(ntpath.expanduser(str(self)))

    def absolute(self):
        return self.cwd() / self

    def resolve(self, strict=False):
        return type(self)(ntpath.realpath(self, strict=strict))

    def iterdir(self):
        return (self / name for name in os.listdir(self))

    def glob(self, pattern, **options):
        folder = pathlib.PosixPath(on_disk(self))
        return (self / str(path.relative_to(folder)) for path in folder.glob(pattern, case_sensitive=False, **options))

    def rglob(self, pattern, **options):
        return self.glob(f"**/{pattern}", **options)


class WindowsSys(type(sys)):
    @property
    def platform(self):
        return "win32" if is_users(sys._getframe(1).f_code) else "linux"


def standing_in(module, **members):
    """Hands on to `module` whatever `members` lacks."""

    def look_up(name):
        if module is os and name in UNIX_MEMBERS and is_users(sys._getframe(1).f_code):
            meet(f"os.{name}")
            raise AttributeError(f"module 'os' has no attribute '{name}'")
        return getattr(module, name)

    stand_in = type(sys)(module.__name__)
    vars(stand_in).update(members, __getattr__=look_up)
    return stand_in


def become_windows():
    ntpath.abspath = lambda path: ntpath.normpath(ntpath.join(getcwd(), path))
    ntpath.realpath = lambda path, *, strict=False: native(posixpath.realpath(on_disk(path), strict=strict))
    sys.__class__ = WindowsSys
    separators = {"sep": "\\", "altsep": "/", "pathsep": ";", "linesep": "\r\n"}
    windows_os = standing_in(os, name="nt", path=ntpath, getcwd=getcwd, **separators)
    # These take paths apart, so they need the same rules as the code that made the paths.
    scope = {**vars(os), "path": ntpath}
    for function in (os.makedirs, os.walk):
        scope[function.__name__] = FunctionType(function.__code__, scope, argdefs=function.__defaults__)
    windows_os.makedirs, windows_os.walk = scope["makedirs"], scope["walk"]
    for name in ("glob", "shutil"):
        after_import(name)(lambda module: setattr(module, "os", standing_in(os, path=ntpath)))
    modules = {
        os: windows_os,
        posixpath: ntpath,
        pathlib: standing_in(pathlib, Path=WindowsPath, WindowsPath=WindowsPath, PurePath=pathlib.PureWindowsPath),
    }

    def import_for_user(name, *parameters, **options):
        if not is_users(sys._getframe(1).f_code) or name == "posixpath":
            return real_import(name, *parameters, **options)
        if name in UNIX_MODULES:
            meet(name)
            raise ModuleNotFoundError(f"No module named {name!r}")
        module = real_import(name, *parameters, **options)
        return modules.get(module, module)

    builtins.__import__ = import_for_user


def note_encoding_error(error, where):
    if isinstance(error, UnicodeError) and getattr(error, "encoding", None) == "charmap":
        reason = "Python on Windows reads and writes cp1252 unless told otherwise, and that lacks most of Unicode."
        portable = 'Call `sys.stdout.reconfigure(encoding="utf-8")`, and give `open` an `encoding`.'
        call("differ", id="windows:python-encoding", reason=reason, portable=portable, **where)
