lib_LTLIBRARIES = libnccl.la
libnccl_la_SOURCES = nccl.c
libnccl_la_LDFLAGS = -version-info 2

bin_PROGRAMS = main plain
main_SOURCES = main.c
main_LDADD = libnccl.la -L$(CUDA_HOME)/lib64 -lcudart
plain_SOURCES = plain.c
