# A wheel's name and its NAME.data folder are read as an installer reads them.
. "$SOURCE/tests/lib/mock_wheels.sh"
prefer_unzip
# Any Python can run pip's folder, and then installs into its own environment.
pip=$(host-python -c 'import pip; print(pip.__path__[0])' 2>/dev/null) || skip "needs pip"
mock_library /away/libhelp.so 'int help(void) { return 0; }'
mock_file /pack/pack-1.dist-info/WHEEL 'Wheel-Version: 1.0\nRoot-Is-Purelib: false'
mock_empty_file /pack/pack-1.dist-info/RECORD
version=$(host-python -S -c 'import sys; print(sys.version_info.minor)')

# Each row has the library's folder, the module's run-time path, and whether the loader finds it.
while read -r folder entry status; do
    rm -rf "$M/pack/pack-1.data" prefix
    mock_library "/pack/pack-1.data/$folder/libhelp.so" 'int help(void) { return 0; }'
    module /pack/pack/m.so "$M/away/libhelp.so" -Wl,-rpath,"\$ORIGIN/$entry"
    wheel pack
    mv dist/pack.whl pack-1-py3-none-any.whl
    host-python -S -m venv --without-pip prefix
    ok prefix/bin/python "$pip" --isolated install -q --no-index --no-compile --ignore-installed --no-warn-conflicts --disable-pip-version-check pack-1-py3-none-any.whl
    exits "$status" host-python -S -c 'import ctypes, sys; ctypes.CDLL(sys.argv[1])' prefix/lib/python3*/site-packages/pack/m.so
    exits "$status" tool inspect pack-1-py3-none-any.whl
    [ "$status" = 0 ] || said "-rpath,'\$ORIGIN/../../..'"
done <<END
data/lib ../../.. 0
data/share/pack ../../../../share/pack 0
data/lib/python3.$version/site-packages/pack/libs libs 0
data/lib ../pack-1.data/data/lib 1
data/lib ../lib 1
END

# named TAGS 'FINDING...' REQUIREMENT...
named() {
    wheel pack "${@:3}"
    mv dist/pack.whl "pack-1-$1.whl"
    # shellcheck disable=SC2086 # any number of findings
    inspects $2 -- "pack-1-$1.whl"
}
here=$(uname -m) other=aarch64 other_in_elf='\0267'
[ "$here" != aarch64 ] || other=x86_64 other_in_elf='\076'

# A build's number and a variant's label are no tags.
rm -r "$M/pack"
mock_library /pack/pack/m.cpython-311-x.so 'int PyInit_m;'
for tags in {,2-}"cp311-cp311-linux_$here"{,-cu13}; do
    named "$tags" ''
    named "${tags//311/312}" module-misnamed:warning
    named "${tags/$here/$other}" unreadable-file:error
done
said "is for Linux on $here, and the wheel's name says linux_$other"
named "cp311-cp311-manylinux_2_17_$here.manylinux2014_$here" ''
named cp311-cp311-macosx_11_0_x86_64 unreadable-file:error

# Beside code for the right processor, only a module that is imported must be for it too.
mock_library /pack/pack/libother.so 'int nothing;'
patch_byte /pack/pack/libother.so 18 "$other_in_elf"
named "cp311-cp311-linux_$other" unreadable-file:warning
mock_file /pack/pack/__init__.py 'from . import m'
named "cp311-cp311-linux_$other" 'unreadable-file:warning unreadable-file:error'
mock_remove /pack/pack/libother.so

# A marker may ask for the label. The variant's properties are not read.
mock_library /away/libcudart.so.13 'int nothing;'
mock_library /pack/pack/m.cpython-311-x.so 'int PyInit_m;' "$M/away/libcudart.so.13" -Wl,-rpath,'$ORIGIN/../nvidia/cu13/lib'
while IFS='|' read -r level label marker; do
    named "cp311-cp311-linux_$here$label" "library-missing:$level" "nvidia-cuda-runtime; $marker"
done <<'END'
note|-cu13|python_version == "3.11"
note|-cu13|variant_label == "cu13"
error|-cpu|variant_label == "cu13"
warning|-cu13|"nvidia" in variant_namespaces
error||"nvidia" in variant_namespaces
note||"amd" not in variant_namespaces
END
