# Steering a toolkit must not bring in the other programs and headers that lie beside it.
mock_toolkit "$ENV" 11.8 flat
mock_conda "$ENV"
mock_script "$ENV/bin/python" 'echo from conda'
mock_file "$ENV/include/stdio.h" '#error from conda'
mock_script /mine/python 'echo mine'
on_path /mine
prints mine tool run -- python
ok tool run -- nvcc --version
said 'release 11.8'
ok tool run -- cc "$SOURCE"/tests/consumer/*.c -lcuda -o plain
built_right plain 11.8

unset CONDA_PREFIX
mock_toolkit /usr 12.0 debian
mock_script /usr/bin/python 'echo system'
prints mine tool run -- python
ok tool run -- nvcc --version
said 'release 12.0'

# A toolkit without nvcc does not take away the one that builds were using.
mock_headers "/headers-only/include" 12.6
ok tool run --toolkit "$M/headers-only" -- env
said 'CUDA_HOME is left alone'
never_said CUDA_HOME=
