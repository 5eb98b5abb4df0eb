fn variable(name: &str) -> String {
    pkg_config::get_variable("cuda-driver", name).expect("pkg-config should have cuda-driver")
}

fn main() {
    if let Err(error) = pkg_config::probe_library("cuda-driver") {
        panic!("{error}\nRun `cuda-driver-config generate`, and set PKG_CONFIG_PATH as it says.");
    }
    // The crate watches PKG_CONFIG_PATH, but not the file that it finds there.
    let folder = variable("pcfiledir");
    println!("cargo:rerun-if-changed={folder}/cuda-driver.pc");
    println!("cargo:rustc-env=COMPUTE_CAP={}", variable("compute_cap"));
}
