-include config.mk
CUFLAGS ?= -O3 -std=c++14

all:
	mkdir -p out
	nvcc $(CUFLAGS) -c version.cu
	nvcc $(LDFLAGS) -cudart shared version.o -o out/main
