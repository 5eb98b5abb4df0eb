# rattler-build build --experimental --recipe packaging/conda-description -c ~/channel -c conda-forge
# That channel holds the program, from packaging/conda. The package needs it only to be built.
context:
  build_number: 0

package:
  name: cuda-driver-description
  version: ${{ load_from_file("../../VERSION") | trim }}

source:
  path: ../../LICENSE

build:
  number: ${{ build_number }}
  string: cuda${{ cuda_release | replace(".", "") }}_${{ build_number }}
  script:
    - cuda-driver-config generate --prefix "${PREFIX}"

requirements:
  build:
    - cuda-driver-config
  host:
    - cuda-version ${{ cuda_release }}.*
    - cuda-cudart-dev # for cuda.h
    - cuda-driver-dev # for the stub
  run:
    - cuda-version ${{ cuda_release }}.*
    - cuda-cudart-dev
    - cuda-driver-dev
  ignore_run_exports:
    from_package:
      - cuda-cudart-dev

tests:
  - script:
      - pkg-config --exact-version=${{ cuda_release }} cuda-driver
      - test -f "$(pkg-config --variable=includedir cuda-driver)/cuda.h"
      - test -f "$(pkg-config --variable=rpath_link_dir cuda-driver)/libcuda.so.1"
    requirements:
      run:
        - pkg-config

about:
  summary: cuda-driver.pc and CMake's CUDADriver package, for the CUDA in this environment
  license: MIT
  license_file: LICENSE
