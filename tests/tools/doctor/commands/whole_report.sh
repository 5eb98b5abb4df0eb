# Expected files leave out the rows that reports repeat, so here are those rows in their order.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
mock_torch_build 12.4
ok tool doctor --link stub
same "$(sed -nE 's/^((Can|Will) [^?]*[?]|Toolkit|Driver|GPUs|Stub|Build for)  .*/\1/p' "$WORK/stdout")" 'Can I compile kernels?
Can I link to the driver?
Will the driver load?
Will kernels run?
Will PyTorch use the GPU?
Toolkit
Driver
GPUs
Stub
Build for'
