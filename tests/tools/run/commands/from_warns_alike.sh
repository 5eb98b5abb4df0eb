# run warns of the same things with a written description as without one.
mock_default_toolkit 12.6
mock_compiler /usr/bin/g++-14 'g++-14 (Ubuntu) 14.2.0'
on_path /usr/bin
for row in NVCC_CCBIN=g++-14:host-compiler TORCH_CUDA_ARCH_LIST=12.0:bad-variable; do
    ok env "${row%:*}" cuda-driver-config generate --prefix "$P"
    ok env "${row%:*}" cuda-driver-config run -- sh -c :
    said "[${row#*:}]"
    mv "$WORK/stderr" fresh
    ok env "${row%:*}" cuda-driver-config run --from "$P" -- sh -c :
    assert cmp fresh "$WORK/stderr"

    # What was recorded in another shell is not warned of.
    ok tool run --from "$P" -- sh -c :
    never_said "${row#*:}"
done
