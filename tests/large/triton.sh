# Triton's own build step fails as its users report, and then does not. Each machine is this one
# under a private /etc, so that Triton asks the real ldconfig.
need_tools torch triton-2.1 triton-2.3 triton-3.4 triton-3.6
need_sandbox
real_toolkit 12.9
full_path
[ ! -e /proc/driver/nvidia/version ] || skip "needs a machine with no driver of its own"
mkdir driver i386
cp "$REAL_DRIVER/libcuda.so.1" driver/libcuda.so.575.57.08
ln -s libcuda.so.575.57.08 driver/libcuda.so.1
ok cc -m32 -shared -nostdlib -Wl,-soname,libcuda.so.1 "$SOURCE/tests/mock/stub.c" -o i386/libcuda.so.1
ln -s libcuda.so.1 i386/libcuda.so

inside() {
    bwrap --unshare-user --uid 0 --ro-bind / / --dev /dev --bind /proc /proc --bind "$WORK" "$WORK" --bind "$WORK/etc" /etc --tmpfs /var/cache "$@"
}
machine_with() {
    rm -rf etc driver/libcuda.so && mkdir etc
    cp -R /etc/ld.so.conf /etc/ld.so.conf.d /etc/alternatives /etc/passwd etc/
    printf '%s\n' "$@" >etc/ld.so.conf.d/test.conf
    inside ldconfig -X
}
build() {
    local version="$1"
    shift
    rm -rf "$HOME/.triton"
    inside "$@" "$TOOLS/triton-$version/bin/python" "$SOURCE/tests/large/triton_build.py"
}

machine_with "$WORK/driver" "$WORK/i386"
for version in 2.1 2.3 3.4; do
    fails build $version
    said 'cannot find -lcuda'
    prints loaded build $version cuda-driver-config run --
done
cp "$SOURCE/tests/large/triton_build.py" train.py
PATH=$TOOLS/triton-3.4/bin:$PATH LD_LIBRARY_PATH=$WORK/driver follows docs/consumers/triton.md
said loaded

machine_with
for version in 2.3 3.4 3.6; do
    fails build $version
    said 'libcuda.so cannot found!'
    # No variable leads to it, but it is in one of the places where drivers lie unseen.
    prints loaded build $version --tmpfs /run --ro-bind "$WORK/driver" /run/opengl-driver/lib cuda-driver-config run --
done

# Triton 2.1 obeys no variable. First the way without root, then the fix that doctor prints.
export LD_LIBRARY_PATH="$WORK/driver"
fails build 2.1 cuda-driver-config run --
said 'libcuda.so cannot found!'
prints loaded build 2.1 cuda-driver-config run -- env REPLACE_LIBCUDA_DIRS=1
ok inside cuda-driver-config json
ok inside sh -c "$(finding_field driver-not-in-cache fix)"
prints loaded build 2.1
ok inside cuda-driver-config check --strict
