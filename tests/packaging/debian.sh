# docs/debian.md, as an ordinary user with no home folder, and CUDA where NVIDIA's packages put it.
need dpkg-buildpackage dh lintian g++ objcopy dpkg-deb tar
need_sandbox
real_toolkit 12.9
unset CUDA_HOME
. "$SOURCE/tests/lib/toolkits.sh"
install_like_nvidia "$WORK/local/cuda-12.9"
ln -s cuda-12.9 local/cuda
mkdir local/bin builder
cp "$BUILD/cuda-driver-config" local/bin
cp -R "$SOURCE/examples/cpp-cmake" builder/list-devices
cd builder/list-devices || exit
assert grep -qFx "$(tail -n 1 debian/rules)" "$SOURCE/docs/debian.md"
assert grep -qFxf debian/shlibs.local "$SOURCE/docs/debian.md"

# dpkg does not know that the toolkit and this program are installed.
mkdir -p "$WORK/config/dpkg"
echo no-check-builddeps >"$WORK/config/dpkg/buildpackage.conf"

# A user namespace takes root's powers away. Only the scratch folder can be written to.
on_builder() {
    bwrap --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --ro-bind / / --dev /dev --bind "$WORK" "$WORK" \
        --ro-bind "$WORK/local" /usr/local \
        env PATH=/usr/local/bin:/usr/bin:/bin HOME=/nonexistent XDG_CONFIG_HOME="$WORK/config" "$@"
}
prints 1000 on_builder id -u
follows docs/debian.md on_builder
said '100% tests passed'
never_said 'dpkg-shlibdeps: warning'
driver=$(on_builder cuda-driver-config get driver_version)
[ -n "$driver" ] || said 'cuInit gave 34'

cd .. || exit
ok dpkg-deb --field list-devices_*.deb Depends
said 'libcuda1 | libcuda.so.1' libc6
for package in ./*deb; do ok dpkg-deb --raw-extract "$package" "unpacked-${package#./}"; done
program=$(echo "$PWD"/unpacked-list-devices_*/usr/bin/list-devices)
same "$(runpath "$program")" ''
ok with_real_driver "$program"
never_said 'gave 34'
assert grep -qi device "$WORK/stdout"

# The debugging symbols are compressed, and say which cuda.h was used.
symbols=$(find unpacked-*dbgsym* -name '*.debug')
ok objcopy --decompress-debug-sections "$symbols"
assert grep -qaE '/usr/local/cuda(-12.9)?/(targets/[^/]*/)?include' "$symbols"
exits 1 grep -ral -e stub -e "$WORK" unpacked-* ./*.buildinfo
same "$(find unpacked-* -type l -lname '/*' -o -name 'libcuda*')" ''

# Without the option, the same builder stops at the tests, and at dh_shlibdeps.
if [ -z "$driver" ]; then
    cd list-devices || exit
    fails on_builder cuda-driver-config run --portable -- dh_auto_test
    said 'libcuda.so.1: cannot open'
    fails on_builder cuda-driver-config run --portable -- dh_shlibdeps
    said 'cannot find library libcuda.so.1'
fi
