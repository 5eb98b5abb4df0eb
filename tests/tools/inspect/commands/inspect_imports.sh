# A module that does not load is an error where importing its package fails, as Python itself shows.
. "$SOURCE/tests/lib/mock_wheels.sh"
prefer_unzip
keep_reports
mock_venv
broken='extern char absent; void *used = &absent, *PyInit_bridge;'
# holds FILE TEXT...: starts the package again, with a module that loads and one that does not.
holds() {
    rm -rf "$M/pack" "$M$SITE/pack"
    mock_library /pack/pack/core.so 'int PyInit_core;'
    mock_library /pack/pack/bridge.so "$broken"
    mock_empty_file /pack/pack/__init__.py
    while [ $# != 0 ]; do mock_file "/pack/pack/$1" "$2" && shift 2; done
}
# judged LEVEL: as a wheel, and once it is installed.
judged() {
    wheel pack
    inspects "symbol-missing:$1" -- dist/pack.whl
    folder_for "$SITE/x"
    cp -R "$M"/pack/[!.]* "$M$SITE"
    REPORTS='' inspects "symbol-missing:$1" --
}
import_fails() {
    holds "$@"
    PYTHONPATH=$M/pack fails host-python -S -B -c 'import pack'
    said 'undefined symbol: absent'
    ABOUT=$* judged error
}
import_works() {
    holds "$@"
    PYTHONPATH=$M/pack ok host-python -S -B -c 'import pack'
    ABOUT=$* judged warning
    said '"load": "unknown"'
}

import_fails __init__.py 'import os, pack.bridge as b'
import_fails __init__.py 'import os; from .bridge import *'
import_fails __init__.py 'text = "#("\r\nfrom . import (  # the parts\r\n    bridge as b,\r\n)'
import_fails __init__.py 'from pack import \\\n    bridge'
import_fails __init__.py 'from .inner.api import f' inner/api.py 'f = 1' inner/__init__.py 'from .. import bridge'
import_works
import_works __init__.py 'def to_torch():\n    from . import bridge'
import_works __init__.py 'try: import pack.bridge\nexcept ImportError: pass'
import_works __init__.py '"""Use it so:\nfrom . import bridge\n"""\n# from . import bridge'
import_works __init__.py 'text = """\nimport pack.bridge\n"""'
import_works __init__.py 'from .inner import bridge' inner/bridge.py ''
import_works for_torch/__init__.py 'from .. import bridge'
exits 1 tool inspect --strict dist/pack.whl

# Where no other module loads, users import this one, unless the code does so at need.
holds
rm "$M/pack/pack/core.so"
judged error
mock_file /pack/pack/__init__.py 'def to_torch():\n    from . import bridge'
judged warning
mock_file /pack/pack/__init__.py 'def load(name):\n    importlib.import_module(name)'
judged warning
# They also import one that is in no package, unless its name is private.
holds
mv "$M/pack/pack/bridge.so" "$M/pack"
judged error
rm "$M/pack/bridge.so"
mock_library /pack/_bridge.so "$broken" -DPyInit_bridge=PyInit__bridge
wheel pack
inspects symbol-missing:warning -- dist/pack.whl
mock_file /pack/start.py 'import _bridge'
wheel pack
inspects symbol-missing:error -- dist/pack.whl

# Beside a module that loads, a library or a program may never be used. A command is there to be.
mock_library /away/libhelp.so 'int nothing;'
# program PATH
program() {
    folder_for "$1"
    cc -nostdlib -pie -fPIC -xc - -xnone -Wl,--no-as-needed,--no-dynamic-linker "$M/away/libhelp.so" -o "$M$1" <<<'void _start(void) {}'
}
for row in warning:'program /pack/pack/example' error:'program /pack/pack-1.data/scripts/tool' \
    warning:"kernels /pack/pack/libgpu.so 80 $M/away/libhelp.so"; do
    rm -r "$M/pack"
    ${row#*:}
    wheel pack
    REPORTS='' inspects library-missing:error -- dist/pack.whl
    mock_library /pack/pack/core.so 'int PyInit_core;'
    wheel pack
    inspects "library-missing:${row%%:*}" -- dist/pack.whl
done
# Code that works out the names of its libraries may never open this one.
mock_remove /pack/pack/core.so
for row in warning:'f"lib{kind}.so"' error:'"libgpu.so"'; do
    mock_file /pack/pack/__init__.py "ctypes.CDLL(${row#*:})"
    wheel pack
    inspects "library-missing:${row%%:*}" -- dist/pack.whl
done

# Only code that could open a library is a sign of loading it first.
rm -r "$M/pack"
mock_library /away/libcudart.so.13 'int nothing;'
mock_library /pack/pack/m.so 'int PyInit_m;' "$M/away/libcudart.so.13"
while IFS='|' read -r status code; do
    mock_file /pack/pack/__init__.py "$code\nfrom . import m"
    wheel pack nvidia-cuda-runtime
    exits "$status" tool inspect --strict dist/pack.whl
done <<'END'
0|import ctypes\nsign = "#"; ctypes.CDLL("libcudart.so.13")
0|import ctypes\nnames = [\n    "libcudart.so.13",\n]
1|import ctypes  # for libcudart.so.13
1|import ctypes\ndef f():\n    r'''Needs libcudart.so.13.'''
1|print("This needs libcudart.so.13")  # ctypes would load it
END
