# A module is judged by its own environment's Python, and its fixes are commands.
need_python
real_machine
python3 -m venv --without-pip "$M/venv"
site=$(cd "$M" && echo venv/lib/python3*/site-packages)
imports() { "$M/venv/bin/python" -c "import ctypes; ctypes.PyDLL('$M/$site/pack/$1.so')"; }

mock_library "/$site/pack/maths.so" 'double exp(double); void *PyLong_FromLong(long); void *PyInit_maths(double x) { return PyLong_FromLong(exp(x)); }'
ok imports maths
inspects -- "$M/venv"
said '"load": "yes"'

mock_library "/$site/pack/future.so" 'int PyLong_OfTheFuture(void); int PyInit_future(void) { return PyLong_OfTheFuture(); }'
fails imports future
mock_file "/$site/pack/__init__.py" 'from . import future'
inspects symbol-missing:error -- "$M/venv"
mv "$M/$site/pack/future.so" future.cpython-399-x.so
inspects symbol-missing:note -- future.cpython-399-x.so
said '"load": "unknown"'
python3 -m zipfile -c future.whl future.cpython-399-x.so
inspects symbol-missing:note -- future.whl

mock_library "/$site/pack/ops.so" 'int _ZN3c105ErrorC2Ev(void); int PyInit_ops(void) { return _ZN3c105ErrorC2Ev(); }'
mock_file "/$site/torch/version.py" "__version__ = '2.4.0'"
mock_file "/$site/fast_ops-1.0.dist-info/RECORD" 'pack/ops.so,sha256=0,1'
inspects symbol-missing:error -- "$M/$site/pack/ops.so"
said isolation 'run --match-torch -- pip install --no-build-isolation --no-cache-dir --force-reinstall --no-deps --no-binary fast_ops fast_ops'

mock_empty_file /conda/conda-meta/history
for version in 30 29; do
    echo "GLIBCXX_3.4.$version { global: *; };" >cxx.map
    mock_library /conda/lib/libstdc++.so.6 'int wait;' -Wl,--version-script=cxx.map
    [ $version = 29 ] || mock_library /conda/lib/libnew.so 'extern int wait; int *use = &wait;' "$M/conda/lib/libstdc++.so.6" -Wl,-rpath,'$ORIGIN'
done
inspects symbol-missing:error -- "$M/conda/lib/libnew.so"
said "conda install -p $M/conda --override-channels -c conda-forge 'libstdcxx-ng>=12'"
