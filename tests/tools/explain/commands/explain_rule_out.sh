# Where a log shows no cause, the findings that would break its kind of build or program follow it.
keep_reports
# rules_out CODES LINE...
rules_out() {
    printf '%s\n' "${@:2}" >log
    exits 1 tool explain log
    exits 1 tool explain --json log
    said '"causes": []'
    same "$(sed -n 's/.*{"code": "\([a-z-]*\)", "level".*/\1/p' "$WORK/stdout" | one_line)" "$1"
}
rules_out 'no-link-library no-headers' 'Building with CUDA' 'make: *** [all] Error 1'

rules_out 'no-driver no-gpu' 'RuntimeError: CUDA error: unknown error'

mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
rules_out needs-settings 'Building with CUDA' 'make: *** [all] Error 1'
rules_out '' 'Building with CUDA' 'Successfully built ops'
rules_out '' '/home/me/CUDA/cuda/main.c:3:1: error: unknown type name' 'make: *** [all] Error 1'
rules_out '' 'RuntimeError: CUDA error: unknown error'
export CUDA_VISIBLE_DEVICES=7
rules_out gpus-hidden 'RuntimeError: CUDA error: unknown error'
exits 1 tool explain --json log log
same "$(grep -c gpus-hidden "$WORK/stdout")" 1
rules_out '' 'RuntimeError: CUDA error: out of memory'
rules_out needs-settings 'Building with CUDA' 'make: *** [all] Error 1'
unset CUDA_VISIBLE_DEVICES

mock_remove /usr/local/cuda-12.4/bin/nvcc
rules_out incomplete-toolkit 'Building with CUDA' 'make: *** [all] Error 1'
mock_nvcc /usr/local/cuda-12.4 12.4

none=('error: subprocess-exited-with-error' "TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'")
rules_out '' "${none[@]}"
mock_torch_build 11.8
rules_out 'torch-mismatch needs-settings' "${none[@]}"
rules_out needs-settings 'Building with CUDA' 'make: *** [all] Error 1'
mock_torch_build 12.1 # a minor mismatch only warns
rules_out needs-settings "${none[@]}"
mock_torch_build 13.0
rules_out needs-settings "${none[@]}"
rules_out torch-needs-newer-driver 'File "/site/torch/cuda/__init__.py", line 3' 'RuntimeError: something else'
