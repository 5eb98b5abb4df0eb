# A failed, interrupted or killed install leaves nothing that counts, and the next one succeeds.
. "$SOURCE/tests/lib/installers.sh"

new_virtualenv() { anew 580.65.06 13.0 A100 && venv_with_stand_in; }
with_wheels() { new_virtualenv && mock_wheels 13.0 cudart; }
own_conda() { anew 550.54.15 12.4 A100 && stand_in "$WORK/bin/micromamba"; }
active_conda() { own_conda && mock_conda "$ENV"; }

wait_for() {
    local patience=3000
    until "$@"; do
        [ $((patience -= 1)) -gt 0 ] || fail "never came: $*"
        sleep 0.01
    done
}

# Starts a run, whose installer stops halfway until ./go exists. Sets RUN.
start_run() {
    rm -f installer go
    halfway 'echo $$ >"$WORK/installer"; until [ -e "$WORK/go" ]; do sleep 0.02; done'
    set -m # or it would ignore Ctrl-C
    cuda-driver-config run --install -- touch was_run >first 2>&1 &
    RUN=$!
    set +m
    wait_for test -s installer
}

recovers() {
    refute test -e was_run
    has_no_nvcc
    said 'with --install'
    # What was there before the install still counts.
    [ "$machine" != with_wheels ] || path_value includedir "$SITE/nvidia/cu13/include"
    rm halfway
    installs
    assert test -e "$(cat cuda_home)/include/curand.h"
    ok tool get nvcc --require nvcc
}

for machine in new_virtualenv with_wheels own_conda active_conda; do
    $machine
    halfway 'echo "No space left on device" >&2; exit 1'
    fails_to_install
    said 'No space left on device' 'failed, with exit status 1'
    [ $machine != own_conda ] || same "$(ls -A "$TOOLKITS")" ''
    recovers

    # A terminal sends Ctrl-C to the whole group.
    for signal in INT TERM KILL; do
        $machine
        start_run
        if [ $signal = INT ]; then kill -INT -- "-$RUN"; else kill -$signal $RUN; fi
        exits $((128 + $(kill -l $signal))) wait $RUN
        all_end installer
        recovers
    done

    $machine
    start_run
    cuda-driver-config run --install -- nvcc --version >second 2>&1 &
    wait_for grep -qs 'waiting for another --install' second
    touch go
    ok wait $RUN
    ok wait $!
    assert grep -q 'Cuda compilation tools' second
    same "$(grep -vc -e --dry-run installs)" 1
    rm was_run second
done

# The fix for an unfinished install finishes it, and a wheel that lacks files is installed again.
for machine in new_virtualenv with_wheels; do
    $machine
    mock_file "$SITE/nvidia_nvvm-13.0.1.dist-info/RECORD" 'pyvenv,sha256=x,1\nnvidia_nvvm-13.0.1.dist-info/RECORD,,'
    mock_file "$SITE/pyvenv"
    # The user has deleted a file of one wheel.
    mock_file "$SITE/nvidia_nccl-2.0.dist-info/RECORD" 'nvidia/deleted,sha256=x,5'
    halfway "mock_file '$M$SITE/nvidia_cuda_nvcc-13.0.1.dist-info/RECORD' 'nvidia/absent,sha256=x,5'; exit 1"
    fails_to_install
    # Meanwhile they install another, and patch it.
    mock_file "$SITE/nvidia_npp-1.0.dist-info/RECORD" 'pyvenv,sha256=x,9\nnvidia_npp-1.0.dist-info/RECORD,,'
    mock_file "$SITE/nvidia_npp-1.0.dist-info/INSTALLER" pip
    # A second failure keeps the mark, though it writes nothing. A word there that we do not know is passed over.
    halfway 'exit 1'
    echo --index-url=x >>"$M$VENV/cuda-driver-config.unfinished"
    echo pip >refuses
    fails_to_install
    refute grep -q -e --index-url installs
    has_no_nvcc
    rm halfway refuses
    options --require nvcc
    fix_works requirement-unmet
    same "$(one_line <constraints)" 'nvidia_nccl==2.0 nvidia_npp==1.0 nvidia_nvvm==13.0.1'
done
options

# A mark that does not say which wheels were there before leads to no removal.
with_wheels
mock_file "$VENV/cuda-driver-config.unfinished" nvcc
mock_file "$SITE/nvidia_nccl-2.0.dist-info/RECORD" 'nvidia/deleted,sha256=x,5'
installs
assert test -e "$M$SITE/nvidia_nccl-2.0.dist-info/RECORD"

# An installer that fails before it writes leaves the environment as it was.
with_wheels
echo pip >refuses
fails_to_install
said '--install has failed'
mock_wheels 13.0 nvcc
ok tool get nvcc --require nvcc
rm refuses

# One that says nothing is wrong, and brings too little, is not started again and again.
new_virtualenv
halfway 'exit 0'
fails_to_install
said 'has not brought all that is needed'
same "$(wc -l <installs)" 1

# Another call has made the toolkit since this one looked.
anew 580.65.06 13.0 A100
stand_in "$WORK/bin/python3"
echo '-m venv' >refuses
fails_to_install
same "$(wc -l <installs)" 1
echo "mock_parts '$TOOLKITS'/cuda-13.0{,/include} 13.0 nvcc cudart $COMMON_PARTS" >meanwhile
sed -i '1i [ "$2" = "import ensurepip" ] || exit' meanwhile
installs
installed_nothing
rm refuses meanwhile

# Where the mark cannot be written, no installer is started.
for machine in new_virtualenv own_conda; do
    $machine
    mkdir -p "$M$VENV/cuda-driver-config.unfinished/x" "$TOOLKITS/.cuda-12.4.unfinished/x"
    fails_to_install
    said 'cannot write'
    installed_nothing
done

own_conda
mkdir "$HOME/.local"
touch "$HOME/.local/share"
fails_to_install
said "cannot make the folder $TOOLKITS"
new_virtualenv
TMPDIR=$WORK/absent fails_to_install
said "cannot make a folder in $WORK/absent"
