# Words to make wheels with, in ./dist.
need_python
# The program unpacks wheels with python3, and looks among its packages. This one has none of this machine's.
mv bin/python3 bin/host-python
printf '#!/bin/sh\nexec "%s" -S "$@"\n' "$WORK/bin/host-python" >bin/python3
chmod +x bin/python3
mkdir dist

# For tests of what a wheel holds, and not of how it is unpacked. Python takes many times as long to start.
prefer_unzip() { if offer unzip; then rm "$WORK/bin/python3"; fi; }

# wheel NAME REQUIREMENT...: packs the mock machine's /NAME.
wheel() {
    mock_file "/$1/$1-1.dist-info/METADATA" "Name: $1\nVersion: 1\n$(for each in "${@:2}"; do echo "Requires-Dist: $each"; done)"
    rm -f "dist/$1.whl"
    (cd "$M/$1" && "$CMAKE" -E tar cf "$WORK/dist/$1.whl" --format=zip -- *)
}
# module PATH FLAG...
module() { mock_library "$1" 'int help(void); int PyInit_m(void) { return help(); }' "${@:2}"; }
# kernels PATH CAPABILITY FLAG...
kernels() {
    "$BUILD/tests/fatbin" code "$2" 1 7 >code.fatbin
    mock_library "$1" '__asm__(".section .nv_fatbin,\"a\"\n.incbin \"code.fatbin\"");' "${@:3}"
}
