# Each short log gives its causes, and gives the same however it was saved.
keep_reports
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
on_path /usr/local/cuda/bin
options --probe never
awk '/^== / { close(file); file = sprintf("%03d", ++count); print substr($0, 4) >file ".wanted"; next } file { print >file ".log" }' "$SOURCE/tests/tools/explain/commands/logs.txt"
escape=$'\033'
edits=('s/$/\r/' "s/error\|warning\|cuda/${escape}[01;31m${escape}[K&${escape}[m/g" 's|^|2026-01-02T03:04:05.1234567Z |' 's/^/      /'
    's/^/#12 3.456 /' 's/^/[rank3]: /' 's/^/[build] 0.345 /' 's/^/ 12: /' 's/^/trainer-1  | /' 's/^/ 50%|#####     |\r/')
for log in *.log; do
    same "$(causes_in "$log")" "$(cat "${log%log}wanted")" "$(cat "$log")"
    ABOUT=$(cat "${log%log}wanted") tool explain - <"$log" >clean || true
    # Each log takes the next three edits, to keep the test quick.
    edits=("${edits[@]:3}" "${edits[@]:0:3}")
    for edit in "${edits[@]:0:3}"; do
        same "$(sed "$edit" "$log" | cuda-driver-config explain --probe never || true)" "$(cat clean)" "$edit"
    done
done

# The lines of another job in between, and a log far longer than the window that is searched.
printf '%s\n' "$(seq -f '[%g/99999] Building CXX object some/file.o' 50000)" '/usr/bin/ld: cannot find -lcuda' '[2/9] Linking other' 'make: *** [all] Error 1' >long.log
same "$(causes_in long.log)" no-link-name:50001
{ seq -f '-- Looking for header %g' 50000 && echo 'cuInit: 803'; } >busy.log
same "$(causes_in busy.log)" kernel-mismatch:50001
{ head -c 3000000 /dev/zero | tr '\000' x && echo && echo 'cuInit: 803'; } >wide.log
same "$(causes_in wide.log)" kernel-mismatch:2
printf 'CUDA driver version is insuf\nficient for CUDA runtime version' | sed 's/./&\x00/g' >powershell.log
same "$(causes_in powershell.log)" driver-too-old:1
same "$(causes_in long.log wide.log long.log)" 'no-link-name:50001 kernel-mismatch:2'
exits 2 tool explain absent.log
exits 2 tool explain "$WORK"
exits 1 tool explain /dev/null
said 'knows of no CUDA set-up problem'

# What is no text is refused, and text stays text after the NULs that a truncated file starts with.
for start in '\037\213\010' '\3757zXZ' 'PK\003\004' '\050\265\057\375' BZh91AY; do
    printf '%b' "${start//\\/\\0}" >packed
    exits 2 tool explain packed
    said 'cannot read packed' compressed
done
exits 2 tool explain "$BUILD/cuda-driver-config"
said 'not text'
head -c 200000 /dev/zero >truncated.log
exits 2 tool explain truncated.log
echo 'cuInit: 803' >>truncated.log
same "$(causes_in truncated.log)" kernel-mismatch:1
{ printf '\377\376' && sed 's/./&\x00/g' <<<'cuInit: 803'; } >marked.log
same "$(causes_in marked.log)" kernel-mismatch:1

# What terminals and other tools leave in a line.
printf '\033(B\033M\033]0;title\033\\CUDA\302\240error\t209 \033\n\033[1\n\033]0;cut\n\342\n' >terminal.log
same "$(causes_in terminal.log)" no-kernel-image:1
printf 'working\r\rstill working\rCannot find nvcc\r' >returns.log
same "$(causes_in returns.log)" needs-settings:1
{ head -c 40000 /dev/zero | tr '\000' x && echo ' cuInit: 803'; } >beyond.log
same "$(causes_in beyond.log)" none:
{ printf 'CUDA driver version is insuf' && head -c 600000 /dev/zero | tr '\000' '\n' && echo 'ficient for CUDA runtime version'; } >apart.log
same "$(causes_in apart.log)" none:

{ printf '\033\000[\000m\033[~\033[\302m\033[\177m' && seq -s ' ' 200 | tr '\n' '\001' && printf '\001%.0s' $(seq 9) && echo 'cuInit: 803'; } >controls.log
same "$(causes_in controls.log)" kernel-mismatch:1
printf '%s CUDA error 209\n' "$(seq -s ' ' 80)" >middling.log
same "$(causes_in middling.log)" no-kernel-image:1

# Only so much is kept of a log with many errors.
for kind in 'a.c:%g:1: error: x' 'RuntimeError: step %g failed' 'make: *** [%g] Error 1'; do
    seq -f "$kind" 20 >many.log
    same "$(causes_in many.log)" "none:$([[ $kind = Runtime* ]] && echo 20 || echo 1)"
done
seq -f 'fatal error: thrust/h%g.h: No such file' 20 >many.log
explains header-missing true many.log
said thrust/h12.h
never_said thrust/h13.h
{ seq -s " " -f 'arch=compute_%g' 70 90 && echo "Unsupported gpu architecture 'compute_35'"; } >many.log
explains architecture-refused true many.log
said ';89;90'

# A line that repeats a message is read once, and a long one is quoted around its message.
{ printf 'a.cu(1): error: x %.0s' $(seq 1500) && echo 'fatal error: curand.h: No such file'; } >repeated.log
same "$(causes_in repeated.log)" header-missing:1
assert grep -q '"text": "[^"]*curand.h' "$WORK/stdout"

# Another log that holds the reason is named.
printf '%s\n' 'ERROR: failed checking for nvcc.' 'Include the log file "ffbuild/config.log" produced by configure.' >configure.log
exits 1 tool explain configure.log /dev/null
said 'configure.log, line 1' 'cuda-driver-config explain ffbuild/config.log'
exits 1 tool explain --json configure.log
said '"other_logs": [ "ffbuild/config.log" ]'

# Nothing of a log reaches a command or drives the terminal.
printf 'Downloading $(touch${IFS}run)-1.tar.gz\nDownloading -e-1.tar.gz\npip-build-env-x\n\033]0;title\007\302\233No module named '"'torch'\n" >hostile.log
explains build-isolation false hostile.log
never_said touch -e-1
said 'the same install command'
ok tool explain hostile.log
refute grep -q $'[\033\007\233]' "$WORK/stdout"
explains build-isolation false 001.log
same "${FIX##* }" fastops==1.2.0
