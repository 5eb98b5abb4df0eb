need_cargo
real_toolkit 12.9
full_path
cp -R "$SOURCE/examples/rust" .
cd rust || exit

# With the description below target/, `cargo run` puts its -L folder first on LD_LIBRARY_PATH.
P=$WORK/rust/target/debug/description
export PKG_CONFIG_PATH="$P/lib/pkgconfig"
for arch in 75 86; do
    ok tool generate --prefix "$P" --link stub --arch $arch
    ok with_real_driver cargo run
    said "compute_cap \"$arch\"" evice
    never_said 'gave 34'
done
ok cargo build
never_said Compiling

# Where no driver loads, a test that calls it starts only with --load-stub.
[ -z "$(tool get driver_version)" ] || return 0
mkdir list-devices/tests
echo '#[test] fn gets_stub() { assert_eq!(unsafe { cuda_driver_sys::cuInit(0) }, 34); }' >list-devices/tests/stub.rs
fails tool run --from "$P" -- cargo test --test stub
said 'libcuda.so.1: cannot open'
ok tool run --from "$P" --load-stub -- cargo test --test stub
said '1 passed'
