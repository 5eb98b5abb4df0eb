# A fix builds the package that failed, with the installer that was building it.
keep_reports
mock_default_toolkit 13.0
mock_torch_build 13.0
isolated="File \"/tmp/pip-build-env-a1/build_meta.py\"\nModuleNotFoundError: No module named 'torch'"
failed="error: subprocess-exited-with-error\n$isolated"
by_uv="The build backend returned an error\nModuleNotFoundError: No module named 'torch'"
while IFS='|' read -r command log; do
    printf '%b\n' "$log" >log
    explains build-isolation true
    same "${FIX//\'/}" "cuda-driver-config run --match-torch -- $command"
done <<END
pip install --no-build-isolation fast-ops==1.2|Using cached other-3.tar.gz (1 kB)\nDownloading https://host/a/fast_ops-1.2.tar.gz (2 kB)\n$failed
pip install --no-build-isolation git+https://host/me/ops.git@v2|Downloading other-3.tar.gz\nCollecting git+https://host/me/ops.git@v2\n$failed
pip install --no-build-isolation git+https://host/me/ops|Collecting fastops@ git+https://host/me/ops (from -r needs.txt (line 1))\n$failed
pip install --no-build-isolation /src/ops|Processing /src/ops\nProcessing /wheels/setuptools-80-py3-none-any.whl\n$failed\nDownloading later-1.tar.gz
pip install --no-build-isolation -e /src/ops|Obtaining file:///src/ops\n$failed
pip install --no-build-isolation -e D:/src/ops|Obtaining file:///D:/src/ops\n$failed
pip install --no-build-isolation first==1|Downloading first-1.tar.gz\nProcessing ./src\nBuilding wheel for first (setup.py)\n$failed\nBuilding wheel for second (setup.py)
pip install --no-build-isolation ./src|Processing ./src\nDownloading first-1.tar.gz\nBuilding wheel for second (setup.py)\n$failed
pip install --no-build-isolation /1/ops|Downloading odd.tar.gz\nDownloading odd-1.tar.gz.asc\nProcessing /1/ops\n$failed\nFailed building wheel for ops\nSuccessfully built opsx ops-a
pip install --no-build-isolation fastops|$isolated\nERROR: Failed building wheel for fastops
uv pip install --no-build-isolation fastops==1.2|x Failed to build \`fastops==1.2\`\n$by_uv
uv pip install --no-build-isolation /src/ops|x Failed to build \`fastops @ file:///src/ops\`\n$by_uv
END

# A path that would be cut short, or a URL whose password pip has hidden, is not repeated.
for source in 'Processing /my src/ops' 'Collecting git+https://me:****@host/ops' "Processing /$(printf 'x%.0s' $(seq 300))"; do
    printf '%b\n' "$source\n$failed" >log
    explains build-isolation true
    said 'the same install command'
done

printf '%b\n' "x Failed to build \`fastops==1.2\`\n$by_uv\nhelp: \`fastops\` was included because \`app\` depends on it" >log
explains build-isolation true
said '[tool.uv.extra-build-dependencies]' 'fastops = [{'
mock_empty_file /src/app/uv.lock
printf '%b\n' "x Failed to build \`app @ file://$M/src/app\`\n$by_uv" >log
explains build-isolation true
said 'uv sync'
printf '%s\n' 'Installed 2 packages in 3ms' ' + numpy==2.0' ' + app==0.1' >>log
same "$(causes_in log)" none:

printf '%b\n' "Creating virtual environment at: .venv\n$by_uv\nerror: subprocess-exited-with-error\nSuccessfully built x" >log
explains build-isolation true
said 'the same install command'

# run corrects the flags of a PyTorch extension.
# corrected CODE CONFIRMED ERROR
corrected() {
    printf '%s\n' 'Processing /src/ops' 'nvcc -DTORCH_EXTENSION_NAME=ops -c ops.cu' "$3" >log
    explains "$1" "$2"
    same "$FIX" 'cuda-driver-config run --match-torch -- pip install --no-build-isolation /src/ops'
}
corrected architecture-refused true "nvcc fatal : Unsupported gpu architecture 'compute_70'"
corrected language-standard false 'ATen.h:4:2: error: #error C++20 or later compatible compiler is required'
