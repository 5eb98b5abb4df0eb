# clean removes what we wrote, and nothing else.
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
cache=$HOME/.cache/cuda-driver-config
ok tool get libdir
if has_tools; then ok tool run -- sh -c :; fi
assert test -d "$cache"
ok tool clean
refute test -e "$cache"
assert test -f "$M$SITE/nvidia/cuda_runtime/include/cuda.h"

# The assembled toolkit goes only when the toolkit behind it has.
home=$(tool get cuda_home)
ok tool clean
assert test -f "$home/include/cuda.h"
mv "$M$SITE/nvidia" moved
ok tool clean
refute test -e "$HOME/.local/share/cuda-driver-config"
mv moved "$M$SITE/nvidia"

mkdir outside
echo mine >outside/libcuda.a
ok tool generate --prefix "$P"
echo mine | tee "$P/lib/pkgconfig/other.pc" "$P/lib/cuda-driver/notes" "$(pc --variable=libdir)/nvcc" >/dev/null
ln -s "$WORK/outside" "$P/lib/cuda-driver/0123456789abcdef"
ok tool clean --prefix "$P"
said "kept $P/lib/cuda-driver/notes"
same "$(cd "$P" && find . ! -type d | sed 's|.*/||' | sort | one_line)" '0123456789abcdef notes nvcc other.pc'

ok tool generate --prefix elsewhere
mkdir -p linked/lib
ln -s "$WORK/elsewhere/lib/cuda-driver" "$WORK/elsewhere/lib/pkgconfig" linked/lib/
ok tool clean --prefix linked
prints 12.4 tool get version --from elsewhere
assert test -f elsewhere/lib/pkgconfig/cuda-driver.pc
if has_tools; then ok tool check --from elsewhere; fi
same "$(cat outside/libcuda.a)" mine
