# After the fix for a driver that is older than the wheels, NVRTC writes PTX that this driver knows.
need_tools python
full_path
mock_installed_driver 535.104.05 12.2 A100
ok "$TOOLS/python/bin/python" -m venv venv
export VIRTUAL_ENV=$WORK/venv
ok venv/bin/pip install nvidia-cuda-{runtime,nvrtc}-cu12==12.9.*
cat >ptx.py <<'END'
import ctypes, sys

nvrtc = ctypes.CDLL(sys.argv[1])
program, ptx = ctypes.c_void_p(), ctypes.create_string_buffer(10000)
nvrtc.nvrtcCreateProgram(ctypes.byref(program), b"__global__ void k() {}", None, 0, None, None)
nvrtc.nvrtcCompileProgram(program, 0, None)
nvrtc.nvrtcGetPTX(program, ptx)
print(ptx.value.decode())
END
writes_ptx() {
    local folder
    folder=$(echo "$VIRTUAL_ENV"/lib/*/site-packages/nvidia/cuda_nvrtc/lib)
    LD_LIBRARY_PATH=$folder ok venv/bin/python ptx.py libnvrtc.so.12
    said ".version $1"
}
writes_ptx 8.8
fix_works ptx-unsupported
writes_ptx 8.2
