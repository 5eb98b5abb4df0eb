# What is asked of a written description is held against what it says, whatever it lacks.
mock_default_toolkit 12.4
mock_file /usr/include/cudnn.h
ok tool generate --prefix "$P" --require-header cudnn.h
same "$(pc --cflags | one_line)" "-I$M/usr/local/cuda-12.4/include"
options --from "$P"
prints 12.4 tool get version --cuda 12 --require nvcc --require-header cusparse.h
exits 1 tool get version --require gpu
said 'It has no gpu'
exits 1 tool get version --require-header cufft.h
said 'has no cufft.h'

# A toolkit that was used as it lies, and now takes a library from wheels.
ok tool check
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
mock_empty_file "$SITE/nvidia/curand/include/curand.h"
exits 1 tool check
said 'installed or removed'

# Headers alone, with a stub that is made from them.
new_machine headers
unset VIRTUAL_ENV
mock_headers /usr/local/cuda/include 12.4
ok tool generate --prefix "$P"
options --from "$P"
value link_kind generated-stub
ok tool run -- cc "$SOURCE"/tests/consumer/*.c -lcuda -o program
built_right program 12.4
ok tool generate --prefix "$WORK/copy"
ok nm -D "$(cuda-driver-config get library --from "$WORK/copy")"
said ' T cuInit'

new_machine driver
mock_installed_driver 550.54.15 12.4 T4
ok tool generate --prefix "$P"
options --from "$P"
value link_kind driver
options
ok tool run -- cuda-driver-config json
never_said stale

# A file that has gained another name is the same file.
new_machine renamed
mock_default_toolkit 12.4
ok tool generate --prefix "$P"
sed -i '/^value includedir/s,cuda-12.4,cuda,' "$P/lib/cuda-driver/description"
ok tool check --from "$P"
