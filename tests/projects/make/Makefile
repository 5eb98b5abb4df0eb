CFLAGS ?= -O2 -std=gnu99
LDFLAGS ?= -lm

all: out/lib/libnccl.so.2
	$(CC) $(CFLAGS) main.c out/lib/libnccl.so.2 -Wl,-rpath,'$$ORIGIN/lib' -L"$(CUDA_HOME)/lib64" -lcudart $(LDFLAGS) -o out/main
	$(CC) $(CFLAGS) main.c nccl.c -L"$(CUDA_HOME)/lib64" -lcudart_static -ldl -lpthread -lrt $(LDFLAGS) -o out/plain-static
	$(CC) $(CFLAGS) plain.c $(LDFLAGS) -o out/plain

out/lib/libnccl.so.2:
	mkdir -p out/lib
	$(CC) $(CFLAGS) -shared -fPIC nccl.c -Wl,-soname,libnccl.so.2 -o $@
