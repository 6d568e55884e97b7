"""Makes Emscripten look like the machine's system."""

import _signal
import errno
import fcntl
import os
import posix
import select
import sys
import time
import warnings

from _host import after_import, call, launch

USER_ID = 1000
LINUX_ERRNO = dict(
    EPERM=1, ENOENT=2, ESRCH=3, EINTR=4, EIO=5, ENXIO=6, E2BIG=7, ENOEXEC=8, EBADF=9, ECHILD=10, EAGAIN=11,
    EWOULDBLOCK=11, ENOMEM=12, EACCES=13, EBUSY=16, EEXIST=17, EXDEV=18, ENOTDIR=20, EISDIR=21, EINVAL=22, ENOTTY=25,
    ESPIPE=29, EPIPE=32, ENAMETOOLONG=36, ENOTEMPTY=39, ELOOP=40,
)  # fmt: skip
TO_LINUX = {getattr(errno, name): number for name, number in LINUX_ERRNO.items()}
FROM_LINUX = {linux: own for own, linux in TO_LINUX.items()}
alarm_at = None


def as_on_linux(_code, _offset, error):
    """Emscripten numbers its errors in another order, and scripts print and compare those numbers."""
    if isinstance(error, OSError) and error.errno in TO_LINUX and error.strerror == posix.strerror(error.errno):
        error.errno = TO_LINUX[error.errno]
        error.args = (error.errno, *error.args[1:])


def sleep(seconds):
    global alarm_at
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = time.time() + seconds
    if alarm_at is not None and alarm_at <= end:
        call("sleep", seconds=max(0, alarm_at - time.time()))
        alarm_at = None
        handler = _signal.getsignal(_signal.SIGALRM)
        if callable(handler):
            handler(_signal.SIGALRM, sys._getframe(1))
        elif handler == _signal.SIG_DFL:
            call("exit", code=128 + _signal.SIGALRM)
        seconds = max(0, end - time.time())
    call("sleep", seconds=seconds)


def alarm(seconds):
    global alarm_at
    left = round(alarm_at - time.time()) if alarm_at else 0
    alarm_at = time.time() + seconds if seconds else None
    return left


def select_all(readers, writers, _failed, timeout=None):
    """Input is complete before a script starts, so no stream ever has to be waited for."""
    if not readers and not writers:
        sleep(timeout or 0)
    return list(readers), list(writers), []


def describe_system():
    sys.platform = launch["system"]
    sys.modules["pwd"] = passwd_module()


def passwd_module():
    from collections import namedtuple

    entry = namedtuple("struct_passwd", "pw_name pw_passwd pw_uid pw_gid pw_gecos pw_dir pw_shell")
    user = entry("user", "x", USER_ID, USER_ID, "", launch["home"], "/bin/bash")
    module = type(sys)("pwd")
    module.getpwuid = {USER_ID: user}.__getitem__
    module.getpwnam = {"user": user}.__getitem__
    return module


@after_import("platform")
def describe_platform(platform):
    platform.libc_ver = lambda *_, **__: ("glibc", "2.36")


@after_import("sysconfig")
def name_build_data(sysconfig):
    sysconfig._get_sysconfigdata_name = lambda: "_sysconfigdata__emscripten_wasm32-emscripten"


@after_import("sqlite3")
def keep_plain_journal(sqlite3):
    """A write-ahead log needs shared memory. With one process at a time, the plain journal gives the same results."""
    connect = sqlite3.connect

    def authorize(action, name, value, *_):
        wants_log = action == sqlite3.SQLITE_PRAGMA and f"{name}={value}".lower() == "journal_mode=wal"
        return sqlite3.SQLITE_IGNORE if wants_log else sqlite3.SQLITE_OK

    def connect_without_log(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_authorizer(authorize)
        return connection

    sqlite3.connect = connect_without_log


# Newer Pythons warn about much that 3.11 accepts in silence, such as `utcnow` and a "\d" in a plain string.
warnings.filterwarnings("ignore", category=DeprecationWarning)
warnings.filterwarnings("ignore", r".*(invalid escape sequence|in a 'finally' block)", SyntaxWarning)

for name, number in LINUX_ERRNO.items():
    setattr(errno, name, number)
    errno.errorcode[number] = name
sys.monitoring.use_tool_id(4, "errno")
sys.monitoring.register_callback(4, sys.monitoring.events.RAISE, as_on_linux)
sys.monitoring.set_events(4, sys.monitoring.events.RAISE)

sys.platform = "linux"
time.sleep = sleep
_signal.alarm = alarm
select.select = select_all
fcntl.flock = fcntl.lockf = lambda *_: None
os.getuid = os.geteuid = os.getgid = os.getegid = lambda: USER_ID
os.getpid = lambda: launch["pid"]
os.getppid = lambda: launch["parentPid"]
os.strerror = lambda number: posix.strerror(FROM_LINUX.get(number, number))
os.umask = lambda mask: call("umask", mask=mask)
os.getlogin = lambda: "user"
os.uname = lambda: os.uname_result(launch["uname"])
