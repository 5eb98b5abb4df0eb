# The installer's toolkit needs a run-time path only if the loader does not know its folder.
mock_default_toolkit 12.4
mock_library /usr/local/cuda/lib64/libcudart.so.12 'int runtime(void) { return 0; }'
assert test "$(tool get runpath)" -ef "$M/usr/local/cuda/lib64"
same "$(under_run COMPILER_PATH)" ''
mock_register /usr/local/cuda/lib64
value runpath ''
