# --link lazy from C++, nvcc, Rust, Go and a Python module. Each result starts with no driver, and
# reaches NVIDIA's where that is in reach.
# shellcheck disable=SC2046 # as users write it
. "$SOURCE/tests/lib/lazy.sh"
need_cxx
need_cargo
need_python
need_tools go
real_toolkit 12.9
full_path
ok tool generate --prefix "$P" --link lazy
export PKG_CONFIG_PATH=$P/lib/pkgconfig

# A constructor makes the first call.
cat >early.cpp <<'END'
#include <cuda.h>
#include <iostream>
static int version, asked = cuDriverGetVersion(&version);
int main() { std::cout << "driver=" << version << " init=" << cuInit(0) << '\n'; }
END
ok c++ early.cpp $(pc --cflags --libs) -o cxx
is_lazy cxx
reports_both ./cxx

# nvcc names its own stubs folder, and gives -lcuda to its device linker too.
echo '__global__ void kernel() {}' | cat - early.cpp >early.cu
nvcc=$(pc --variable=nvcc)
ok "$nvcc" -rdc=true -c early.cu
ok "$nvcc" early.o $(pc --libs-only-L --libs-only-l) -o by-flags
ok tool run --link lazy -- nvcc early.o -lcuda -o by-run
for file in by-flags by-run; do
    is_lazy $file
    reports_both ./$file
done

cp -R "$SOURCE/examples/rust" .
cat >rust/list-devices/src/main.rs <<'END'
extern "C" {
    fn cuDriverGetVersion(version: *mut i32) -> i32;
}
fn main() {
    let mut version = 0;
    unsafe { cuDriverGetVersion(&mut version) };
    println!("driver={version} init={}", unsafe { cuda_driver_sys::cuInit(0) });
}
END
ok cargo build --manifest-path rust/Cargo.toml
is_lazy rust/target/debug/list-devices
reports_both rust/target/debug/list-devices

cat >main.go <<'END'
package main

// #cgo pkg-config: cuda-driver
// #include <cuda.h>
import "C"

func main() {
	var version C.int
	C.cuDriverGetVersion(&version)
	print("driver=", version, " init=", C.cuInit(0), "\n")
}
END
ok env CC=gcc CGO_ENABLED=1 GOTOOLCHAIN=local GOPROXY=off "$TOOLS/go/bin/go" build -o go main.go
is_lazy go
reports_both ./go

# Each of two modules has its own copy of the loader.
for folder in one two; do
    mkdir $folder
    ok cc -shared -fPIC -I"$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
        "$SOURCE/examples/python/cuda_devices.c" $(pc --cflags --libs) -o $folder/cuda_devices.so
done
is_lazy one/cuda_devices.so
names='import one.cuda_devices, two.cuda_devices
for module in one.cuda_devices, two.cuda_devices:
    try: print(module.names())
    except RuntimeError as error: print(error)'
ok with_real_driver python3 -c "$names"
never_said 'gave 34'
[ -n "$(tool get driver_library)" ] || prints $'No CUDA device (cuInit gave 34)\nNo CUDA device (cuInit gave 34)' python3 -c "$names"
new_machine gpu
mock_installed_driver 550.54.15 12.4 T4
prints $'[\'Tesla T4\']\n[\'Tesla T4\']' with_path "$M$LIB" python3 -c "$names"
