/**
 * What hooks are apt to use of the Pythons after 3.9: the minor release that brought it, and what to write instead. A run
 * knows the whole list, which is in `_additions.py`.
 */
export const NEWER_PYTHON = new Map<string, [since: number, portable?: string]>([
  ["match", [10, "Use `if` and `elif`."]],
  ["union", [10, "Put `from __future__ import annotations` first."]],
  ["itertools.pairwise", [10, "Write `zip(items, items[1:])`."]],
  ["typing.ParamSpec", [10]],
  ["typing.TypeAlias", [10]],
  ["typing.TypeGuard", [10]],
  ["contextlib.chdir", [11]],
  ["datetime.UTC", [11, "Write `timezone.utc`."]],
  ["enum.StrEnum", [11, "Write `class Name(str, Enum)`."]],
  ["hashlib.file_digest", [11]],
  ["tomllib", [11]],
  ["typing.Never", [11]],
  ["typing.NotRequired", [11]],
  ["typing.Required", [11]],
  ["typing.Self", [11]],
  ["typing.assert_never", [11]],
  ["itertools.batched", [12]],
  ["typing.override", [12]],
  ["glob.translate", [13]],
  ["warnings.deprecated", [13]],
]);
