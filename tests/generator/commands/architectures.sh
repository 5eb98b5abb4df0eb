# Every spelling in, and every format out.
mock_default_toolkit 12.9
while IFS='|' read -r spelled cmake torch lowest; do
    for variable in CUDAARCHS TORCH_CUDA_ARCH_LIST CUDA_COMPUTE_CAP; do
        prints "$cmake" env "$variable=$spelled" cuda-driver-config get architectures
    done
    prints "$torch" cuda-driver-config get torch_arch_list --arch "$spelled"
    prints "$lowest" cuda-driver-config get compute_cap --arch "$spelled"
done <<'END'
8.6|86-real|8.6|86
SM_86|86-real|8.6|86
86-real|86-real|8.6|86
86|86|8.6+PTX|86
"8.6+ptx"|86|8.6+PTX|86
86-virtual|86-virtual|8.6+PTX|86
compute_86|86-virtual|8.6+PTX|86
sm_86 compute_86|86|8.6+PTX|86
9.0a|90a-real|9.0a|90
sm_90a|90a-real|9.0a|90
10.0f|100f-real|10.0|100
100f-real,100-virtual|100f-real;100-virtual|10.0+PTX|100
120-virtual; 120a-real 7.5,7.5|75-real;120a-real;120-virtual|7.5;12.0a;12.0+PTX|75
Ampere;Hopper|80-real;86;90|8.0;8.6+PTX;9.0+PTX|80
Blackwell+Tegra|101-real|10.1|101
ALL-MAJOR|50-real;60-real;70-real;80-real;90-real;100-real;120|5.0;6.0;7.0;8.0;9.0;10.0;12.0+PTX|50
END

options --arch 8.0,90a,120-virtual
value nvcc_gencode '-gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90a,code=sm_90a -gencode=arch=compute_90a,code=compute_90a -gencode=arch=compute_120,code=compute_120'
for unmet in 3.5 8.6a 9.0f 9.9 8.8a 10.0f,10.0 native; do
    options --arch $unmet
    refuses
    said requirement-unmet
done

mock_default_toolkit 12.8
options --arch blackwell
value architectures '100-real;120'
options --arch 12.1
value version 12.9

mock_installed_driver 570.124.06 12.8 T4
options --arch native,9.0
value architectures '75;90-real'
options
export CUDAARCHS=80 TORCH_CUDA_ARCH_LIST=9.0
value architectures 80
value architectures_source environment

unset CUDAARCHS TORCH_CUDA_ARCH_LIST
prints '80;90' tool get architectures --arch 80 --arch 90
assert grep -q '70-real;72-real' <<<"$(tool get architectures --arch all)"
mock_default_toolkit 13.4
prints 107 tool get architectures --arch Rubin
assert grep -q '87-real;88-real' <<<"$(tool get architectures --arch all)"
