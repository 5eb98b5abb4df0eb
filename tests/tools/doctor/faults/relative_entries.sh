# Nothing is loaded or executed that only an empty or relative entry leads to.
mock_default_toolkit 12.4
mock_toolkit /here 11.8
mock_driver /here/bin 550.54.15 12.4
mock_script /here/bin/gcc "echo gcc >>$M/calls"
mock_kernel 550.54.15 FUTURE
cd "$M/here/bin" || exit
export PATH=":.:../bin:$PATH" LD_LIBRARY_PATH=:.:../bin
value version 12.4
value driver_library ''
ok tool doctor
same "$(cut -d' ' -f1 "$M/calls" | sort -u)" "$M/usr/local/cuda-12.4/bin/nvcc"
