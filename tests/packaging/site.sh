# docs/sites.md, with Lmod and two real toolkits. The machine's own CUDA stays where it is.
LMOD=/usr/share/lmod/lmod/init/bash
[ -e $LMOD ] || skip 'needs Lmod'
need g++ setpriv
need_tools cuda-12.9 cuda-13.2 compat-13.2 cuobjdump cuobjdump-12

# Only the nodes are mocks.
new_machine old
mock_installed_driver 575.57.08 12.9 T4
tool snapshot >old-nodes.txt
new_machine new
mock_installed_driver 595.45.04 13.2 A100
tool snapshot >new-nodes.txt
real_machine
export SITE=$WORK/sw
umask 022
chmod a+rx "$WORK"
mkdir -p "$SITE"/{bin,cuda,modulefiles/cuda-driver} user/tmp
cp "$BUILD/cuda-driver-config" "$SITE/bin"
for release in 12.9 13.2; do
    cp -al "$TOOLS/cuda-$release" "$SITE/cuda/$release" 2>/dev/null || cp -afT "$TOOLS/cuda-$release" "$SITE/cuda/$release"
    block_of docs/sites.md tcl 1 >"$SITE/modulefiles/cuda-driver/$release"
done
PATH=$SITE/bin:/usr/bin:/bin

ok bash -ex <(block_of docs/sites.md sh 1)
same "$(ls -A "$HOME")" ''
exits 1 grep -rl "$WORK/stage" "$SITE/cuda-driver"
same "$(find "$SITE/cuda-driver" -lname "$WORK/stage*")" ''
rm -r stage ./*-nodes.txt
chmod -R a-w "$SITE/cuda-driver"

cd user || exit
cp -R "$SOURCE/examples/kernel" .
cat "$SOURCE"/tests/consumer/{report,main}.c >main.c
printf '%s\n' 'all:' '	cc main.c -lcuda -o plain' '	nvcc $$(pkg-config --variable=nvcc_gencode cuda-driver) -c kernel/square.cu' >Makefile

# Root becomes the user nobody, who owns nothing of the site. Any other user stays who they are.
become=()
if [ "$(id -u)" = 0 ]; then
    chown -R 65534:65534 .
    become=(setpriv --reuid=65534 --regid=65534 --clear-groups)
fi
# as_user COMMANDS: in a new shell that has Lmod.
as_user() {
    ${become[@]+"${become[@]}"} env HOME="$PWD" TMPDIR="$PWD/tmp" MODULEPATH="$SITE/modulefiles" bash -c ". $LMOD; set -e; $1"
}
fails as_user "touch $SITE/cuda-driver/12.9/lib/cuda-driver/new"

# has_code FILE ARCHITECTURE...: exactly these, by NVIDIA's own tool.
has_code() { same "$(real_cuobjdump -lelf "$1" | grep -o 'sm_[0-9]*' | sort -u | one_line)" "${*:2}" "$1"; }
built_with() {
    built_right "main-$1" "$1"
    built_right plain "$1"
    assert grep -q "$SITE/cuda/$1/.*/cuda[.]h" "kernel-$1/CMakeFiles/launch.dir/launch.c.o.d"
    holds_no_stub "$(runpath "kernel-$1/launch")"
    has_code "kernel-$1/square.fatbin" "${@:2}"
    has_code square.o "${@:2}"
    exits 1 grep -al stub "main-$1" plain "kernel-$1/launch"
}

ok as_user "$(block_of docs/sites.md sh 2)"
never_said warning
built_with 12.9 sm_75 sm_80
ok as_user 'module load cuda-driver/12.9; module swap cuda-driver/12.9 cuda-driver/13.2; cuda-driver-config run -- make'
built_with 13.2 sm_80
ok env LD_LIBRARY_PATH="$TOOLS/compat-13.2/cuda-compat" ./main-13.2
said 'header=13020 driver=13020'

# The description is as true where there is a driver.
ok env LD_LIBRARY_PATH="$TOOLS/compat-13.2/cuda-compat" CUDA_DRIVER_CONFIG_FROM="$SITE/cuda-driver/13.2" cuda-driver-config check --probe never
never_said stale

# A project that knows nothing of this program gets the module's toolkit under run, and its program starts.
cp -R "$SOURCE/examples/cuda-cmake" hello
ok as_user 'module load cuda-driver/12.9; cuda-driver-config run -- sh -c "cmake -S hello -B hello-build && cmake --build hello-build"'
has_code hello-build/hello sm_75 sm_80
ok as_user hello-build/hello
said 'Started with CUDA 12.9.'

ok as_user 'module load cuda-driver/12.9; cuda-driver-config run --arch 8.6 -- make'
built_right plain 12.9
has_code square.o sm_86

ok as_user 'module load cuda-driver/12.9; unset CUDA_DRIVER_CONFIG_FROM; CUDA_HOME=$SITE/cuda/13.2 cuda-driver-config run -- true'
said 'a description of CUDA 12.9' "--from $SITE/cuda-driver/12.9"
prints '' as_user 'module load cuda-driver/12.9; module unload cuda-driver; echo "$CUDA_DRIVER_CONFIG_FROM$PKG_CONFIG_PATH$CMAKE_PREFIX_PATH"'
