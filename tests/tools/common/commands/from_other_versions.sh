# A description from a later version, or from an earlier one.
mock_default_toolkit 12.4
file=$P/lib/cuda-driver/description
ok tool generate --prefix "$P"
cp "$file" whole
tool json --from "$P" >whole.json

# What a later version may add is passed over.
{
    sed '$d' whole
    printf '%s\n' 'luck a' 'value luck 7' 'missing luck a' 'verdict luck yes a' 'verdict link maybe a' 'finding fatal a b c' 'likewise a' end
} >"$file"
ok tool json --from "$P"
assert cmp "$WORK/stdout" whole.json

# The compiler follows from the values.
sed '/^compiler /d' whole >"$file"
prints "$M/usr/local/cuda-12.4/bin/nvcc" tool run --from "$P" -- sh -c 'echo "$CUDACXX"'

# Earlier versions left out three rows, which follow from the others.
# follow OPTION...
follow() {
    ok tool generate --prefix "$P" "$@"
    grep -E '^(for|place|compiler) ' "$file" | cut -d' ' -f1,2 >rows
    home=$(tool get cuda_home --from "$P")
    sed -i -E '/^(for|place|compiler) /d' "$file"
    prints "$home" tool run --from "$P" -- sh -c 'echo "$CUDA_HOME"'
    ok tool generate --from "$P" --prefix "$P"
    same "$(grep -E '^(for|place|compiler) ' "$file" | cut -d' ' -f1,2)" "$(cat rows)" "$*"
}
snapshot_of node 580.82.07 13.0 H100 >nodes.txt
follow
follow --portable
follow --for nodes.txt
new_machine wheels
mock_installed_driver 580.82.07 13.0 T4
mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
follow
