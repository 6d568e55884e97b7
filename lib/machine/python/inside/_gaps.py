"""What a real machine may have and this one lacks: packages and the network."""

import errno
import os
import sys

from _host import after_import, call, caveat, is_users, launch, place

OTHER_SYSTEMS = {"msvcrt", "winreg", "winsound", "nt", "_winapi"}
# The standard library tries many imports that it can do without, but not these.
NEEDED_BY_LIBRARY = {"tzdata", "_multiprocessing"}
IMPORT_MACHINERY = ("<frozen importlib", "/lib/python314.zip/importlib/", "<frozen runpy")
missed = {}
# Modules of the library that were loaded ahead of time, and that a file of the user's has the name of.
hidden = set()


class MissingModules:
    """Asked last, so whatever it is asked for was not found."""

    @staticmethod
    def find_spec(name, path=None, _target=None):
        frame = sys._getframe(1)
        while frame.f_code.co_filename.startswith(IMPORT_MACHINERY):
            frame = frame.f_back
        if path is None and name not in OTHER_SYSTEMS and (is_users(frame.f_code) or name in NEEDED_BY_LIBRARY):
            missed.setdefault(name, place())


def has_dotenv_file():
    """dotenv looks in the script's folder and in those above it."""
    folders = {os.getcwd(), os.path.abspath(sys.path[0])}
    folders |= {folder[:end] for folder in folders for end, letter in enumerate(folder) if letter == "/"}
    return any(os.path.isfile(f"{folder}/.env") for folder in sorted(folders))


def misplaced_module(name):
    """Where the module was looked for, if a file beside the script shows that the name is a slip and no package's."""
    from difflib import get_close_matches

    folder = os.path.abspath(sys.path[0])
    files = os.listdir(folder) if os.path.isdir(folder) else []
    stems = [file.removesuffix(".py") for file in files if file.endswith(".py") and file != os.path.basename(sys.argv[0])]
    return f"{folder}/{name}.py" if get_close_matches(name, stems, cutoff=0.8) else None


def report_missing_modules(error):
    for name in sorted(hidden - sys.modules.keys()):
        message = f"{name}.py hides Python's own `{name}`. The playground had loaded the modules that import it, which may fail on your machine."
        call("caveat", message=message)
    for name, where in missed.items():
        harmless = name == "dotenv" and not isinstance(error, ImportError) and not has_dotenv_file()
        if name in sys.modules or harmless:
            continue
        if path := misplaced_module(name):
            call("mishap", kind="unopened", subject=path, **where)
        else:
            message = f"No {name}.py is beside the script, and the playground has no Python package {name}, so importing it failed here. Your machine may have it."
            call("caveat", message=message, **where)


def note_missing_file(event, details):
    """Names a file that the script could not open, even if it catches the error."""
    if event == "open" and launch and isinstance(details[0], (str, os.PathLike)) and not details[2] & os.O_CREAT:
        is_importing = sys._getframe(1).f_code.co_filename.startswith(("<frozen", "/lib/python314.zip/tokenize"))
        if not is_importing and not os.path.exists(details[0]) and (where := place()):
            call("mishap", kind="unopened", subject=os.path.abspath(details[0]), **where)


def report_missing_program(module):
    message = f"The playground has no Python package {module}. Your machine may have it: script its reply to see what happens then."
    call("caveat", message=message, program=launch["argv"])


@after_import("socket")
def cut_network(socket):
    def refuse(*_, **__):
        call("network", **place())
        raise socket.gaierror(-3, "Temporary failure in name resolution")

    socket.getaddrinfo = socket.gethostbyname = refuse
    socket.gethostname = lambda: os.uname().nodename
    socket.socket.__init__ = lambda *_, **__: refuse()


def unavailable(name):
    def refuse(*_, **__):
        caveat(f"The playground's Python has no `os.{name}`, so it failed here.")
        raise OSError(f"{name} is not available")

    return refuse


def kill(pid, signal):
    if pid != os.getpid():
        caveat("The playground has no other processes, so this one was not found.")
        raise ProcessLookupError(errno.ESRCH, "No such process")
    if signal:
        call("exit", code=128 + signal, **place())


os.kill = kill
for function in ("fork", "killpg", "link", "mkfifo", "posix_spawn"):
    setattr(os, function, unavailable(function))
sys.meta_path.append(MissingModules)
sys.addaudithook(note_missing_file)
