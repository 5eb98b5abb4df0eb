"""Holds `inspect --strict` against pip and Python's import. Usage: PROGRAM SEED CASES

Each case is a wheel whose compiled file needs a library of NVIDIA's. It is installed in an empty
environment, from stand-ins that have the names, requirements and folders of the real wheels.
"""

import collections
import contextlib
import functools
import gc
import multiprocessing
import os
import platform
import random
import runpy
import shutil
import site
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

Part = collections.namedtuple("Part", "package extra function numbers requires")
PARTS = {
    "cudart": Part("nvidia-cuda-runtime", "cudart", "cudaFree", {12: 12, 13: 13}, []),
    "cublas": Part("nvidia-cublas", "cublas", "cublasCreate_v2", {12: 12, 13: 13}, []),
    "curand": Part("nvidia-curand", "curand", "curandGenerate", {12: 10, 13: 10}, []),
    "cusolver": Part(
        "nvidia-cusolver", "cusolver", "cusolverDnCreate", {12: 11, 13: 12}, ["cublas"]
    ),
}
TORCH = {12: "2.8.0", 13: "2.11.0"}
TRUE_MARKERS = [
    'sys_platform == "linux"',
    f"platform_system=='Linux' and platform_machine == '{platform.machine()}'",
    'sys_platform != "darwin" or extra == "gpu"',
    'python_version >= "3.8"',
    '(os_name == "nt" or "linux" in sys_platform) and python_full_version < "4"',
    'sys_platform == "linux" or os_name == "nt" and extra == "gpu"',
]
FALSE_MARKERS = [
    'sys_platform == "win32"',
    'extra == "test"',
    'platform_machine == "s390x"',
    'python_version < "3.8"',
    '(sys_platform == "linux" or os_name == "nt") and extra == "gpu"',
    '"linux" not in sys_platform',
]
# The least that makes a module, with no need of Python's headers.
MODULE = """void FUNCTION(void), (*used)(void) = FUNCTION, *PyModuleDef_Init(void *);
static long definition[16] = {1};
void *PyInit_m(void) { definition[5] = (long)"m"; return PyModuleDef_Init(definition); }"""
LIBRARY = "void FUNCTION(void), (*used)(void) = FUNCTION;"
PRELOAD = """import ctypes, glob, sysconfig
for path in glob.glob(sysconfig.get_path("platlib") + "/nvidia/*/lib/{}"):
    ctypes.CDLL(path)
"""
# A copy that this machine happens to have is not there in an empty environment.
IMPORT = """import sys, start
paths = [line.split()[-1] for line in open("/proc/self/maps") if "/libcu" in line]
assert paths and all(path.startswith(sys.prefix) for path in paths)"""

work = Path(tempfile.mkdtemp()).resolve()
index = work / "index"
INSTALL = [
    *("--isolated", "install", "-qq", "--no-index", "-f", index, "--ignore-installed"),
    *("--no-compile", "--disable-pip-version-check", "--no-warn-conflicts"),
]


@functools.cache
def build(source, *flags):
    result = Path(tempfile.mkdtemp(dir=work)) / "built"
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-xnone", *flags, "-o", result]
    subprocess.run(command, input=source, text=True, check=True)
    return result


def write_wheel(folder, name, version, requirements, files):
    stem = f"{name.replace('-', '_')}-{version}"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    extras = ["all", "gpu", "test", *(part.extra for part in PARTS.values())]
    fields += [f"Provides-Extra: {extra}" for extra in extras]
    fields += [f"Requires-Dist: {requirement}" for requirement in requirements]
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for member, content in files.items():
            wheel.writestr(member, content)
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(fields) + "\n")
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: false\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path


def package_of(name, cuda):
    return PARTS[name].package + ("-cu12" if cuda == 12 else "")


def folder_of(name, cuda):
    own = PARTS[name].package.removeprefix("nvidia-").replace("-", "_")
    return f"nvidia/{own if cuda == 12 else 'cu13'}/lib"


def soname_of(name, cuda):
    return f"lib{name}.so.{PARTS[name].numbers[cuda]}"


def stand_in(name, cuda):
    return build(f"void {PARTS[name].function}(void) {{}}", f"-Wl,-soname,{soname_of(name, cuda)}")


def make_index():
    index.mkdir()
    for cuda, torch in TORCH.items():
        by_extra = []
        for name, part in PARTS.items():
            path = f"{folder_of(name, cuda)}/{soname_of(name, cuda)}"
            files = {path: stand_in(name, cuda).read_bytes()}
            others = [package_of(other, cuda) for other in part.requires]
            write_wheel(index, package_of(name, cuda), f"{part.numbers[cuda]}.1", others, files)
            by_extra += [f"{package_of(name, cuda)}; extra == '{e}'" for e in (part.extra, "all")]
        write_wheel(index, "cuda-toolkit", f"{cuda}.1", by_extra, {})
        everything = [package_of(name, cuda) for name in PARTS]
        write_wheel(index, "torch", torch, everything, {"torch.py": PRELOAD.format("*")})


def pick_requirement(chance, name, cuda):
    """Mostly one that brings the library."""
    other = 25 - cuda
    extra = PARTS[name].extra
    right = [
        package_of(name, cuda),
        f"{package_of(name, cuda).upper().replace('-', '_')} (>=1.0)",
        f"cuda-toolkit[{extra}]=={cuda}.*",
        f"cuda-toolkit[all] >=12, <{cuda + 1}",
        f"torch=={TORCH[cuda]}",
    ]
    doubtful = [
        package_of(name, other),
        package_of("cusolver", cuda),
        "cuda-toolkit",
        f"cuda-toolkit[{extra}]>=12",
        f"cuda-toolkit[{extra}]~={other}.0",
        f"cuda-toolkit[curand]=={cuda}.*",
        f"torch=={TORCH[12]}" if name != "curand" else "cuda-toolkit",
    ]
    requirement = chance.choice(chance.choices([right, doubtful], [3, 1])[0])
    markers = chance.choices([[None], TRUE_MARKERS, FALSE_MARKERS], [2, 3, 1])[0]
    return "; ".join(filter(None, [requirement, chance.choice(markers)]))


def pick_run_path(chance, name, cuda, depth):
    def entry(levels, release=cuda):
        return f"$ORIGIN/{'../' * levels}{folder_of(name, release)}"

    right = [
        entry(depth),
        entry(depth).replace("$ORIGIN", "${ORIGIN}") + "/",
        ":".join(entry(levels) for levels in range(4)),
    ]
    wrong = [
        None,
        entry(depth + 1),
        entry(depth, 25 - cuda),
        entry(depth).replace("$O", ""),  # as make leaves it
    ]
    return chance.choice(chance.choices([right, wrong], [3, 1])[0])


def make_case(chance, root):
    """Returns the wheel, and the case in words."""
    name, cuda = chance.choice(["cudart", *PARTS]), chance.choice([12, 13])
    requirement = pick_requirement(chance, name, cuda)
    folders = ["pack", "inner"][: chance.randrange(3)]
    run_path = pick_run_path(chance, name, cuda, len(folders))
    flags = [f"-DFUNCTION={PARTS[name].function}", stand_in(name, cuda)]
    if run_path:
        kind = chance.choice(["--enable-new-dtags", "--disable-new-dtags"])
        flags.append(f"-Wl,{kind},-rpath,{run_path}")

    code = PRELOAD.format(soname_of(name, cuda)) if chance.random() < 0.15 else ""
    if requirement.startswith("torch"):
        code += "import torch\n"
    if chance.random() < 0.6:
        file, content = "m.abi3.so", build(MODULE, *flags)
        code += f"import {'.'.join([*folders, 'm'])}\n"
    else:
        file, content = "libkernels.so", build(LIBRARY, *flags)
        code += f"import ctypes\nctypes.CDLL(__file__[:-8] + '{'/'.join([*folders, file])}')\n"
    files = {"start.py": code, "/".join([*folders, file]): content.read_bytes()}
    if chance.random() < 0.3:  # a sound module must not excuse the other file
        files["plain/m.abi3.so"] = build(MODULE, "-DFUNCTION=PyErr_Clear").read_bytes()
    words = f"{list(files)} needs {soname_of(name, cuda)}; {requirement}; {run_path}; {code!r}"
    return write_wheel(root, "sample", "1.0", [requirement], files), words


def succeeds(command, **variables):
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, check=False)
    return done.returncode == 0


def run_pip(*arguments):
    sys.argv = ["pip", *map(str, arguments)]
    runpy.run_module("pip", run_name="__main__")


def load_pip():
    """pip takes longer to load than to install a wheel, so each case forks from a used one."""
    with contextlib.suppress(SystemExit):
        run_pip(*INSTALL, "--prefix", work / "first", "cuda-toolkit[all]")
    # Or each install would read every package of the Python that runs it.
    sys.path[:] = [folder for folder in sys.path if folder not in site.getsitepackages()]
    # Or each child's garbage collector would walk, and so copy, all that is loaded.
    gc.freeze()


def pip_succeeds(*arguments):
    child = multiprocessing.get_context("fork").Process(target=run_pip, args=arguments)
    child.start()
    child.join()
    return child.exitcode == 0


def judge(program, chance, root):
    wheel, words = make_case(chance, root)
    environment = root / "venv"
    venv.create(environment, symlinks=True)
    assert pip_succeeds(*INSTALL, "--prefix", environment, wheel), words
    imports = succeeds([environment / "bin/python", "-I", "-c", IMPORT])

    gate = [program, "inspect", "--strict", "--probe", "never", wheel]
    assert succeeds(gate) == imports, f"imports: {imports}; {words}"
    assert succeeds(gate, VIRTUAL_ENV=str(environment)) == imports, f"once installed: {words}"
    return imports


def main(program, seed, cases):
    make_index()
    load_pip()
    counts = collections.Counter()
    for number in range(int(cases)):
        root = work / f"case-{number}"
        root.mkdir()
        counts[judge(program, random.Random(f"{seed} {number}"), root)] += 1
    print(f"{counts[True]} import and pass, {counts[False]} do neither")
    assert min(counts[True], counts[False]) >= int(cases) / 4
    shutil.rmtree(work)


main(*sys.argv[1:])
