# On generated wheels, `inspect --strict` passes exactly those that import once pip has installed them.
need_python
python3 -m pip --version >/dev/null 2>&1 || skip "needs pip"
[[ $COMPILER != *musl* ]] || skip "needs a compiler for Python's own C library"
real_machine
bare_python
export ASAN_OPTIONS=verify_asan_link_order=0
ok "$WORK/bin/python3" "$SOURCE/tests/tools/inspect/properties/requirements.py" cuda-driver-config 1 32
cat "$WORK/stdout"
