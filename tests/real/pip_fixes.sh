# The fixes that use pip are carried out, and the result compiles cuda_fp16.h and CUB.
need_tools python
need g++
full_path
for installed in 'nvidia-cuda-runtime==13.0.*' '' 'nvidia-cuda-runtime==13.4.*'; do
    rm -rf "$M/venv"
    ok "$TOOLS/python/bin/python" -m venv "$M/venv"
    [ -z "$installed" ] || ok "$M/venv/bin/pip" install "$installed"
    export VIRTUAL_ENV="$M/venv" PATH="$M/venv/bin:$PATH"
    offer gcc
    if [[ $installed == *13.4* ]]; then
        options --require-header thrust/sort.h
        fix_works header-missing
    fi
    options --require nvcc --timeout 100
    compiler_fix_works requirement-unmet
    [ -z "$installed" ] || value version "$(echo "$installed" | grep -o '13[.][0-9]')"
    verdicts compile=yes
    compiles_cub
done
