real_virtualenv torch-2.11
. "$SOURCE/tests/lib/flash_attention.sh"
same "$(header_used cuda_runtime.h)" "$WHEELS/cu13/include/cuda_runtime.h"
