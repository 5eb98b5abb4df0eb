# A folder holds more than libraries. What is passed over there is judged where it is named.
keep_reports
mock_library /good.so 'void run(void) {}'
only() { rm -rf "$M/folder" && mkdir "$M/folder" && cat >"$M/folder/$1"; }
passed_over() {
    inspects -- "$M/folder"
    said '"files": []'
}

only libscript.so <<<'INPUT(libother.so.1)'
ln -s nowhere "$M/folder/libgone.so"
passed_over
only libsparc.so <"$M/good.so"
patch_byte /folder/libsparc.so 18 '\053'
passed_over
only kernel.cubin <"$M/good.so"
patch_byte /folder/kernel.cubin 18 '\0276'
passed_over
inspects unreadable-file:note -- "$M/folder/kernel.cubin" --arch 8.0
said 'GPU code of a kind'

only libother.so <"$M/good.so"
make_for "$OTHER" /folder/libother.so
inspects unreadable-file:warning -- "$M/folder"
for name in libtext.so windows.dll; do
    only $name <<<MZ
    inspects unreadable-file:warning -- "$M/folder"
done
mv "$M/folder/windows.dll" program
inspects unreadable-file:error -- program

cc -c -xc - -o code.o <<<'int value;'
ar rc libcode.a code.o
inspects -- code.o libcode.a
inspects no-gpu-code:warning -- code.o --arch 8.0
only libother.a <libcode.a
inspects no-gpu-code:warning -- "$M/folder" --arch 8.0
inspects no-gpu-code:warning -- "$M/good.so" --arch 8.0
cc -nostdlib -pie -fPIC -xc - -Wl,--no-dynamic-linker -o m.abi3.so <<<'void _start(void) {}'
inspects unreadable-file:error -- m.abi3.so
said 'is no shared library'
cp libcode.a m.abi3.so
inspects unreadable-file:error -- m.abi3.so
said 'is no shared library'
only m.abi3.so <"$M/good.so"
make_32_bit /folder/m.abi3.so
inspects unreadable-file:warning -- "$M/folder/m.abi3.so"
said 'is 32-bit'

# A wheel among a package's files is its data, and a folder is no wheel whatever its name.
mock_file /site-packages/pack/data.whl 'not a zip file'
inspects -- "$M/site-packages"
mkdir folder.whl
cp "$M/good.so" folder.whl
inspects -- folder.whl
said '"load": "yes"'

# With no GPU to hold them against, or no kernel to hold, there is no answer.
"$BUILD/tests/fatbin" code 80 1 7 >code.fatbin
inspects -- code.fatbin --portable
said '"run": "unknown"'
node login - - - >nodes.txt
inspects -- code.fatbin "$M/good.so" --for nodes.txt
never_said '"run": "yes"'
inspects -- code.fatbin --arch native
never_said '"run": "yes"'
mock_library /libcublas.so.12 'int gemm;'
inspects no-gpu-code:warning -- "$M/libcublas.so.12" --arch 8.0
said '"run": "unknown"'
