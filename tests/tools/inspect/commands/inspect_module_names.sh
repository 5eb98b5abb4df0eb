# The gate fails a wheel whose module Python would not find or could not start, as Python itself shows.
. "$SOURCE/tests/lib/mock_wheels.sh"
prefer_unzip
keep_reports
# holds FILE:FUNCTION...: starts the package again, with these files.
holds() {
    local each
    rm -rf "$M/pack"
    for each; do mock_library "/pack/pack/${each%:*}" "void *${each#*:}(void) { return 0; }"; done
}
# packed_for TAGS: sets WHEEL.
packed_for() {
    wheel pack
    WHEEL=pack-1-$1-linux.whl
    mv dist/pack.whl "$WHEEL"
}
passes() { packed_for "$1" && inspects -- "$WHEEL"; }
is_misnamed() { packed_for "$1" && inspects module-misnamed:warning -- "$WHEEL"; }
import_says() { PYTHONPATH=$M/pack fails host-python -S -B -c "import pack.$1" && said "$2"; }

holds ops.so:PyInit_other
import_says ops 'does not define module export function'
is_misnamed py3-none
said 'has PyInit_other and no PyInit_ops'
# Code that opens libraries may be opening this one, unless it is seen to import it.
mock_file /pack/pack/__init__.py 'import ctypes'
passes py3-none
mock_file /pack/pack/__init__.py 'import ctypes\nfrom . import ops'
is_misnamed py3-none
holds libops.so:PyInit_ops
is_misnamed py3-none
# So may code that names the file, and the loader opens one that another needs.
mock_file /pack/pack/__init__.py 'start("libops.so")'
passes py3-none
mock_file /pack/pack/__init__.py 'import os'
mock_library /pack/pack/m.so 'int PyInit_m;' "$M/pack/pack/libops.so" -Wl,-rpath,'$ORIGIN'
passes py3-none
mock_library /pack/pack/.so 'int PyInit_ops;'
is_misnamed py3-none
holds libhost.so:PyInit_built_in ops.abi3.so:register_operators __init__.so:PyInit_pack new.so:PyModExport_new
passes py3-none

tag=x86_64-linux-gnu.so
holds ops.cpython-37m-$tag:PyInit_ops
import_says ops 'No module named'
passes cp37-cp37m
is_misnamed cp312-cp312
said 'is for Python 3.7m alone' 'install it for 3.12'
holds ops.cpython-311-$tag:PyInit_ops
passes cp311-none
is_misnamed cp311-abi3
mock_file /pack/pack/__init__.py 'import ctypes'
passes cp311-abi3
holds ops.cpython-31{1,2}-$tag:PyInit_ops
passes py3-none
is_misnamed cp313-cp313
holds ops.{cpython-311-$tag,abi3.so}:PyInit_ops
passes cp313-cp313

# A file with no entry function at all is misnamed only where the code imports it.
holds ops.so:register_operators
import_says ops 'does not define module export function'
passes py3-none
mock_file /pack/pack/api.py 'def run():\n    from . import ops'
is_misnamed py3-none
said 'has no PyInit_ops'
mock_file /pack/pack/__init__.py 'import ctypes'
passes py3-none
mock_file /pack/pack/__init__.py 'import ctypes\nfrom . import inner'
mock_file /pack/pack/inner.py 'from .ops import run'
is_misnamed py3-none
