# A wheel is judged strictly, and by itself.
keep_reports
. "$SOURCE/tests/lib/mock_wheels.sh"

mock_library /lender/libhelper.so 'int help(void) { return 0; }'
wheel lender
helper=$M/lender/libhelper.so

module /needy/m.so "$helper"
wheel needy numpy
inspects library-missing:error -- dist/needy.whl dist/lender.whl
inspects library-missing:error -- dist
cp dist/needy.whl X.WHL
inspects library-missing:error -- X.WHL
LD_LIBRARY_PATH=$M/lender inspects library-missing:warning -- dist/needy.whl
wheel needy 'helper >=1; python_version > "3"'
inspects library-missing:warning -- dist/needy.whl
said "-rpath,'\$ORIGIN/FOLDER'"
module /needy/m.so "$helper" -Wl,-rpath,'$ORIGIN/helper/lib'
wheel needy helper
inspects library-missing:note -- dist/needy.whl
said 'come with helper' '"load": "unknown"'
module /needy/m.so "$helper"

mock_library /needy/libs/libhelper.so 'int help(void) { return 0; }'
wheel needy
inspects library-missing:error -- dist/needy.whl
said "-rpath,'\$ORIGIN/libs'"
LD_LIBRARY_PATH=$M/lender inspects library-missing:warning -- dist/needy.whl
said 'which is in the wheel' "-rpath,'\$ORIGIN/libs'"
mock_file /needy/first.py 'import ctypes'
wheel needy
inspects library-missing:warning -- dist/needy.whl
module /needy/m.so "$helper" -Wl,-rpath,'$ORIGIN/libs:/home/builder/lib'
wheel needy
inspects builder-path:warning -- dist/needy.whl
LD_LIBRARY_PATH=$M/lender inspects builder-path:warning -- dist/needy.whl
module /needy/needy-1.data/platlib/m.so "$helper" -Wl,-rpath,'$ORIGIN/libs' -Wl,-z,execstack
mock_remove /needy/m.so
wheel needy
inspects executable-stack:warning -- dist/needy.whl
said '"load": "yes"' 'executable stack'
inspects executable-stack:warning no-gpu-code:warning -- dist/needy.whl --arch 8.0
mock_empty_file /needy/other.so
wheel needy
inspects unreadable-file:error executable-stack:warning -- dist/needy.whl

# A symbol that only an unlinked library has.
module /loose/m.so
cp "$helper" "$M/loose"
wheel loose
inspects symbol-missing:warning -- dist/loose.whl
mock_file /loose/first.py 'import ctypes'
wheel loose
inspects symbol-missing:note -- dist/loose.whl

# A copy that has its full size, and was never finished.
mock_library /blank/sound.cpython-311-x86_64-linux-gnu.so 'int PyInit_sound;'
mock_library /whole.so 'int PyInit_m; char filling[20000] = {1};'
for kept in 4096 20000; do
    { head -c $kept "$M/whole.so" && head -c $(($(wc -c <"$M/whole.so") - kept)) /dev/zero; } >"$M/blank/m.so"
    wheel blank
    inspects unreadable-file:error -- dist/blank.whl
    said 'm.so is cut off, or has zeros'
done
mock_remove /blank/m.so
cc -c -xc - -o "$M/blank/m.abi3.so" <<<'int PyInit_m;'
wheel blank
inspects unreadable-file:error -- dist/blank.whl

# One library that loads does not answer for another that the wheel's code opens.
mock_library /parts/libsound.so 'int nothing;'
mock_library /parts/libplugin.so 'int nothing;' "$helper"
wheel parts
inspects library-missing:note -- dist/parts.whl
mock_file /parts/first.py 'ctypes.CDLL("libplugin.so")'
wheel parts
inspects library-missing:warning -- dist/parts.whl

# Nor does one module for another's GPU code, unless they are builds for two releases of CUDA.
# two_modules FOR_8.6 FOR_9.0
two_modules() {
    rm -rf "$M/two"
    kernels "/two/$1" 86
    kernels "/two/$2" 90
    wheel two
}
tag=cpython-311-x86_64-linux-gnu.so
two_modules first.$tag second.$tag
inspects no-kernel-image:error -- dist/two.whl --arch 8.6
two_modules ops_sm86.$tag ops_sm90.$tag
inspects no-kernel-image:warning -- dist/two.whl --arch 8.6
exits 1 tool inspect --strict --arch 8.6 dist/two.whl
cat code.fatbin <("$BUILD/tests/fatbin" code 86 1 7) >"$M/two/mixed.fatbin"
rm "$M"/two/ops_*
wheel two
inspects no-kernel-image:note -- dist/two.whl --arch 8.6
said 'some of its kernels lack it'
two_modules cu12/ops.$tag cu13/ops.$tag
inspects no-kernel-image:note -- dist/two.whl --arch 8.6
two_modules libfirst.so libsecond.so
inspects no-kernel-image:note -- dist/two.whl --arch 8.6
mock_file /two/first.py 'ctypes.CDLL("libsecond.so")'
wheel two
inspects no-kernel-image:warning -- dist/two.whl --arch 8.6

# Libraries that Python code loads by their paths.
for major in 12 13; do mock_library "/runtime/libcudart.so.$major" 'int nothing;'; done
snapshot_of old 550.54.15 12.4 A100 >old.txt
kernels /loaded/libops_cuda130.so 80 "$M/runtime/libcudart.so.13"
wheel loaded torch
inspects library-missing:note -- dist/loaded.whl --arch 8.6
inspects library-missing:note no-kernel-image:error -- dist/loaded.whl --arch 9.0,8.0
said 'run --arch 8.0,9.0' no-cache-dir code=sm_90
exits 1 tool inspect dist/loaded.whl --arch 9.0
said 'no code for compute capability 9.0'
inspects library-missing:note driver-too-old:error -- dist/loaded.whl --for old.txt
kernels /loaded/libops_cuda124.so 80 "$M/runtime/libcudart.so.12"
wheel loaded torch
inspects library-missing:note -- dist/loaded.whl --for old.txt
wheel loaded 'torch==2.8.0'
inspects library-missing:note library-missing:note -- dist/loaded.whl --for old.txt
wheel loaded
inspects library-missing:error library-missing:error -- dist/loaded.whl --for old.txt

# A runtime that is linked in counts in a wheel, even where there is no kernel.
mock_library /static/m.so 'int PyInit_m; const char words[] = "CUDA driver version is insufficient for CUDA runtime version cuMemGetDefaultMemPool";'
wheel static
inspects driver-too-old:error no-gpu-code:warning -- dist/static.whl --for old.txt
# Other constants are no sign of one.
mock_library /static/m.so 'int PyInit_m; const char words[] = "cuMemGetDefaultMemPool";'
wheel static
REPORTS='' ok tool inspect dist/static.whl --for old.txt

# A driver in the wheel is read, and never loaded.
mock_library /own/libcuda.so.1 "int creat(const char *, int); int cuInit; __attribute__((constructor)) void mark(void) { creat(\"$WORK/executed\", 0600); }" -lc
mock_library /own/m.so 'int PyInit_m;' "$M/own/libcuda.so.1" -Wl,-rpath,'$ORIGIN'
wheel own
REPORTS='' ok tool inspect dist/own.whl # it names the host's own C library
refute test -e executed

# Data is not unpacked, and what would be has a limit.
python3 - <<'END'
import zipfile
for wheel, name in ("data.whl", "big.json"), ("model.whl", "big.onnx"), ("huge.whl", "big.so"):
    with zipfile.ZipFile(wheel, "w") as packed:
        packed.writestr(name, "x")
        packed.getinfo(name).file_size = 17 << 30
END
inspects -- data.whl model.whl
inspects unreadable-file:error -- huge.whl
said 'limit of 16 GiB'
same "$(ls -A "$TMPDIR")" ''
