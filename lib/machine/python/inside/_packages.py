"""The parts of PyYAML and python-dotenv that hooks use, for scripts that have uv install them."""

import os
import re
import sys
from importlib.machinery import ModuleSpec

from _host import call, caveat, place

DOTENV_LINE = re.compile(
    r"""^[ \t]*(?:export[ \t]+)?([^\s=#]+)[ \t]*=[ \t]*(?:'([^']*)'|"((?:\\.|[^"\\])*)"|(.*?)(?:[ \t]+#.*)?[ \t]*$)""", re.M
)


class YAMLError(Exception):
    pass


def safe_load(source):
    text = source.read() if hasattr(source, "read") else source
    reading = call("yaml", text.encode() if isinstance(text, str) else text)
    if "error" in reading:
        raise YAMLError(reading["error"])
    if reading["inexact"]:
        caveat("The playground's PyYAML reads dates, whole floats and keys that are not text differently from the real one.")
    return reading["value"]


def find_dotenv(filename=".env", usecwd=False):
    script = place().get("file")
    folder = os.getcwd() if usecwd or not script else os.path.dirname(script)
    while not os.path.isfile(path := os.path.join(folder, filename)):
        if folder == "/":
            return ""
        folder = os.path.dirname(folder)
    return path


def read_dotenv(path, override):
    path = find_dotenv() if path is None else path
    if not os.path.isfile(path):
        return {}
    with open(path) as file:
        lines = DOTENV_LINE.findall(file.read())
    values = {}
    for name, single, double, bare in lines:
        known = {**os.environ, **values} if override else {**values, **os.environ}
        text = single or re.sub(r"\\([\\\"nt])", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), double) or bare
        values[name] = re.sub(r"\$\{([^}:]*)(?::-([^}]*))?\}", lambda use: known.get(use[1], use[2] or ""), text)
    return values


def load_dotenv(dotenv_path=None, *, override=False, verbose=False, encoding=None):
    values = read_dotenv(dotenv_path, override)
    os.environ.update({name: value for name, value in values.items() if override or name not in os.environ})
    return bool(values)


def dotenv_values(dotenv_path=None):
    return read_dotenv(dotenv_path, override=True)


PACKAGES = {
    "yaml": ("pyyaml", [safe_load, YAMLError]),
    "dotenv": ("python-dotenv", [load_dotenv, find_dotenv, dotenv_values]),
}


class DeclaredPackages:
    @classmethod
    def find_spec(cls, name, _path=None, _target=None):
        if name in PACKAGES and os.path.isdir(f"{sys.prefix}/packages/{PACKAGES[name][0]}"):
            return ModuleSpec(name, cls)

    @staticmethod
    def create_module(_spec):
        return None

    @staticmethod
    def exec_module(module):
        def refuse(name):
            if not name.startswith("__"):
                caveat(f"The playground has no `{module.__name__}.{name}`. If it is not a typo, it will work on your machine.")
            raise AttributeError(f"module '{module.__name__}' has no attribute '{name}'")

        vars(module).update({member.__name__: member for member in PACKAGES[module.__name__][1]}, __getattr__=refuse)


sys.meta_path.append(DeclaredPackages)
