project('differential', 'c', default_options: ['c_args=-DOWN_DEFAULT', 'c_link_args=-lm'])

runtime = declare_dependency(link_args: ['-L' + get_option('cuda') / 'lib64', '-lcudart'])
nccl = shared_library('nccl', 'nccl.c', soversion: '2', install: true)
executable('main', 'main.c', link_with: nccl, dependencies: runtime, install: true, install_rpath: '$ORIGIN/../lib')
executable('plain', 'plain.c', install: true)
