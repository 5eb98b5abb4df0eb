# One build for each. To build fewer, give --variant cuda_release=12.9,13.2.
cuda_release:
  - "12.1"
  - "12.2"
  - "12.4"
  - "12.6"
  - "12.8"
  - "12.9"
  - "13.0"
  - "13.1"
  - "13.2"
