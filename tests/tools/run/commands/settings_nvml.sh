# What -lnvidia-ml finds: the driver's library, else the toolkit's stub, else one made from nvml.h.
[[ $COMPILER != *musl* ]] || skip 'needs a compiler that reads LIBRARY_PATH, as musl-gcc does not'
# nvml PATH MARK FLAG...: it has a function that no other has.
nvml() { mock_library "$1" "int nvmlOf$2(void) { return 0; }" -Wl,-soname,libnvidia-ml.so.1 "${@:3}"; }
# links_to MARK
links_to() {
    echo "int nvmlOf$1(void); int main(void) { return nvmlOf$1(); }" >uses.c
    ok tool run -- cc uses.c -lnvidia-ml -o uses
    ok readelf -d uses
    said '[libnvidia-ml.so.1]'
    same "$(runpath uses)" ''
}
in_folders() { tr : '\n' <<<"$1" | while read -r folder; do ls "${folder:-.}"; done | grep nvidia-ml | one_line; }
finds() { same "$(in_folders "$(under_run LIBRARY_PATH)")|$(in_folders "$(under_run CMAKE_LIBRARY_PATH)")" "$1"; }

mock_toolkit "$ENV" 12.4 conda-forge
mock_conda "$ENV"
finds '|'
lacks lib64/stubs/libnvidia-ml.so

header=$ENV/targets/$TARGET/include/nvml.h
mock_file "$header" 'nvmlReturn_t DECLDIR nvmlOfHeader(void);'
links_to Header
finds 'libnvidia-ml.a|libnvidia-ml.a'
echo 'nvmlReturn_t DECLDIR nvmlOfLater(void);' >>"$M$header"
links_to Later
ok cc uses.c -L"$(tool get cuda_home)/lib64/stubs" -lnvidia-ml -o uses

stub=$ENV/targets/$TARGET/lib/stubs/libnvidia-ml.so
mock_empty_file "$stub"
links_to Later
nvml "$stub" Toolkit -lc
links_to Toolkit
finds 'libnvidia-ml.a|libnvidia-ml.a'
reaches lib64/stubs/libnvidia-ml.so "$stub"

# The static library beside that stub is not hidden.
mock_empty_file "${stub%.so}.a"
links_to Toolkit
assert test "$(under_run CMAKE_LIBRARY_PATH | tr : '\n' | sed 's,$,/libnvidia-ml.a,' | xargs ls 2>/dev/null)" -ef "$M${stub%.so}.a"
mock_remove "${stub%.so}.a"

# A stub that somebody has given the driver's name is still a stub.
mock_link "$stub.1" libnvidia-ml.so
LD_LIBRARY_PATH=$M${stub%/*} finds 'libnvidia-ml.a|libnvidia-ml.a'
lacks lib64/stubs/libnvidia-ml.so.1

nvml "$LIB/libnvidia-ml.so.1" System -lc
links_to System
mock_driver /usr/lib64-nvidia 550.54.15 12.4
mock_kernel 550.54.15 T4
nvml /usr/lib64-nvidia/libnvidia-ml.so.1 Driver -lc
links_to Driver
for each in --portable --link=stub; do OPTIONS=$each links_to Toolkit; done
make_for "$OTHER" /usr/lib64-nvidia/libnvidia-ml.so.1
links_to System

mock_remove "$ENV"
finds 'libnvidia-ml.so|libnvidia-ml.so'
mock_link "$LIB/libnvidia-ml.so" libnvidia-ml.so.1
finds 'libnvidia-ml.so|'
ok tool clean
never_said kept
