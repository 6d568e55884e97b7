"""The line to the playground, and what the other modules here share."""

import marshal
import sys
import zipimport
from posix import read, write

HOST_DESCRIPTOR = 1023
NOT_THE_USERS = ("<frozen ", "/lib/python")

launch = {}
_patches = {}
_compiled = {}
_compile_source = zipimport._compile_source
_exec_module = zipimport.zipimporter.exec_module


def _compile_once(path, source):
    """zipimport compiles each module twice, and in every run."""
    if path not in _compiled:
        known = launch and call_for_bytes("bytecode", path=path)
        _compiled[path] = marshal.loads(known) if known else _compile_source(path, source)
        if launch and not known:
            call("compiled", marshal.dumps(_compiled[path]), path=path)
    return _compiled[path]


def _exec_and_patch(importer, module):
    _exec_module(importer, module)
    if module.__name__ in _patches:
        _patches[module.__name__](module)


def _compile_library(path, source):
    return (_compile_once if path.startswith("/lib/") else _compile_source)(path, source)


zipimport._compile_source = _compile_library
zipimport.zipimporter.exec_module = _exec_and_patch

from json import dumps, loads  # Imported late, so that it is compiled only once.


def call_for_bytes(name, data=b"", /, **request):
    given = {key: value for key, value in request.items() if value is not None}
    write(HOST_DESCRIPTOR, dumps([name, given]).encode() + b"\n" + data)
    return b"".join(iter(lambda: read(HOST_DESCRIPTOR, 1 << 16), b""))


def call(name, data=b"", /, **request):
    return loads(call_for_bytes(name, data, **request))


def after_import(name):
    """Applies the decorated function to a standard module when that is imported."""

    def register(patch):
        _patches[name] = patch
        if name in sys.modules:
            patch(sys.modules[name])

    return register


def on_windows():
    return launch["system"] == "win32"


def is_users(code):
    return not code.co_filename.startswith(NOT_THE_USERS)


def place_of(code, line):
    """Code from `-c` or stdin has no file, and belongs to the shell's line."""
    return {"file": code.co_filename, "line": line} if code.co_filename.startswith("/") else {}


def place():
    """The user's line that is running."""
    frame = sys._getframe()
    while frame and not is_users(frame.f_code):
        frame = frame.f_back
    return place_of(frame.f_code, frame.f_lineno) if frame else {}


def caveat(message):
    call("caveat", message=message, **place())
