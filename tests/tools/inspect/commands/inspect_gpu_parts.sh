# Which files of an environment must have code for the GPU.
keep_reports
for capability in 86 90; do "$BUILD/tests/fatbin" code $capability 1 7 >$capability.fatbin; done
cp 90.fatbin 90a.fatbin
printf '\020' | dd of=90a.fatbin bs=1 seek=58 conv=notrunc 2>/dev/null
cat 86.fatbin 90.fatbin >mixed.fatbin
"$BUILD/tests/fatbin" ptx 80 8 5 >ptx.fatbin
site=$M/site-packages

# has FILE CODE LIBRARY...: a file with that GPU code, or with "none". A module is named m.so.
has() {
    local source='int PyInit_m;'
    [ "$2" = none ] || source+="__asm__(\".section .nv_fatbin,\\\"a\\\"\\n.incbin \\\"$2.fatbin\\\"\");"
    mock_library "/site-packages/$1" "$source" "${@:3}"
}
judged() { inspects "$@" -- "$site" --arch 8.6; }

# A library for a few GPUs is excused if its package serves this one, and an ordinary one is not.
has pack/libpart.so 90a
has pack/m.so 86 "$site/pack/libpart.so"
judged no-kernel-image:note
inspects no-kernel-image:error -- "$site/pack/libpart.so" --arch 8.6
has pack/libpart.so 90
judged no-kernel-image:error
has pack/libpart.so 90a
has pack/m.so none "$site/pack/libpart.so"
judged no-kernel-image:error

# So is one that nothing needs, and one of several builds.
has pack/libpart.so 90
has pack/m.so 86
judged no-kernel-image:note
has pack/libpart2.so 86
has pack/m.so none "$site/pack/libpart.so" "$site/pack/libpart2.so"
judged no-kernel-image:note

# Of a package that has nothing for the GPU, the nearest library is to blame.
rm -r "$site"
snapshot_of old 550.54.15 12.4 RTX3090 >old.txt
has pack/libfar.so 90
has pack/libnear.so ptx
inspects ptx-too-new:error no-kernel-image:note -- "$site" --for old.txt
has pack/libfar.so 90a
has pack/m.so none "$site/pack/libfar.so"
inspects ptx-too-new:error no-kernel-image:error -- "$site" --for old.txt

# A library of NVIDIA's for a few GPUs has no package to excuse it.
rm -r "$site"
has nvidia/cublas/libpart.so 90a
has pack/m.so none "$site/nvidia/cublas/libpart.so"
judged no-kernel-image:error

# Another package's library is excused by a user that has code for the GPU.
rm -r "$site"
has other/libother.so 90
has pack/m.so 86 "$site/other/libother.so"
judged no-kernel-image:note
has pack/m.so none "$site/other/libother.so"
judged no-kernel-image:error
has pack/m.so 90 "$site/other/libother.so"
judged no-kernel-image:error
said 'with 1 more file'

# Nothing excuses a runtime that is too new for the driver.
has other/libcudart.so.13 none
has other/libother.so 90 "$site/other/libcudart.so.13"
has pack/m.so 86 "$site/other/libother.so"
inspects driver-too-old:error -- "$site" --for old.txt

# That only some kernels serve is told of the user's own files alone.
rm -r "$site"
has pack/m.so mixed
judged
inspects no-kernel-image:note -- "$site/pack/m.so" --arch 8.6
said 'some of its kernels lack it'

# NVIDIA's own library cannot be built again.
has libcublas.so.12 90
inspects no-kernel-image:error -- "$site/libcublas.so.12" --arch 8.6
said "NVIDIA's own library"

# Nodes that fare alike are one finding, and a node with two kinds of GPU is named once.
{ snapshot_of one 550.54.15 12.4 T4 A100 && snapshot_of two 535.104.05 12.2 T4; } >nodes.txt
"$BUILD/tests/fatbin" ptx 75 9 0 >new.fatbin
inspects driver-too-old:error -- new.fatbin --for nodes.txt
said 'one, two.'

# Of two entries that are too new for the driver, the fix names the nearer.
for minors in 7:5 5:7; do
    { "$BUILD/tests/fatbin" ptx 75 8 ${minors%:*} && "$BUILD/tests/fatbin" ptx 80 8 ${minors#*:}; } >both.fatbin
    inspects ptx-too-new:error -- both.fatbin --for old.txt
    said 'driver for CUDA 12.5'
done
cp 86.fatbin packed.fatbin
printf '\200' | dd of=packed.fatbin bs=1 seek=57 conv=notrunc 2>/dev/null
snapshot_of older 535.104.05 12.2 RTX3090 >older.txt
inspects driver-too-old:error -- packed.fatbin --for older.txt
said --compress-mode

# The driver links relocatable code anew, if each of its parts has code for the GPU.
with_relocatable() {
    cat "$@" >parts.fatbin
    mock_library /linked.so '__asm__(".section .nv_fatbin,\"a\"\n.incbin \"90.fatbin\"\n.section __nv_relfatbin,\"a\"\n.incbin \"parts.fatbin\"");'
}
"$BUILD/tests/fatbin" ptx 75 8 0 >75.fatbin
cp 86.fatbin lto.fatbin
printf '\010' | dd of=lto.fatbin bs=1 seek=16 conv=notrunc 2>/dev/null
with_relocatable 75.fatbin 86.fatbin
inspects -- "$M/linked.so" --arch 8.6
for other in 90 lto; do
    with_relocatable 75.fatbin $other.fatbin
    inspects no-kernel-image:error -- "$M/linked.so" --arch 8.6
done

# A part that cannot be read is not known to lack the GPU.
cat 86.fatbin lto.fatbin >partly.fatbin
inspects -- partly.fatbin --arch 8.6

# A runtime that is linked in is known by its strings, and looked for only where it could matter.
mock_library /site-packages/pack/m.so 'int PyInit_m; const char words[] = "CUDA driver version is insufficient for CUDA runtime version cuMemGetDefaultMemPool";'
inspects driver-too-old:error no-gpu-code:warning -- "$site/pack/m.so" --for old.txt

# A library that has no kernel does not answer for its package's, though it runs everywhere.
rm -r "$site"
has other/libcudart.so.12 none
has pack/libhost.so none "$site/other/libcudart.so.12"
has pack/libpart.so 90
inspects no-kernel-image:error -- "$site" --arch 8.6
# NVIDIA's packages, and files that lie loose, do not stand or fall by a library that nothing needs.
rm -r "$site"
has nvidia/cublas/libpart.so 90
has libloose.so 90
judged no-kernel-image:note

# A newer driver library that is here already is the fix for a runtime that is too new.
mock_installed_driver 535.161.08 12.2 A100
mock_driver /usr/local/cuda-13.0/compat 580.82.07 13.0 noted
inspects driver-too-old:error -- new.fatbin
said "LD_LIBRARY_PATH=$M/usr/local/cuda-13.0/compat"
