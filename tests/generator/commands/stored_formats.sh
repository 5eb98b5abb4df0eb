# The files in tests/stored were written in format 1, and must open for good.
mock_default_toolkit 12.4
cp "$SOURCE/tests/stored/snapshots-1.txt" .
options --for snapshots-1.txt
value compute_capabilities '7.5 8.0 9.0'
value driver_version 535.104.05
value driver_cuda_version 12.2

mkdir -p "$P/lib/cuda-driver"
cp "$SOURCE/tests/stored/description-1" "$P/lib/cuda-driver/description"
# It opens, though its toolkit is not on this machine.
exits 1 cuda-driver-config get version --from "$P"
said stale-description '/srv/example'

has_tools || return 0
ok tool json
said '"hosts": ["gpu01", "gpu02"]' '"name": "NVIDIA H100 80GB HBM3"'
ok cuda-driver-config json --from "$P"
# Later versions may add fields, but every one that was printed then must still be.
tr -d '{}[]' <"$SOURCE/tests/stored/description-1.json" | tr , '\n' | sed 's/^ *//; s/ *$//' >fields
while read -r field; do said "$field"; done <fields
