# Go's page as it is printed, with examples/go.
real_toolkit 12.9
need_tools cuda-13.2
need_go
full_path
cp -R "$SOURCE/examples/go" project
cd project || exit

# block NUMBER: runs that block of commands of the page, in this shell.
block() {
    awk -v wanted="$1" '/^```/ { inside = /sh$/ && ++count == wanted; next } inside' "$SOURCE/docs/consumers/go.md" >"$WORK/block.sh"
    assert test -s "$WORK/block.sh"
    ok . "$WORK/block.sh"
}

block 1
ok readelf -d list-devices
never_said libcuda
ok env -i ./list-devices
said 'Built with CUDA 12.9'
if [ ! -e /proc/driver/nvidia/version ]; then
    said 'There is no GPU: no driver was found'
    ok with_real_driver ./list-devices
    said 'There is no GPU: no CUDA-capable device is detected'
fi

# Go keeps the old header, as the page says, until it is told to rebuild.
CUDA_HOME=$TOOLS/cuda-13.2 ok tool generate --prefix ~/.local --link lazy
prints 13.2 pkg-config --modversion cuda-driver
rm list-devices
ok go build
ok ./list-devices
said 'Built with CUDA 12.9'
block 2
ok ./list-devices
said 'Built with CUDA 13.2'
rm list-devices
ok go build
ok ./list-devices
said 'Built with CUDA 13.2'
