"""What Python gained after 3.9, by minor version, from each release's "What's New"."""

# A bare name is a module. Others are `owner.member`, where the owner is a module or a class in one.
NAMES = {
    10: """
        builtins.aiter builtins.anext builtins.EncodingWarning builtins.int.bit_count contextlib.aclosing
        dataclasses.KW_ONLY inspect.get_annotations itertools.pairwise collections.Counter.total pathlib.Path.hardlink_to
        platform.freedesktop_os_release statistics.correlation statistics.covariance statistics.linear_regression
        sys.orig_argv sys.stdlib_module_names types.EllipsisType types.NoneType types.NotImplementedType types.UnionType
        typing.Concatenate typing.ParamSpec typing.ParamSpecArgs typing.ParamSpecKwargs typing.TypeAlias typing.TypeGuard
        typing.is_typeddict base64.b32hexencode base64.b32hexdecode codecs.unregister io.text_encoding
    """,
    11: """
        tomllib builtins.BaseExceptionGroup builtins.ExceptionGroup builtins.BaseException.add_note asyncio.Barrier
        asyncio.Runner asyncio.TaskGroup asyncio.timeout asyncio.timeout_at contextlib.chdir datetime.UTC enum.EnumType
        enum.ReprEnum enum.StrEnum enum.global_enum enum.member enum.nonmember enum.property enum.verify
        hashlib.file_digest http.HTTPMethod inspect.getmembers_static locale.getencoding logging.getLevelNamesMapping
        math.cbrt math.exp2 operator.call re.NOFLAG string.Template.get_identifiers string.Template.is_valid sys.exception
        typing.LiteralString typing.Never typing.NotRequired
        typing.Required typing.Self typing.TypeVarTuple typing.Unpack typing.assert_never typing.assert_type
        typing.dataclass_transform typing.get_overloads typing.reveal_type zipfile.ZipFile.mkdir
    """,
    12: """
        builtins.int.is_integer calendar.Day calendar.Month collections.abc.Buffer csv.QUOTE_NOTNULL csv.QUOTE_STRINGS
        itertools.batched logging.getHandlerByName logging.getHandlerNames math.sumprod os.path.isjunction os.path.splitroot
        pathlib.Path.is_junction pathlib.Path.walk pathlib.PurePath.with_segments random.binomialvariate sys.monitoring
        types.get_original_bases typing.TypeAliasType typing.override
    """,
    13: """
        builtins.PythonFinalizationError base64.z85decode base64.z85encode copy.replace glob.translate math.fma
        mimetypes.guess_file_type os.path.isdevdrive os.process_cpu_count pathlib.Path.from_uri pathlib.PurePath.full_match
        pathlib.PurePath.parser pathlib.UnsupportedOperation queue.ShutDown queue.Queue.shutdown re.PatternError
        statistics.kde types.CapsuleType typing.NoDefault typing.ReadOnly typing.TypeIs typing.get_protocol_members
        typing.is_protocol warnings.deprecated
    """,
    14: """
        annotationlib compression concurrent.interpreters string.templatelib ast.compare builtins.float.from_number
        datetime.date.strptime datetime.time.strptime fnmatch.filterfalse functools.Placeholder heapq.heapify_max
        heapq.heappop_max heapq.heappush_max io.Reader io.Writer operator.is_none operator.is_not_none os.readinto
        os.reload_environ pathlib.Path.copy pathlib.Path.copy_into pathlib.Path.info pathlib.Path.move pathlib.Path.move_into
        uuid.MAX uuid.NIL uuid.uuid6 uuid.uuid7 uuid.uuid8
    """,
}

# `function:keyword`, where the function is named as in its `__qualname__`.
KEYWORDS = {
    10: """
        zip:strict dataclass:slots dataclass:kw_only dataclass:match_args field:kw_only bisect_left:key bisect_right:key
        insort_left:key insort_right:key Path.write_text:newline Path.stat:follow_symlinks Path.chmod:follow_symlinks
        glob:root_dir glob:dir_fd iglob:root_dir realpath:strict TemporaryDirectory:ignore_cleanup_errors run:pipesize
        Popen:pipesize Formatter:defaults
    """,
    11: "dataclass:weakref_slot glob:include_hidden iglob:include_hidden run:process_group Popen:process_group rmtree:dir_fd",
    12: """
        PurePath.relative_to:walk_up PurePath.match:case_sensitive Path.glob:case_sensitive Path.rglob:case_sensitive
        Path.exists:follow_symlinks rmtree:onexc NamedTemporaryFile:delete_on_close TemporaryDirectory:delete
    """,
    13: """
        Path.read_text:newline Path.is_file:follow_symlinks Path.is_dir:follow_symlinks Path.glob:recurse_symlinks
        Path.rglob:recurse_symlinks str.replace:count _ActionsContainer.add_argument:deprecated
    """,
    14: "map:strict ArgumentParser:suggest_on_error ArgumentParser:color reduce:initial",
}

# What every release that we stand in for still has.
REMOVED = """
    ast.Bytes ast.Ellipsis ast.NameConstant ast.Num ast.Str pkgutil.find_loader pkgutil.get_loader
    urllib.request.FancyURLopener urllib.request.URLopener
""".split()

PORTABLE = {
    "datetime.UTC": "Write `timezone.utc`.",
    "enum.StrEnum": "Write `class Name(str, Enum)`.",
    "itertools.pairwise": "Write `zip(items, items[1:])`.",
    "pathlib.Path.walk": "Use `os.walk`.",
    "pathlib.PurePath.full_match": "Use `fnmatch.fnmatch`.",
    "PurePath.relative_to:walk_up": "Use `os.path.relpath`.",
    "union": "Put `from __future__ import annotations` first, or write `Optional[X]` and `Union[X, Y]`.",
    "enum-format": "Write `.value` or `.name`.",
    "enum-str": "Write `.value` or `.name`.",
    "end-anchor": "Write `\\Z`.",
    "traceback": "Use `traceback.format_exc()` or `traceback.print_exc()`.",
    "byteorder": "Pass both arguments.",
    "parents": "Write `list(path.parents)` first.",
    "match": "Use `if` and `elif`.",
    "f-string": "Use the other kind of quote inside the braces, or put the value in a variable first.",
    "fromisoformat": 'Call `.replace("Z", "+00:00")` on the text first.',
}
