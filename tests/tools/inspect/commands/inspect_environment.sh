# In an environment, only CUDA's own libraries must be there, and only for what Python can import.
keep_reports
mock_library /new/libdep.so.1 'void new(void) {}'
mock_venv
mock_library /elsewhere/libcublas.so.12 'void gemm(void) {}'
module='void PyArg_Parse(void), NEEDED(void); void PyInit_fast(void) { PyArg_Parse(); NEEDED(); }'
mock_library "$SITE/extra/fast.so" "$module" -DNEEDED=new "$M/new/libdep.so.1"
mock_library "$SITE/plugin/libplugin.so" 'void gemm(void); void use(void) { gemm(); }' "$M/elsewhere/libcublas.so.12"
inspects library-missing:note --
for package in one two; do mock_library "$SITE/$package/fast.so" "$module" -DNEEDED=gemm "$M/elsewhere/libcublas.so.12"; done
inspects library-missing:note library-missing:error --
said 'In one, two, with 1 more file' nvidia-cublas
folder_for "$SITE/nvidia/cublas/lib/x"
cp "$M/elsewhere/libcublas.so.12" "$M$SITE/nvidia/cublas/lib/" # which its package loads first
inspects library-missing:note --
