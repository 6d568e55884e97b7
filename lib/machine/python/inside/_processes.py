"""`subprocess` and its kin, on top of the machine's own processes."""

import builtins
import errno
import io
import os
import shutil
import subprocess
from subprocess import DEVNULL, PIPE, STDOUT, TimeoutExpired

from _host import call, call_for_bytes, caveat, place

START_ERRORS = {
    "ENOENT": (FileNotFoundError, "No such file or directory"),
    "ENOTDIR": (NotADirectoryError, "Not a directory"),
    "EACCES": (PermissionError, "Permission denied"),
    "E2BIG": (OSError, "Argument list too long"),
}


def start_error(name, path):
    kind, text = START_ERRORS.get(name, (OSError, "Exec format error"))
    return kind(getattr(errno, name), text, path)


def descriptor(stream):
    return stream if isinstance(stream, int) else stream.fileno()


def sink(stream, inherited):
    if stream is None:
        return inherited
    return {PIPE: "pipe", DEVNULL: "null", STDOUT: "merge"}.get(descriptor(stream), descriptor(stream))


class ChildInput(io.BytesIO):
    """A child starts once all of its input is known."""

    def __init__(self, child):
        self.child = child

    def close(self):
        if not self.closed:
            self.child._start(self.getvalue())
        super().close()


class ChildOutput(io.RawIOBase):
    def __init__(self, child, stream):
        self.child, self.stream, self.content = child, stream, None

    def readable(self):
        return True

    def readinto(self, buffer):
        if self.content is None:
            if self.child.stdin and not self.child.stdin.closed:
                caveat("The playground cannot hold a dialogue with a program, so its input was closed here.")
            self.child.wait()
            self.content = io.BytesIO(call_for_bytes("output", pid=self.child.pid, stream=self.stream))
        return self.content.readinto(buffer)


class Popen(subprocess.Popen):
    def __init__(
        self, args, bufsize=-1, executable=None, stdin=None, stdout=None, stderr=None, preexec_fn=None,
        close_fds=True, shell=False, cwd=None, env=None, universal_newlines=None, startupinfo=None, creationflags=0,
        restore_signals=True, start_new_session=False, pass_fds=(), *, user=None, group=None, extra_groups=None,
        encoding=None, errors=None, text=None, umask=-1, pipesize=-1, process_group=None,
    ):  # fmt: skip
        self.args, self.pid, self.returncode = args, None, None
        self.encoding, self.errors = encoding, errors
        self.text_mode = encoding or errors or text or universal_newlines
        argv = [args] if isinstance(args, (str, bytes, os.PathLike)) else list(args)
        argv = ["/bin/sh", "-c", *argv] if shell else argv
        argv[0] = executable or argv[0]
        if cwd is not None and not os.path.isdir(cwd):
            raise start_error("ENOTDIR" if os.path.exists(cwd) else "ENOENT", cwd)
        variables = os.environ if env is None else env
        self._request = {
            "argv": [os.fsdecode(word) for word in argv],
            "cwd": os.path.realpath(os.fsdecode(cwd or ".")),
            "env": {os.fsdecode(name): os.fsdecode(value) for name, value in variables.items()},
            "stdout": sink(stdout, 1),
            "stderr": sink(stderr, 2),
        }
        if any("\0" in word for word in self._request["argv"]):
            raise ValueError("embedded null byte")

        self.stdin = self._wrap(ChildInput(self)) if stdin == PIPE else None
        self.stdout = self._wrap(io.BufferedReader(ChildOutput(self, "stdout"))) if stdout == PIPE else None
        self.stderr = self._wrap(io.BufferedReader(ChildOutput(self, "stderr"))) if stderr == PIPE else None
        if stdin != PIPE:
            self._start(self._input_from(stdin))

    def _wrap(self, stream):
        return io.TextIOWrapper(stream, io.text_encoding(self.encoding), self.errors) if self.text_mode else stream

    @staticmethod
    def _input_from(stdin):
        """None when the child is to read this process's own stdin."""
        if stdin is None or stdin == DEVNULL:
            return stdin and b""
        binary = getattr(stdin, "buffer", stdin)
        if isinstance(getattr(binary, "raw", None), ChildOutput):
            return binary.read()
        number = descriptor(stdin)
        return builtins.open(number, "rb", closefd=False).read() if number else None

    def _start(self, data):
        if self.pid is None:
            self.pid = call("start", data or b"", inheritsInput=data is None, **self._request)
            self._collect(0)

    def _collect(self, seconds):
        if self.returncode is None and (result := call("wait", pid=self.pid, seconds=seconds)):
            self.returncode = result["code"]
            if result["errno"]:
                raise start_error(result["errno"], self._request["argv"][0])
        return self.returncode

    def poll(self):
        # A little time passes, or a loop that polls would never end.
        return self._collect(0.01) if self.pid else None

    def wait(self, timeout=None):
        if self.stdin:
            self.stdin.close()
        if self._collect(timeout and max(timeout, 0)) is None:
            raise TimeoutExpired(self.args, timeout)
        return self.returncode

    def communicate(self, input=None, timeout=None):
        if input and self.stdin:
            self.stdin.write(input)
        self.wait(timeout)
        return self.stdout and self.stdout.read(), self.stderr and self.stderr.read()

    def send_signal(self, sig):
        self._start(b"")
        call("kill", pid=self.pid, signal=int(sig))


def system(command):
    return Popen(command, shell=True).wait() << 8


def execvpe(file, args, env=None):
    call("exit", code=Popen(args, executable=file, env=env).wait(), **place())


def which(cmd, *args, find=shutil.which, **options):
    found = find(cmd, *args, **options)
    if found is None:
        call("missing", argv=[os.fsdecode(cmd)])
    return found


subprocess.Popen = Popen
shutil.which = which
os.system = system
os.execv = os.execve = os.execvp = os.execvpe = execvpe
