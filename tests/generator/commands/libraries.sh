# Which libraries a description has, and what becomes of their .pc files.
. "$SOURCE/tests/lib/mock_libraries.sh"
pc_files() { (cd "$P/lib/pkgconfig" && LC_ALL=C ls) | one_line; }
old=/usr/local/cuda-12.4 new=/usr/local/cuda-12.9
mock_default_toolkit 12.4
add_nvrtc $old
mock_toolkit $new 12.9

# A library needs its header and its file. This toolkit has cublas_v2.h alone.
ok tool generate --prefix "$P"
same "$(pc_files)" 'cuda-12.4.pc cuda-driver.pc cuda.pc nvrtc-12.4.pc nvrtc.pc'
refuses_to_require() {
    exits 1 tool generate --prefix "$WORK/refused" --require "$1"
    said "${@:2}"
    refute test -e "$WORK/refused"
}
refuses_to_require cublas 'cuBLAS needs nv/target' 'cuda-cccl-12-4'
mock_empty_file $old/include/nv/target
refuses_to_require cublas 'cuBLAS needs libcublas.so' 'libcublas-dev-12-4'
refuses_to_require cufft cufft.h
exits 2 tool generate --prefix "$P" --require cudnn
said nvrtc cupti

# A requirement takes part in choosing the toolkit, and a description is tested against it.
for root in $old $new; do mock_empty_file "$root/include/cuda_runtime_api.h"; done
mock_empty_file $new/lib64/libcudart_static.a
prints 12.9 tool get version --require cudart_static
prints 12.4 tool get version --require NVRTC
prints 12.4 tool get version --from "$P" --require nvrtc
exits 1 tool get version --from "$P" --require cudart_static
said 'no cudart_static'

# The files of an earlier release go, and so do those of a library that was removed.
add_nvrtc $new
ok tool generate --prefix "$P" --cuda 12.9
same "$(pc_files)" 'cuda-12.9.pc cuda-driver.pc cuda.pc cudart_static-12.9.pc cudart_static.pc nvrtc-12.9.pc nvrtc.pc'
mock_remove $new/lib64/libcudart_static.a
ok tool generate --prefix "$P" --cuda 12.9
same "$(pc_files)" 'cuda-12.9.pc cuda-driver.pc cuda.pc nvrtc-12.9.pc nvrtc.pc'

# Other people's files stay, whether or not ours would have their names. So does a link to one of ours.
for name in nvrtc cudart cuda-11.8; do echo 'Name: theirs' >"$P/lib/pkgconfig/$name.pc"; done
ln -sf cuda-driver.pc "$P/lib/pkgconfig/cuda.pc"
theirs_are_intact() {
    for name in nvrtc cudart cuda-11.8; do prints 'Name: theirs' cat "$P/lib/pkgconfig/$name.pc"; done
    assert test -L "$P/lib/pkgconfig/cuda.pc"
}
ok tool generate --prefix "$P"
said 'kept cuda.pc, nvrtc.pc in'
theirs_are_intact
assert test -s "$P/lib/pkgconfig/nvrtc-12.4.pc"
ok tool clean --prefix "$P"
theirs_are_intact
same "$(pc_files)" 'cuda-11.8.pc cuda.pc cudart.pc nvrtc.pc'

# The runtime's header includes some that come with the compiler.
mock_remove $new $old/include/crt
mock_empty_file $old/lib64/libcudart.so
refuses_to_require cudart 'needs crt/host_config.h' cuda-crt-12-4
