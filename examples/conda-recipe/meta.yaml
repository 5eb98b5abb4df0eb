# CONDA_OVERRIDE_CUDA=12.9 conda build . -c ~/channel -c conda-forge
package:
  name: devices
  version: 0.1.0

source:
  path: ../library

requirements:
  build:
    - {{ compiler('c') }}
    - {{ stdlib('c') }}
    - cmake
    - ninja
  host:
    - cuda-driver-description
    - cuda-version {{ cuda_compiler_version }}

outputs:
  # What it takes to run. It needs a driver, and no package of CUDA's.
  - name: libdevices
    files:
      - lib/libdevices.so.*
    build:
      missing_dso_whitelist:
        - "*/libcuda.so.1"
    requirements:
      build:
        - {{ stdlib('c') }}
      run:
        - __cuda >=12

  # What it takes to build against it.
  - name: libdevices-dev
    files:
      - include/devices.h
      - lib/libdevices.so
      - lib/cmake/Devices
      - lib/pkgconfig/devices.pc
    build:
      run_exports:
        - {{ pin_subpackage('libdevices', max_pin='x.x') }}
    requirements:
      run:
        - {{ pin_subpackage('libdevices', exact=True) }}
        - cuda-driver-description
    test:
      script: test-consumer.sh
      source_files:
        - consumer
      requires:
        - {{ compiler('c') }}
        - cuda-driver-config
        - pkg-config
