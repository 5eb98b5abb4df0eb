"""Holds inspect against glibc's loader and Python's import. Usage: PROGRAM SEED CASES

Each case is a program, or a wheel with a module, that needs libouter.so, which needs libinner.so.
"""

import collections
import functools
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

INNER = {
    "whole": "int value; int inner(void) { return 0; } int rare(void) { return 0; }",
    "no function": "int value; int rare(void) { return 0; }",
    "no variable": "int inner(void) { return 0; } int rare(void) { return 0; }",
    "no rare function": "int value; int inner(void) { return 0; }",
}
OUTER = """extern int value; int inner(void), rare(void);
int outer(int n) { return n > 9 ? rare() : inner() + value; }"""
PROGRAM = "int outer(int); int main(void) { return outer(0); }"
# The least that makes a module, with no need of Python's headers.
MODULE = """int outer(int); void *PyModuleDef_Init(void *);
static long definition[16] = {1};
void *PyInit_m(void) {
    outer(0); definition[5] = (long)"m"; return PyModuleDef_Init(definition);
}"""
SEARCH_PATHS = [
    "$ORIGIN",
    "$ORIGIN/../a",
    "${ORIGIN}/../b:$ORIGIN/../a",
    "$ORIGIN/../a:$ORIGIN/../b",
]

work = Path(tempfile.mkdtemp())


@functools.cache
def build(source, *flags):
    result = Path(tempfile.mkdtemp(dir=work)) / "built"
    command = ["cc", "-fPIC", "-xc", "-", "-xnone", *flags, "-o", result]
    subprocess.run(command, input=source, text=True, check=True)
    return str(result)


def inner_library(content, version):
    flags = ["-shared", "-Wl,-soname,libinner.so"]
    if version:
        script = work / f"{version}.map"
        script.write_text(f"{version} {{ global: inner; value; }};")
        flags.append(f"-Wl,--version-script={script}")
    return build(INNER[content], *flags)


def link_flags(chance):
    flags = [chance.choice(["-Wl,-z,now", "-Wl,-z,now", "-Wl,-z,lazy"])]
    if chance.random() < 0.9:
        kind = chance.choice(["--enable-new-dtags", "--disable-new-dtags"])
        flags.append(f"-Wl,{kind},-rpath,{chance.choice(SEARCH_PATHS)}")
    return flags


def place(chance, built, path):
    """Mostly whole, and sometimes absent, damaged or a program."""
    state = chance.choices(["whole", "absent", "empty", "cut", "program"], [40, 6, 1, 1, 1])[0]
    if state == "program":
        built = build("int main(void) { return 0; }", "-pie")
    content = Path(built).read_bytes()
    if state != "absent":
        path.write_bytes({"empty": b"", "cut": content[:600]}.get(state, content))
    return state in ("whole", "absent")


def make_case(chance, root, is_module):
    """Returns whether every file that it wrote is a sound library."""
    version = chance.choice([None, "V2"])
    inner = inner_library("whole", version)
    outer = ["-shared", "-Wl,-soname,libouter.so", inner]
    sound = True
    for folder in root / "a", root / "b":
        folder.mkdir(parents=True)
        content = chance.choices(list(INNER), [12, 1, 1, 1])[0]
        offered = chance.choices([version, None, "V1"], [12, 1, 1])[0]
        sound &= place(chance, inner_library(content, offered), folder / "libinner.so")
        sound &= place(chance, build(OUTER, *outer, *link_flags(chance)), folder / "libouter.so")
    flags = [build(OUTER, *outer), "-Wl,--allow-shlib-undefined,-w", *link_flags(chance)]
    if is_module:
        shutil.copy(build(MODULE, "-shared", *flags), root / "b/m.so")
    else:
        shutil.copy(build(PROGRAM, *flags), root / "b/program")
    return sound


def judge(program, chance, root):
    is_module = chance.random() < 0.4
    sound = make_case(chance, root, is_module)
    variables = dict(os.environ)
    if is_module:
        subject = root.with_suffix(".whl")
        with zipfile.ZipFile(subject, "w") as wheel:
            for path in sorted(root.glob("*/*")):
                wheel.write(path, path.relative_to(root))
        command = [sys.executable, "-S", "-c", "import b.m"]
    else:
        subject = root / "b/program"
        command = [subject]
        variables["LD_LIBRARY_PATH"] = chance.choice(["", "", "a", f"{root}/b"])

    def run(words):
        return subprocess.run(words, cwd=root, env=variables, capture_output=True, check=False)

    works = run(command).returncode == 0
    answer = json.loads(run([program, "inspect", "--json", subject]).stdout)["verdicts"]["load"]
    # A damaged library fails a wheel, even one that this import does not reach.
    if works and answer == "no" and is_module and not sound:
        return "works, but holds a damaged file", answer
    return "works" if works else "fails", answer


def main(program, seed, cases):
    counts = collections.Counter()
    for number in range(int(cases)):
        root = work / f"case-{number}"
        outcome = judge(program, random.Random(f"{seed} {number}"), root)
        assert outcome not in (("works", "no"), ("fails", "yes")), f"{root}: {outcome}"
        counts[outcome] += 1
        shutil.rmtree(root)
    print(dict(counts))
    assert counts["works", "yes"] and counts["fails", "no"]
    assert counts["works", "unknown"] + counts["fails", "unknown"] <= int(cases) / 10
    shutil.rmtree(work)


main(*sys.argv[1:])
