# Under --from, env and run go by the description, and by no earlier shell.
mock_toolkit /usr/local/cuda-12.9 12.9
mock_default_toolkit 13.0
mock_installed_driver 580.126.09 13.0 V100
mock_link /usr/local/cuda/lib64/stubs/libcuda.so.1 libcuda.so
CUDA_HOME=$M/usr/local/cuda-12.9 LD_LIBRARY_PATH=$M/usr/local/cuda/lib64/stubs ok tool generate --prefix "$P"
said stub-at-runtime
options --from "$P"
same "$(under_run CUDAARCHS)" 70
ok tool run -- sh -c :
same "$(cat "$WORK/stderr")" ''
mv "$M/usr/local/cuda-12.9" "$M/moved"
exits 1 tool run -- sh -c :
said stale-description 'has gone'
