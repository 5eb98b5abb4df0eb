#!/usr/bin/env python3
"""Writes api_names.def, from the differences between the headers of CUDA's releases.

Usage: tools/explain/api_names.py FOLDER

It needs pip and a C++ compiler. It downloads about 6 GB of NVIDIA's wheels, and keeps their
headers in FOLDER for the next time. For a new release of CUDA, add it to RELEASES.
"""

import re
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

RELEASES = [
    *["11.8"],
    *["12.0", "12.1", "12.2", "12.3", "12.4", "12.5", "12.6", "12.8", "12.9"],
    *["13.0", "13.1", "13.2", "13.3", "13.4", "13.5"],
]

# Extras of pip's cuda-toolkit, and the headers to read. The libraries are large, and remove names
# only with a new major version, so they are compared there alone.
CORE_EXTRAS = "cudart,cccl,nvcc,nvtx"
CORE_HEADERS = ["cuda.h", "cudaTypedefs.h", "cuda_runtime.h", "cuda_fp8.h", "cuda_fp4.h"]
LIBRARY_EXTRAS = "cublas,cufft,cusparse,cusolver"
LIBRARY_HEADERS = ["cublas_v2.h", "cublasLt.h", "cufftXt.h", "cusparse.h", "cusolverDn.h"]

CUDA_NAME = re.compile(
    r"(cu[A-Z]|PFN_cu|cuda[A-Z]|CU_|CUDA_(ERROR|[RC])_|CU[a-z]|__nv_fp|__nv_cvt_)\w+(::\w+)?|\w+<>"
)
LIBRARY_NAME = re.compile(r"(cublas|cufft|cusparse|cusolver|CUBLAS|CUFFT|CUSPARSE|CUSOLVER)\w+")
CORE_FILE = re.compile(r"(cuda|sm|surface|texture)_\w+\.h|(lib)?nvToolsExt\w*\.(h|so)")
# Second spellings of a name, which no source uses.
ALIAS = re.compile(
    r"\w*(_st|_enum|_ptsz|_ptds|_MAX|_H_*|_v\d+(?=::))(::\w+)?|.*(reserved|RESERVED).*"
)
# A project that uses a new one of these also uses the name that it stands for.
VARIANT = re.compile(r"PFN_\w+|\w+_v\d+")


@dataclass
class Api:
    """What one release's headers have."""

    declared: set[str] = field(default_factory=set)
    mentioned: set[str] = field(default_factory=set)  # a name counts as absent only if not here
    parameters: dict[str, list[str]] = field(default_factory=dict)

    def add(self, name: str) -> None:
        self.declared.add(name)
        self.mentioned.add(name)


def unpack(release: str, extras: str, into: Path) -> Path:
    """Keeps the headers, and an empty file for each shared library."""
    if into.exists():
        return into
    into.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=into.parent) as scratch:
        download = [sys.executable, "-m", "pip", "download", "-q", "--no-cache-dir", "-d", scratch]
        subprocess.run([*download, f"cuda-toolkit[{extras}]=={release}.*"], check=True)
        kept = Path(scratch, "kept")
        for wheel in Path(scratch).glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                for member in archive.namelist():
                    header = re.fullmatch(r"nvidia/\w+/include/(?:cccl/)?(.*[^/])", member)
                    library = re.fullmatch(r"nvidia/\w+/lib/(lib\w+\.so)[.\d]*", member)
                    if found := header or library:
                        path = kept / found[1]
                        path.parent.mkdir(parents=True, exist_ok=True)
                        path.write_bytes(archive.read(member) if header else b"")
        kept.rename(into)
    return into


def scoped_tokens(source: str) -> Iterator[tuple[list[str], list[str], str]]:
    """Each token outside parentheses, after the scopes around it and its statement so far."""
    scopes: list[str] = []
    statement: list[str] = []
    depth = 0
    for token in re.findall(r"\w+|::|[{}();=<>,:\[]", source):
        depth -= token == ")" and depth > 0
        if depth == 0:
            yield scopes, statement, token
            if token == "{":
                scopes.append(" ".join(statement))
            elif token == "}" and scopes:
                scopes.pop()
            statement = [] if token in "{};" else [*statement, token]
        depth += token == "("


def read_c_api(folders: list[Path], headers: list[str], wanted: re.Pattern[str]) -> Api:
    """Macros, functions, types, enumerators and fields, as a C++ compiler sees them."""
    includes = "".join(
        f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers
    )
    command = [
        "c++",
        "-w",
        "-E",
        "-P",
        "-dD",
        "-D__CUDACC__",
        "-D__NV_NO_HOST_COMPILER_CHECK",
        "-xc++",
        "-",
    ]
    command += [f"-I{folder}" for folder in folders]
    output = subprocess.run(command, input=includes, check=True, text=True, stdout=subprocess.PIPE)
    macros = dict(re.findall(r"^#define (\w+)(.*)", output.stdout, flags=re.MULTILINE))
    source = re.sub(r'^#.*|"(?:[^"\\\n]|\\.)*"', "", output.stdout, flags=re.MULTILINE)

    names = set(macros) | set(re.findall(r"\w+", source))
    for scopes, statement, token in scoped_tokens(source):
        inner = [scope for scope in scopes if scope != "extern"]
        struct = re.search(r"\bstruct\b.* (\w+)$", inner[0]) if inner else None
        if struct and statement and token in ";[" and "[" not in statement:
            names.add(f"{struct[1]}::{statement[-1]}")
        if not inner and token == "{" and statement[:1] == ["template"] and "struct" in statement:
            names.add(f"{declared_name(statement) or ''}<>")
    api = Api({name for name in names if wanted.fullmatch(name)}, names)

    # A macro may lead from a function's name to its present version: cuCtxCreate to cuCtxCreate_v4.
    declarations = re.findall(r"(?:CUresult|cudaError_t) +(\w+) *\(([^()]*)\) *;", source)
    for name, parameters in declarations:
        plain = re.sub(r"_v\d+$", "", name)
        if name == plain or re.search(rf"\b{name}\b", macros.get(plain, "")):
            api.parameters[plain] = [" ".join(each.split()) for each in parameters.split(",")]
    return api


def read_namespace(folder: Path, namespace: str, api: Api) -> None:
    """What Thrust or CUB declares. Their branches for every compiler are read as plain text."""
    for path in (folder / namespace).rglob("*.*h"):
        source = path.read_text(errors="replace")
        source = re.sub(r"/\*.*?\*/|//[^\n]*|\[\[\w+\]\]", " ", source, flags=re.DOTALL)
        source = re.sub(r'^ *#(?:.*\\\n)*.*|"(?:[^"\\\n]|\\.)*"', "", source, flags=re.MULTILINE)
        source = source.replace(f"{namespace.upper()}_NAMESPACE_BEGIN", f"namespace {namespace} {{")
        source = source.replace(f"{namespace.upper()}_NAMESPACE_END", "}")
        for scopes, statement, token in scoped_tokens(source):
            is_public = len(scopes) == 1 and scopes[0].endswith(f"namespace {namespace}")
            name = declared_name(statement) if is_public and token in "{;" else None
            if name:
                api.add(f"{namespace}::{name}")


def declared_name(statement: list[str]) -> str | None:
    """Of a type, namespace, function or variable."""
    text = " ".join(statement)
    while (simpler := re.sub(r"<[^<>]*>", "", text)) != text:
        text = simpler
    text = re.sub(
        r"\b(_|CCCL_|THRUST_|CUB_)\w+( +\( \))?|\b(final|template|enum|struct|decltype)\b", "", text
    )
    names = re.findall(r"\w+", re.split(r"[(=\[]| : ", text)[0])
    return names[-1] if names and "operator" not in names else None


def read_core(folder: Path) -> Api:
    api = read_c_api([folder], CORE_HEADERS, CUDA_NAME)
    for namespace in "thrust", "cub":
        read_namespace(folder, namespace, api)
    for path in folder.iterdir():
        if CORE_FILE.fullmatch(path.name):
            api.add(path.name)
    return api


def breaks_callers(old: list[str], new: list[str]) -> bool:
    """Whether it takes more arguments, or fewer, or a struct where it took a number."""
    if not sum("=" not in each for each in new) <= len(old) <= len(new):
        return True
    return any(
        was.startswith("int ") and now.startswith(("struct ", "CUmem")) and "*" not in now
        for was, now in zip(old, new, strict=False)
    )


def differences(apis: dict[str, Api]) -> Iterator[tuple[str, str, str]]:
    """The kind of each change, the release that the table gives it, and the name."""
    releases = list(apis)
    for index, (before, after) in enumerate(pairwise(releases)):
        old, new = apis[before], apis[after]
        earlier = [apis[release] for release in releases[: index + 1]]
        later = [apis[release] for release in releases[index + 1 :]]
        for name in old.declared:
            if not any(name in api.mentioned for api in later):
                yield "REMOVED_AFTER", before, name
        for name in new.declared:
            is_field = "::" in name and not name.startswith(("thrust::", "cub::"))
            is_new = not any(name in api.mentioned for api in earlier)
            is_kept = name in later[-1].mentioned
            if is_new and is_kept and not is_field and not VARIANT.fullmatch(name):
                yield "ADDED_IN", after, name
        for name in old.parameters.keys() & new.parameters.keys():
            if breaks_callers(old.parameters[name], new.parameters[name]):
                yield "CHANGED_AFTER", before, name


def major(release: str) -> str:
    return release.split(".")[0]


def main(folder: Path) -> None:
    core = {}
    for release in RELEASES:
        extras = CORE_EXTRAS if int(major(release)) < 13 else f"{CORE_EXTRAS},crt"
        core[release] = unpack(release, extras, folder / release)
    changes = list(differences({release: read_core(path) for release, path in core.items()}))
    for pair in pairwise(RELEASES):
        if major(pair[0]) == major(pair[1]):
            continue
        libraries = {}
        for release in pair:
            path = unpack(release, LIBRARY_EXTRAS, folder / f"{release}-libraries")
            libraries[release] = read_c_api([path, core[release]], LIBRARY_HEADERS, LIBRARY_NAME)
        changes += [change for change in differences(libraries) if change[0] == "REMOVED_AFTER"]

    groups = defaultdict(list)
    for kind, release, name in changes:
        if not ALIAS.fullmatch(name):
            groups[kind, release].append(name)
    lines = [
        "/* Written by api_names.py, from the headers of NVIDIA's releases. Do not edit it. */"
    ]
    for (kind, release), names in sorted(groups.items()):
        for line in textwrap.wrap(" ".join(sorted(names)), 160, break_long_words=False):
            lines.append(f'NAMES({kind}, {release.replace(".", ", ")}, "{line}")')
    Path(__file__).with_suffix(".def").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
