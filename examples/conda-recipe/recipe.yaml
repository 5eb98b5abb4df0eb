# CONDA_OVERRIDE_CUDA=12.9 rattler-build build --recipe recipe.yaml -c ~/channel -c conda-forge
recipe:
  name: devices
  version: 0.1.0

source:
  path: ../library

outputs:
  # What it takes to run. It needs a driver, and no package of CUDA's.
  - package:
      name: libdevices
    build:
      script: build.sh
      files:
        - lib/libdevices.so.*
      dynamic_linking:
        overlinking_behavior: error
        overdepending_behavior: error
        missing_dso_allowlist:
          - libcuda.so.1
    requirements:
      build:
        - ${{ compiler('c') }}
        - ${{ stdlib('c') }}
        - cmake
        - ninja
      host:
        - cuda-driver-description
        - cuda-version ${{ cuda_compiler_version }}.*
      run:
        - __cuda >=12

  # What it takes to build against it.
  - package:
      name: libdevices-dev
    build:
      script: build.sh
      files:
        - include/devices.h
        - lib/libdevices.so
        - lib/cmake/Devices/*
        - lib/pkgconfig/devices.pc
    requirements:
      build:
        - ${{ compiler('c') }}
        - ${{ stdlib('c') }}
        - cmake
        - ninja
      host:
        - cuda-driver-description
        - cuda-version ${{ cuda_compiler_version }}.*
      run:
        - ${{ pin_subpackage('libdevices', exact=True) }}
        - cuda-driver-description
      run_exports:
        - ${{ pin_subpackage('libdevices', upper_bound='x.x') }}
    tests:
      - script: test-consumer.sh
        files:
          source:
            - consumer/
        requirements:
          run:
            - ${{ compiler('c') }}
            - cuda-driver-config
            - pkg-config
