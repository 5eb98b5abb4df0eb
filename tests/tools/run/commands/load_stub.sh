# --load-stub lets programs start where no driver loads, and changes nothing where one does.
[[ $COMPILER != *musl* ]] || skip 'needs a compiler that reads LIBRARY_PATH, as musl-gcc does not'
mock_default_toolkit 12.4
mock_file /usr/local/cuda/include/nvml.h 'nvmlReturn_t DECLDIR nvmlInit_v2(void);'
echo 'int nvmlInit_v2(void); int main(void) { return nvmlInit_v2(); }' >nvml.c
for stub in "the toolkit's" generated; do
    [ "$stub" != generated ] || mock_remove /usr/local/cuda/lib64/stubs
    ok tool run --load-stub -- sh -c "cc '$SOURCE'/tests/consumer/*.c -lcuda -o program && ./program"
    said 'header=12040 driver=0 init=34' 'programs get a stub'
    refute grep -a loaded-stubs program
    exits 9 tool run --load-stub -- sh -c 'cc nvml.c -lnvidia-ml -o nvml && ./nvml'
done
same "$(under_run LD_LIBRARY_PATH)" ''

# A project whose own scripts call run keeps the stub.
ok tool run --load-stub -- cuda-driver-config run -- ./program
said init=34

project started 'find_library(DRIVER cuda)' 'add_executable(program ${C}/main.c ${C}/report.c)' 'target_link_libraries(program ${DRIVER})'
ok tool run --load-stub -- sh -c 'cmake -S started -B b && cmake --build b && b/program'
said init=34
refute grep -ra loaded-stubs b

exits 2 tool env --load-stub
said 'for run alone'

mock_driver /usr/lib64-nvidia 550.54.15 12.4
mock_kernel 550.54.15 T4
same "$(tool run --load-stub -- env)" "$(tool run -- env)"
ok tool run --load-stub -- ./program
said 'driver=12040 init=0'
