# As people write them, for NVIDIA's installer.
CUDA_HOME ?= /usr/local/cuda

version: version.cu
	$(CUDA_HOME)/bin/nvcc -I$(CUDA_HOME)/include -c version.cu
	g++ version.o $(LDFLAGS) -L$(CUDA_HOME)/lib64 -lcudart -o version
