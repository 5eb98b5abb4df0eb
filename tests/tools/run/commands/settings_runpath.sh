# The run-time path of wheels goes only where it can help.
[[ $COMPILER != *musl* ]] || skip 'needs a compiler that reads LIBRARY_PATH, as musl-gcc does not'
mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
mock_library "$SITE/nvidia/cu13/lib/libcudart.so.13" 'int runtime(void) { return 0; }'
mock_library "$SITE/nvidia/cu13/lib/libOpenCL.so.1" 'void other(void) {}'
echo 'int runtime(void); int main(void) { return runtime(); }' >uses.c
echo 'int main(void) { return 0; }' >plain.c
ok tool run -- cc uses.c -lcudart -o uses
ok env -i ./uses
refute test -e "$(under_run LIBRARY_PATH | sed 's/.*://')/libOpenCL.so"

# What links none of CUDA's libraries is the same file as without us, whatever calls the compiler.
printf '%s\n' 'plain: ; $(CC) $(LDFLAGS) plain.c -lm -o plain' 'static: ; $(CC) $(LDFLAGS) -static-pie plain.c -o static' \
    'uses: uses.o ; $(LD) $(LDFLAGS) -r uses.o -o all.o && $(CC) all.o -lcudart -o uses' >Makefile
cc plain.c -lm -o plain-alone
ok tool run -- make plain
assert cmp plain plain-alone
if cc -static-pie plain.c -o static-alone 2>/dev/null && ./static-alone; then
    ok tool run -- make static
    assert cmp static static-alone
fi
ok tool run -- make -B uses
ok env -i ./uses

# Each way to name the library counts, and another toolkit's library of that name does not.
wheels=$M$SITE/nvidia/cu13/lib
echo "uses.c '-lcudart'" >arguments
for way in 'uses.c -l:libcudart.so.13' "uses.c $wheels/libcudart.so.13" 'uses.c -Xlinker -l -Xlinker cudart' @arguments; do
    # shellcheck disable=SC2086 # a list of flags
    ok tool run -- cc $way -o uses
    same "$(runpath uses)" "$wheels" "$way"
done
mock_library /other/libcudart.so 'int runtime(void) { return 0; }'
ok tool run -- cc uses.c -L"$M/other" -lcudart -o uses
same "$(runpath uses)" ''
LD_RUN_PATH=/mine ok tool run -- cc uses.c -lcudart -o uses
same "$(runpath uses)" "/mine:$wheels"

ok tool run -- cc uses.c -Wl,-rpath,/mine -lcudart -o uses
same "$(runpath uses)" "/mine:$wheels"
echo 'int runtime(void) { return 0; }' | cc -c -xc - -o runtime.o
ar rc "$wheels/libcudart_static.a" runtime.o
ok tool run -- cc uses.c -lcudart_static -o uses
same "$(runpath uses)" ''

# A program that names cuda_home starts for as long as the toolkit is there.
ok cc uses.c -L"$(tool get cuda_home)/lib64" -lcudart -Wl,-rpath,"$(tool get cuda_home)/lib64" -o by-home
ok tool clean
rm -rf "$HOME/.cache"
ok env -i ./by-home

# A folder that also holds a libcuda would hide the driver.
mock_library "$SITE/nvidia/cudnn/lib/libcudnn.so.9" 'int runtime(void) { return 0; }'
mock_empty_file "$SITE/nvidia/cudnn/include/cudnn.h"
mock_file "$SITE/nvidia_cudnn_cu13-9.13.0.dist-info/METADATA"
ok tool run -- cc uses.c -lcudnn -o uses
same "$(runpath uses)" "$M$SITE/nvidia/cudnn/lib"
mock_stub "$SITE/nvidia/cudnn/lib/libcuda.so.1"
ok tool run -- cc uses.c -lcudnn -o uses
same "$(runpath uses)" ''
mock_remove "$SITE/nvidia/cudnn"

# A library that needs the runtime, and does not say where that is, can still be linked to.
echo 'int runtime(void); int through(void) { return runtime(); }' >through.c
ok tool run --portable -- cc -shared -fPIC through.c -lcudart -o libthrough.so
same "$(runpath libthrough.so)" ''
ok tool run -- cc -Druntime=through uses.c -L. -lthrough -o indirect
never_said 'needed by'
fails tool run -- cc -Druntime=absent uses.c -L. -lthrough -o indirect
said absent

# A build folder that was configured under run gives the same results outside it.
project folder "add_executable(uses $WORK/uses.c)" 'target_link_directories(uses PRIVATE $ENV{CUDA_HOME}/lib64)' \
    'target_link_libraries(uses cudart)' "add_executable(plain $WORK/plain.c)" 'install(TARGETS uses plain DESTINATION bin)'
ok tool run -- cmake -S folder -B folder-build -DCMAKE_INSTALL_PREFIX="$WORK/installed"
ok cmake --build folder-build --target install
same "$(runpath installed/bin/uses)" "$wheels"
same "$(runpath installed/bin/plain)" ''
ok env -i installed/bin/uses

# --for alone is for machines that share this one's folders.
snapshot_of node 580.82.07 13.0 H100 >nodes.txt
options --for nodes.txt
value runpath "$M$SITE/nvidia/cu13/lib"
options --portable --for nodes.txt
value runpath ''
ok tool run -- cc uses.c -lcudart -o uses
same "$(runpath uses)" ''

# LDFLAGS is set only for a command that does nothing but set up a folder, with compilers that take it.
options
for name in cmake meson configure; do mock_script "/tools/$name" 'printf %s "$LDFLAGS$CFLAGS$CXXFLAGS" | cut -c 1-6'; done
on_path /tools
cp "$M/tools/configure" .
echo "project('plain', 'c')" >meson.build
for command in 'cmake -B build' 'meson setup build' ./configure; do
    # shellcheck disable=SC2086 # a command line
    prints '-dp -B' tool run -- $command
    prints '-dp -B' tool run -- sh -c "mkdir -p build && $command"
    prints '' tool run -- sh -c "$command && make -v >/dev/null"
    FC=nvfortran prints '' tool run -- sh -c "$command"
done
prints '' tool run -- cmake --build build
prints '' tool run -- meson compile
prints '' tool run -- cmake -DCMAKE_CXX_COMPILER=/sdk/bin/nvc++
prints '' tool run -- ./configure CC=clang
echo ': "${LDFLAGS=-lm}"' >>configure
prints '' tool run -- ./configure
echo "project('plain', 'c', default_options: ['c_link_args=-lm'])" >meson.build
prints '' tool run -- meson setup build
