use std::{env, process::Command};

fn main() {
    let own = env::var("OUT_DIR").unwrap();
    let compile =
        format!("$CC -O2 -shared -fPIC nccl.c -Wl,-soname,libnccl.so.2 -o {own}/libnccl.so.2");
    let status = Command::new("sh").args(["-c", &compile]).status();
    assert!(status.unwrap().success());
    println!("cargo:rustc-link-arg={own}/libnccl.so.2");
    println!("cargo:rustc-link-arg=-Wl,-rpath,{own}");
    let cuda = env::var("CUDA_HOME").unwrap();
    println!("cargo:rustc-link-search={cuda}/lib64");
    println!("cargo:rustc-link-lib=cudart");
}
