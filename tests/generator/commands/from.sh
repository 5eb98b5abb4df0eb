# --from answers from what was written.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
ok tool generate --prefix "$P" --cuda 12 --arch 8.0,9.0
options --from "$P"
for key in $(tool get 2>&1 | sed 's/.*: //'); do
    value "$key" "$(pc --variable="$key")"
done
assert test -d "$(tool get libdir)"
exits 1 tool get version --cuda 11
exits 2 tool get version --link stub

mock_remove "$LIB/libcuda.so.550.54.15"
mock_driver "$LIB" 570.124.06 12.8
mock_file /proc/driver/nvidia/version 'NVRM version: 570.124.06'
mock_file /hardware '570.124.06\n8.0 NVIDIA A100'
value driver_version 550.54.15

sed '$d' "$P/lib/cuda-driver/description" >short
mv short "$P/lib/cuda-driver/description"
exits 1 tool get version
said 'cut off' 'generate --prefix'
exits 1 cuda-driver-config get version --from "$WORK/nowhere"
