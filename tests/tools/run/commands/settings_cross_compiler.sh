# Cross compilers need a flag.
mock_default_toolkit 12.4
mock_headers "/usr/local/cuda-12.4/targets/$OTHER_TARGET/include" 12.4
ok tool run --target "$OTHER" -- sh -c :
said 'give the linker -L'

# LIBRARY_PATH gets no library of the other processor, which this machine's compilers would trip over.
mock_empty_file "/usr/local/cuda-12.4/targets/$OTHER_TARGET/lib/libcudart.so"
options --target "$OTHER"
refute grep : <<<"$(under_run LIBRARY_PATH)"
