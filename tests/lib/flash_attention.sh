# flash-attn's own set-up, under a ninja that builds one kernel file and then stops it.
export FLASH_ATTENTION_FORCE_BUILD=TRUE NVCC_THREADS=1
source_of flash-attn==2.8.3.post2 --match-torch --arch 8.0
mkdir one-file
cat >one-file/ninja <<END
#!/bin/sh
[ "\$1" != --version ] || exec "$VIRTUAL_ENV/bin/ninja" --version
object=\$("$VIRTUAL_ENV/bin/ninja" -t targets all | grep -o '^[^:]*flash_fwd_hdim32_fp16_sm80.o')
"$VIRTUAL_ENV/bin/ninja" -v "\$object" && cp "\$object" "$WORK/kernel.o" && "$VIRTUAL_ENV/bin/ninja" -t deps >"$WORK/headers"
exit 1
END
chmod +x one-file/ninja
PATH=$WORK/one-file:$PATH
cd source || exit
fails without_system_cuda cuda-driver-config run --match-torch --arch 8.0 -- python setup.py build_ext
[ -s "$WORK/kernel.o" ] || fail "$(grep -m 5 -i error "$WORK/stdout" "$WORK/stderr")"
said code=sm_80
header_used() { readlink -f "$(grep -m 1 "/$1\$" "$WORK/headers" | tr -d ' ')"; }
