"""Which encodings Python picks for its streams and files, from its options and the environment."""

import builtins
import codecs
import io
import locale
import os
import sys

from _host import caveat, on_windows

PLAIN_LOCALES = ("C", "POSIX")


def locale_encoding(options, setting):
    """Python leaves the C locale's ASCII by two ways, UTF-8 mode and coercion, and each can be turned off."""
    name = locale_name()
    asked = options.get("-X", "")
    mode = (asked.partition("=")[2] or "1") if asked.startswith("utf8") else setting("PYTHONUTF8")
    if on_windows():
        return "utf-8" if mode == "1" else "cp1252"
    if name in PLAIN_LOCALES:
        is_coerced = not os.getenv("LC_ALL") and setting("PYTHONCOERCECLOCALE") != "0"
        return "ascii" if mode == "0" and not is_coerced else "utf-8"
    if mode != "1" and "utf8" not in name.lower().replace("-", ""):
        caveat(f"The playground has no locale {name}, so Python uses UTF-8. Where it is installed, text may be encoded otherwise.")
    return "utf-8"


def set_locale(category, name=None, set_plain=locale.setlocale):
    """Emscripten takes any name, where a real system refuses a locale that is not installed."""
    wanted = (locale_name() if name == "" else name) or "C"
    if isinstance(wanted, str) and wanted.split(".")[0] not in PLAIN_LOCALES:
        caveat(f"The playground has no locale {wanted}, and `setlocale` did nothing. It fails where that is not installed.")
    return set_plain(category, name)


def locale_name():
    return next(filter(None, map(os.getenv, ("LC_ALL", "LC_CTYPE", "LANG"))), "C")


def stream_encoding(default, setting):
    """The encoding of the standard streams, and what stdin and stdout do about text that does not fit it."""
    name, _, errors = (setting("PYTHONIOENCODING") or "").partition(":")
    try:
        encoding = codecs.lookup(name).name if name else default
    except LookupError:
        sys.exit(
            "Fatal Python error: init_stdio_encoding: failed to get the Python codec name of the stdio encoding\n"
            f"Python runtime state: core initialized\nLookupError: unknown encoding: {name}"
        )
    return encoding, errors or ("strict" if name else "surrogateescape")


def use_for_files(default):
    """Makes `default` the encoding of text files that are opened without one."""
    if default == "utf-8":
        return
    real_open = io.open

    def open_with_default(file, mode="r", buffering=-1, encoding=None, *parameters, **options):
        chosen = default if encoding in (None, "locale") and "b" not in mode else encoding
        return real_open(file, mode, buffering, chosen, *parameters, **options)

    builtins.open = io.open = open_with_default
    io.text_encoding = lambda encoding, _stacklevel=2: encoding or default
    locale.getencoding = locale.getpreferredencoding = lambda *_: default


locale.setlocale = set_locale
