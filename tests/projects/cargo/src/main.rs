extern "C" {
    fn cudaRuntimeGetVersion(version: &mut i32) -> i32;
    fn own_nccl() -> i32;
}

fn main() {
    let mut version = 0;
    let own = unsafe {
        cudaRuntimeGetVersion(&mut version);
        own_nccl()
    };
    println!("runtime {version}, own {own}");
}
