# Rust's pkg-config crate and cgo each drop or refuse flags that they do not know.
need_cargo
. "$SOURCE/tests/lib/libraries.sh"
describe VIRTUAL_ENV "$TOOLS/small-libraries-12"
export PKG_CONFIG_PATH=$P/lib/pkgconfig

mkdir -p rust/src
cat >rust/Cargo.toml <<'END'
[package]
name = "version"
version = "0.0.0"
edition = "2021"
[build-dependencies]
pkg-config = "0.3"
END
cat >rust/build.rs <<'END'
fn main() {
    pkg_config::probe_library("nvrtc").unwrap();
}
END
cat >rust/src/main.rs <<'END'
extern "C" {
    fn nvrtcVersion(major: *mut i32, minor: *mut i32) -> i32;
}
fn main() {
    let (mut major, mut minor) = (0, 0);
    unsafe { nvrtcVersion(&mut major, &mut minor) };
    println!("NVRTC {major}.{minor}");
}
END
builds_alone cargo build --manifest-path rust/Cargo.toml
loads_from_toolkit rust/target/debug/version nvrtc
said 'NVRTC 12.9'

cat >version.go <<'END'
package main

// #cgo pkg-config: nvrtc
// #include <nvrtc.h>
import "C"
import "fmt"

func main() {
	var major, minor C.int
	C.nvrtcVersion(&major, &minor)
	fmt.Printf("NVRTC %d.%d\n", major, minor)
}
END
need_go
builds_alone go build version.go
loads_from_toolkit ./version nvrtc
said 'NVRTC 12.9'
