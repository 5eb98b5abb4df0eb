# Versions, keys and prefixes as people type them.
mock_default_toolkit 12.4
for row in 12:0 12.4:0 12.4.1:0 12.x:0 cu124:0 cu126:1 v12.4:0 CUDA-12.4:0 '==12.4:0' '>= 11.8, < 13:0' '<=12:0' '>11:0' '"12":0' \
    11:1 12.1:1 '>12:1' '<12.4:1' '>=12.10:1'; do
    exits "${row##*:}" cuda-driver-config get version --cuda "${row%:*}"
done
for requirement in headers:0 nvcc:0 installed-driver:1 gpu:1; do
    exits "${requirement#*:}" cuda-driver-config get version --require "${requirement%:*}"
done
prints 12040 cuda-driver-config get API-Version
prints 12.4 cuda-driver-config get version --prefix "$P"
refute test -e "$P"

mock_venv
ok cuda-driver-config generate
assert test -f "$VIRTUAL_ENV/lib/pkgconfig/cuda-driver.pc"
unset VIRTUAL_ENV
ok cuda-driver-config generate --prefix=~/typed/
assert test -f "$HOME/typed/lib/pkgconfig/cuda-driver.pc"

ok tool get version --require-header 'cusparse.h,<cublas_v2.h>'
ok tool get version --require-header '<>'
said 'names no header'
ok tool snapshot --from /nowhere
said 'snapshot has no use for --from'
