"""Each path comes back the same from each reader, or is refused by name, and never becomes code."""

import json
import os
import random
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

PIECES = [
    *(bytes([byte]) for byte in b" '\"$#;\\\n\t:,()[]<>{}*?&|!@%=~`"),
    *(b"$(touch ran)", b"`touch ran`", b"${HOME}", b"$<1:x>", b"@id@", b"]]", b'")\n'),
    *("é".encode(), b"\xff", b"\xc3", b"\xed\xa0\x80"),
]
PROJECT = """cmake_minimum_required(VERSION 3.16)
project(reader NONE)
find_package(CUDADriver REQUIRED)
file(WRITE "${PROJECT_SOURCE_DIR}/root" "${CUDADriver_TOOLKIT_ROOT}")
file(WRITE "${PROJECT_SOURCE_DIR}/includes" "${CUDADriver_INCLUDE_DIRS}")
"""
template, *pkg_configs = sys.argv[1:]
consumer = Path(__file__).parents[3] / "consumer"


def call(*command, allowed=(0,), **variables):
    done = subprocess.run(command, env=os.environ | variables, capture_output=True)
    assert done.returncode in allowed, (command, done.stderr)
    return done


def check_shells(root):
    readers = {
        "sh": 'eval "$(cuda-driver-config env --toolkit "$ROOT")"',
        "bash": 'eval "$(cuda-driver-config env --toolkit "$ROOT")"',
        "fish": 'cuda-driver-config env --shell fish --toolkit "$ROOT" | source',
    }
    for shell, line in readers.items():
        if shutil.which(shell):
            script = f'{line}; printf %s "$CUDA_HOME"; nvcc --version >&2'
            done = call(shell, "-c", script, ROOT=os.fsdecode(root), MOCK_MACHINE=os.getcwd())
            assert done.stdout == root, (shell, root, done.stdout)
            assert b"release 12.4" in done.stderr, (shell, root)


def check_readers(root, prefix):
    found = {"PKG_CONFIG_PATH": os.fsdecode(prefix + b"/lib/pkgconfig")}
    all_flags = set()
    for program in pkg_configs if b":" not in prefix else []:
        said = call(program, "--variable=toolkit_root", "cuda-driver", **found).stdout[:-1]
        assert said.replace(b"\\ ", b" ") == root, (program, root, said)
        flags = os.fsdecode(call(program, "--cflags", "--libs", "cuda-driver", **found).stdout)
        all_flags.add(tuple(shlex.split(flags)))
    for flags in all_flags:
        call("cc", "main.o", consumer / "report.c", *flags, "-o", "program")
        assert b"header=12040" in Path("program").read_bytes()
    shutil.rmtree("reader/build", ignore_errors=True)
    package = b"-DCUDADriver_DIR=" + prefix + b"/lib/cmake/CUDADriver"
    call("cmake", "-S", "reader", "-B", "reader/build", package)
    assert Path("reader/root").read_bytes() == root
    assert os.path.exists(Path("reader/includes").read_bytes() + b"/cuda.h")


def check(name, in_prefix):
    here = os.getcwdb()
    root, prefix = here + b"/t" + name + b"t", here + b"/p" + (name if in_prefix else b"") + b"p"
    os.rename(template, root)
    values = json.loads(call("cuda-driver-config", "json", "--toolkit", root).stdout)["values"]
    assert os.fsencode(values["toolkit_root"]) == root
    check_shells(root)
    options = ["--toolkit", root, "--prefix", prefix, "--portable"]
    done = call("cuda-driver-config", "generate", *options, allowed=(0, 1))
    if done.returncode:
        assert b"cannot hold" in done.stderr and here in done.stderr, done.stderr
        assert not os.path.exists(prefix)
    else:
        back = call("cuda-driver-config", "get", "toolkit_root", "--from", prefix).stdout
        assert back == root + b"\n"
        check_readers(root, prefix)
        shutil.rmtree(prefix)
    os.rename(root, template)
    assert not list(Path().rglob("ran"))
    return not done.returncode


Path(template, "bin/nvcc").write_text("#!/bin/sh\necho 'Cuda compilation tools, release 12.4'\n")
call("cc", "-c", consumer / "main.c")
Path("reader").mkdir()
Path("reader/CMakeLists.txt").write_text(PROJECT)
seeded = random.Random(1)
names = PIECES + [b"".join(seeded.choices(PIECES, k=3)) for _ in range(15)]
accepted = [name for name in names if check(name, in_prefix=True) or check(name, in_prefix=False)]
assert {b" ", b"'", b'"', b"#", b";", b"\xff"} <= set(accepted), accepted
