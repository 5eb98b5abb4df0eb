# check notices when what was written is out of date.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
ok tool generate --prefix "$P" --cuda 12 --arch 8.0,9.0
options --from "$P"
ok tool json
said '"name": "NVIDIA GA100"' '"kind": "driver"'
ok tool check
ok tool run -- pkg-config --variable=libdir cuda-driver
said "$P"

mock_remove "$LIB/libcuda.so.550.54.15"
mock_driver "$LIB" 570.124.06 12.8
mock_file /proc/driver/nvidia/version 'NVRM version: 570.124.06'
mock_file /hardware '570.124.06\n8.0 NVIDIA A100'
regenerate() {
    exits 1 tool check
    said stale-description "$1"
    ok eval "$(sed -n 's/.*stale-description.*Fix: //p' "$WORK/stdout")"
    ok tool check
}
regenerate '550.54.15 and is now 570.124.06'
value architectures '80-real;90-real'
mock_default_toolkit 12.6
regenerate '12.4 and is now 12.6'
rm "$P/lib/pkgconfig/cuda-driver.pc"
regenerate cuda-driver.pc
