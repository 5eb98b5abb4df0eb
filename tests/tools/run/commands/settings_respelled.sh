# What we understand and its readers would not is respelled.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 RTX3090
for row in 'CUDAARCHS|8.6|86-real' 'TORCH_CUDA_ARCH_LIST|86|8.6+PTX' 'CUDA_COMPUTE_CAP|sm_86|86'; do
    IFS='|' read -r name typed right <<<"$row"
    export "$name=$typed"
    findings bad-variable:warning
    same "$(under_run "$name")" "$right"
    fix_works bad-variable
    unset "$name"
done
FLASH_ATTN_CUDA_ARCHS=90 ok tool run --arch 7.5 -- sh -c :
said 'FLASH_ATTN_CUDA_ARCHS stays 90'
node login - - - >nodes.txt
FLASH_ATTN_CUDA_ARCHS=90 prints 90 tool run --for nodes.txt -- sh -c 'echo "$FLASH_ATTN_CUDA_ARCHS"'
never_said 'builds for none'
mock_default_toolkit 12.9
options --arch 10.1
same "$(under_run FLASH_ATTN_CUDA_ARCHS)" 110
options
mock_torch "'12.9'"
for row in 'TORCH_CUDA_ARCH_LIST|10.0f|10.0' 'TORCH_CUDA_ARCH_LIST|native|8.6+PTX' 'CUDA_COMPUTE_CAP|90a|90'; do
    IFS='|' read -r name typed right <<<"$row"
    same "$(export "$name=$typed" && under_run "$name")" "$right"
done
mock_file "$SITE/torch/version.py" "__version__ = '2.9.0+cu129'\ncuda = '12.9'"
same "$(TORCH_CUDA_ARCH_LIST=native under_run TORCH_CUDA_ARCH_LIST)" native
