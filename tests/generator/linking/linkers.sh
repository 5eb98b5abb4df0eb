# The linker script and the generated stub, through each linker.
need ld.bfd ld.gold ld.lld
mock_default_toolkit 12.4
mock_driver /opt/driver 550.54.15 12.4
for kind in stub generated-stub; do
    value link_kind $kind
    ok tool generate --prefix "$P"
    for linker in bfd gold lld; do
        # shellcheck disable=SC2046 # as users write it
        ok cc -fuse-ld=$linker "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
        built_right program 12.4
        prints 'header=12040 driver=12040 init=100' env LD_LIBRARY_PATH="$M/opt/driver" ./program
    done
    prints 'header=12040 driver=0 init=34' env LD_LIBRARY_PATH="$(pc --variable=rpath_link_dir)" ./program
    rm -rf "$M/usr/local/cuda/lib64/stubs"
done
