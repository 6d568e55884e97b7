"""Python's command line, and the start and end of a program."""

import atexit
import builtins
import gc
import getopt
import io
import linecache
import os
import random
import runpy
import sys
import traceback
import warnings
from importlib.machinery import SourceFileLoader

# Most hooks import these. What is imported here is part of the image, and costs a run nothing.
import argparse, datetime, pathlib, shlex, typing  # noqa: E401, F401

from _concurrency import finish_threads
from _encoding import locale_encoding, stream_encoding, use_for_files
from _gaps import hidden, report_missing_modules, report_missing_program
from _host import call, is_users, launch, on_windows, place, place_of
from _older import become
from _rewrite import compile_users
from _system import describe_system
from _windows import become_windows, native, note_encoding_error, on_disk

LINE_TRACER = 3
USAGE = "usage: python3 [option] ... [-c cmd | -m mod | file | -] [arg] ...\nTry `python -h' for more information."
# A real interpreter has loaded these before it looks at the script's folder.
CANNOT_BE_SHADOWED = {*sys.builtin_module_names, "abc", "codecs", "encodings", "io", "os", "site", "stat", "__main__"}
FLAG_VARIABLES = {"PYTHONOPTIMIZE": "-O", "PYTHONSAFEPATH": "-P"}
STAND_INS = ("_older", "_rewrite", "_windows")
last_place = {}


def fail(code, message):
    print(message, file=sys.stderr)
    sys.exit(code)


def read_options(words):
    """Returns the options, and the words that are left for the program. `-c` and `-m` end the options."""
    options = {}
    while words and words[0].startswith("-") and words[0] != "-" and not options.keys() & {"-c", "-m"}:
        length = 2 if words[0][1] != "-" and words[0].lstrip("-bBdEiIOPqsSuv") in ("c", "m", "W", "X") else 1
        try:
            options.update(getopt.getopt(words[:length], "bBdEiIOPqsSuvVc:m:W:X:", ["version"])[0])
        except getopt.GetoptError as error:
            problem = "Argument expected for the -%s option" if "requires" in error.msg else "Unknown option: -%s"
            fail(2, f"{problem % error.opt}\n{USAGE}")
        words = words[length:]
    return options, words


def open_streams(unbuffered, encoding="utf-8", errors="surrogateescape"):
    def text(number, mode, errors):
        binary = open(number, mode, buffering=0 if unbuffered and number else 8192, closefd=False)
        getattr(binary, "raw", binary).name = ("<stdin>", "<stdout>", "<stderr>")[number]
        newline = "\r\n" if on_windows() and number else "\n"
        stream = io.TextIOWrapper(binary, encoding, errors, newline, line_buffering=number == 2, write_through=unbuffered)
        stream.mode = mode[0]
        return stream

    sys.stdin = sys.__stdin__ = text(0, "rb", errors)
    sys.stdout = sys.__stdout__ = text(1, "wb", errors)
    sys.stderr = sys.__stderr__ = text(2, "wb", "backslashreplace")


def set_path(folder, options):
    isolated = options.keys() & {"-I", "-E"}
    folders = [] if isolated else [os.path.abspath(path) for path in os.getenv("PYTHONPATH", "").split(":") if path]
    sys.path[:0] = folders
    if "-S" not in options and any(os.path.isfile(f"{path}/sitecustomize.py") for path in folders):
        __import__("sitecustomize")
    if not options.keys() & {"-I", "-P"}:
        folders.insert(0, folder)
        sys.path.insert(0, folder)
    names = {name for path in folders if os.path.isdir(path or ".") for name in os.listdir(path or ".")}
    for name in {name.removesuffix(".py") for name in names if name.endswith(".py")} - CANNOT_BE_SHADOWED:
        if sys.modules.pop(name, None) and name in sys.stdlib_module_names:
            hidden.add(name)


def watch_lines(code, _offset):
    """Watching every line of the standard library too would slow each run."""
    if is_users(code):
        sys.monitoring.set_local_events(LINE_TRACER, code, sys.monitoring.events.LINE)
    return sys.monitoring.DISABLE


def trace_line(code, line):
    """Reports each of the user's lines the first time that it runs."""
    if where := place_of(code, line):
        call("trace", text=linecache.getline(code.co_filename, line).strip(), **where)
        last_place.update(where)
    return sys.monitoring.DISABLE


def run_module(name):
    try:
        runpy._run_module_as_main(name)
    except SystemExit as error:
        if "No module named" in str(error.code):
            report_missing_program(name)
        raise


def run_file(name, options, module):
    path = on_disk(name) if on_windows() else os.path.join(os.getcwd(), name)
    if os.path.isdir(path):
        sys.path.insert(0, path)
        return runpy._run_module_as_main("__main__", alter_argv=False)
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        fail(2, f"{launch['argv'][0]}: can't open file {path!r}: [Errno {error.errno}] {error.strerror}")
    set_path(os.path.dirname(os.path.realpath(path)), options)
    module.__file__, module.__loader__ = native(path) if on_windows() else path, SourceFileLoader("__main__", path)
    run_source(source, os.path.normpath(path), options, module)


def run_source(source, name, options, module):
    exec(compile_users(source, name, int("-O" in options)), vars(module))


def run_program():
    open_streams(unbuffered=False)
    options, words = read_options(launch["argv"][1:])
    setting = {}.get if options.keys() & {"-E", "-I"} else os.getenv
    encoding = locale_encoding(options, setting)
    open_streams(bool("-u" in options or setting("PYTHONUNBUFFERED")), *stream_encoding(encoding, setting))
    use_for_files(encoding)
    options.update({flag: "" for name, flag in FLAG_VARIABLES.items() if setting(name) not in (None, "", "0")})
    if options.keys() & {"-V", "--version"}:
        return print("Python", sys.version.split()[0])
    if setting("PYTHONWARNINGS"):
        warnings._processoptions(setting("PYTHONWARNINGS").split(","))
    if "-W" in options:
        warnings._processoptions([options["-W"]])

    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__builtins__ = builtins
    if "-c" in options:
        sys.argv = ["-c", *words]
        set_path("", options)
        run_source(options["-c"], "<string>", options, module)
    elif "-m" in options:
        sys.argv = ["-m", *words]
        set_path(os.getcwd(), options)
        run_module(options["-m"])
    elif words[:1] in ([], ["-"]):
        sys.argv = words or [""]
        set_path("", options)
        module.__file__ = "<stdin>"
        run_source(sys.stdin.buffer.read(), "<stdin>", options, module)
    else:
        sys.argv = words
        run_file(words[0], options, module)


def raised_at(error):
    if isinstance(error, SyntaxError) and str(error.filename).startswith("/"):
        return {"file": error.filename, "line": error.lineno}
    places = [place_of(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__) if is_users(frame.f_code)]
    return places[-1] if places else {}


def print_uncaught(kind, error, frames):
    traceback.print_exception(kind, error, frames)


def without_checks(frames):
    """A traceback ends at the user's line, not in the code that stands in for another Python."""
    if frames is None or frames.tb_frame.f_globals.get("__name__") in STAND_INS:
        return None
    last = frames
    while last.tb_next and last.tb_next.tb_frame.f_globals.get("__name__") not in STAND_INS:
        last = last.tb_next
    last.tb_next = None
    return frames


def exit_code(error):
    if not isinstance(error, SystemExit):
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        frames = without_checks(frames)
        try:
            sys.excepthook(type(error), error.with_traceback(frames), frames)
        except SystemExit as request:
            return exit_code(request)
        return 130 if isinstance(error, KeyboardInterrupt) else 1
    if error.code is None or isinstance(error.code, int):
        return int(error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def flush_open_files():
    """A real interpreter closes what a script has left open."""
    files = [item for item in gc.get_objects() if issubclass(type(item), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom))]
    for file in files:
        try:
            file.flush()
        except (OSError, ValueError):
            pass


def main():
    launch.update(call("launch"))
    os.environ.clear()
    os.environ.update({name: value for name, value in launch["env"].items() if name and "=" not in name})
    os._exit = lambda code: call("exit", code=code & 0xFF, **place())
    sys.executable, sys.orig_argv = launch["executable"], launch["argv"]
    sys.base_prefix = sys.base_exec_prefix = "/usr"
    sys.prefix = sys.exec_prefix = os.path.dirname(os.path.dirname(sys.executable))
    random.seed()
    describe_system()
    if on_windows():
        become_windows()
    if launch["version"]:
        become(launch["version"])

    code, error = 0, None
    try:
        run_program()
        where = dict(last_place)
    except BaseException as raised:
        error, where = raised, raised_at(raised)
        note_encoding_error(raised, where)
        code = exit_code(raised)
    finish_threads()
    atexit._run_exitfuncs()
    flush_open_files()
    report_missing_modules(error)
    call("exit", code=code, **where)


sys.excepthook = sys.__excepthook__ = print_uncaught
sys.monitoring.use_tool_id(LINE_TRACER, "lines")
sys.monitoring.register_callback(LINE_TRACER, sys.monitoring.events.LINE, trace_line)
sys.monitoring.register_callback(LINE_TRACER, sys.monitoring.events.PY_START, watch_lines)
sys.monitoring.set_events(LINE_TRACER, sys.monitoring.events.PY_START)
gc.freeze()
