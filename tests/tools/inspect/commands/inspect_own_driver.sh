# A file's own RUNPATH can lead it to a stub, or to a driver that nothing else finds.
keep_reports
mock_stub /stubs/libcuda.so.1
mock_driver /usr/lib64-nvidia 550.54.15 12.4
mock_kernel 550.54.15 T4
mock_library "$LIB/libc.so.6" 'void nothing(void) {}'
for folder in stubs usr/lib64-nvidia nowhere; do
    mock_library "/to/${folder##*/}.so" 'int cuInit(int); int start(void) { return cuInit(0); }' "$M/stubs/libcuda.so.1" -Wl,-rpath,"/$folder"
done
inspects stub-at-runtime:error driver-not-loadable:error -- "$M/to/stubs.so"
inspects -- "$M/to/lib64-nvidia.so"
said '"run": "yes"'
inspects driver-not-loadable:error -- "$M/to/nowhere.so"

# A library that nothing needs may never be loaded, but a wheel must not lead to a stub at all.
mock_driver "$LIB" 550.54.15 12.4
inspects -- "$M/to"
. "$SOURCE/tests/lib/mock_wheels.sh"
mock_stub /pack/stubs/libcuda.so.1
mock_library /pack/libops.so 'int nothing;' "$M/stubs/libcuda.so.1" -Wl,-rpath,'$ORIGIN/stubs'
wheel pack
inspects stub-at-runtime:error -- dist/pack.whl
