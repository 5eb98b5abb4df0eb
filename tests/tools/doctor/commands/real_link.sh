# The answer on linking is that of the user's own compiler.
mock_default_toolkit 12.4
on_path /usr/local/cuda/bin
has() { tool json --probe always | grep -q "\"$1\""; }
assert has no-link-name

mock_stub /project/stubs/libcuda.so
(cd "$M/project" && LIBRARY_PATH=stubs refute has no-link-name)

options --require gpu
findings requirement-unmet:error
verdicts link=yes
options

mock_installed_driver 550.54.15 12.4 A100
mock_remove "$LIB/libcuda.so"
mock_file "$LIB/libcuda.so" "INPUT($M$LIB/libcuda.so.1)"
healthy
assert reads_as_healthy

# A driver that this linker cannot use, though its header is sound.
printf '#!/bin/sh\ncase "$*" in *-lcuda*) echo "ld: error: unknown relocation" && exit 1 ;; esac\nexec %s "$@"\n' "$WORK/real-cc" >failing-cc
chmod +x failing-cc
mv bin/cc real-cc
cp failing-cc bin/cc
findings link-failed:warning
verdicts link=no
leads_with link-failed

printf '#!/bin/sh\nexec sleep 600\n' >bin/cc
options --timeout 0.3
verdicts link=unknown
options
printf '#!/bin/sh\necho "cannot find crt1.o" && exit 1\n' >bin/cc
verdicts link=unknown
rm bin/cc bin/gcc
verdicts link=unknown
