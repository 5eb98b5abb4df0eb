# Libraries for a mock toolkit, which serve the programs below.

# add_nvrtc ROOT [LIBRARY_FOLDER]: as wheels have it, with no libnvrtc.so, if a folder is given.
add_nvrtc() {
    mock_file "$1/include/nvrtc.h" 'int nvrtcMark(void);'
    folder_for "$1/${2:-lib64}/x"
    cc -shared -fPIC -Wl,-soname,libnvrtc.so.12 -xc - -o "$M$1/${2:-lib64}/libnvrtc.so.12" <<<'int nvrtcMark(void) { return 42; }'
    [ -n "${2:-}" ] || mock_link "$1/lib64/libnvrtc.so" libnvrtc.so.12
}

add_nvml_header() { mock_file "$1/include/nvml.h" '#define DECLDIR\ntypedef int nvmlReturn_t;\nnvmlReturn_t DECLDIR nvmlInit_v2(void);'; }

printf '%s\n' '#include <nvrtc.h>' 'int main(void) { return nvrtcMark(); }' >"$WORK/nvrtc.c"
printf '%s\n' '#include <nvml.h>' 'int main(void) { return nvmlInit_v2(); }' >"$WORK/nvml.c"
