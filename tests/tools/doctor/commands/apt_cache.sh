# apt-cache tells which packages a fix may name. Its lists are compressed, as in a container.
need apt-cache apt-get gzip
mkdir -p repository apt/{lists/partial,cache,empty}
printf 'Package: %s\nVersion: 1\nArchitecture: all\nFilename: x.deb\n\n' libcusparse-dev-12-4 cuda-toolkit-12-6 |
    gzip >repository/Packages.gz
echo "deb [trusted=yes] copy:$PWD/repository ./" >apt/sources.list
export APT_CONFIG=$PWD/apt/apt.conf
cat >"$APT_CONFIG" <<END
Dir::Etc "$PWD/apt"; Dir::Etc::Parts "empty"; Dir::Etc::SourceParts "empty"; Dir::Etc::PreferencesParts "empty";
Dir::State::Lists "$PWD/apt/lists"; Dir::State::Status "/dev/null"; Dir::Cache "$PWD/apt/cache";
Acquire::GzipIndexes "true"; APT::Sandbox::User "root";
END
ok apt-get update
refute compgen -G 'apt/lists/*_Packages'

mock_default_toolkit 12.4
mock_remove /usr/local/cuda/include/cusparse.h
exits 1 tool generate --prefix "$P" --require-header cusparse.h
said 'apt install libcusparse-dev-12-4'
exits 1 tool generate --prefix "$P" --cuda 12.6
said 'apt install cuda-toolkit-12-6'
exits 1 tool generate --prefix "$P" --cuda 12.8
said 'Get the runfile of CUDA 12.8'

# Where nothing is refused, only doctor asks. The stored fixes go by whether NVIDIA's repository is set up.
apt_has libcusparse-dev-12-4
mock_remove /usr/local/cuda/bin/nvcc
ok tool generate --prefix "$P"
assert grep -rq 'apt install cuda-nvcc-12-4' "$P"
ok tool run -- sh -c :
ok tool run --from "$P" -- sh -c :
ok tool get version
# Nothing is run for another system's files.
exits 1 tool generate --prefix "$P" --root "$M" --cuda 12.6
refute grep -qs apt-cache "$M/calls"
tool doctor >/dev/null || true
assert grep -q apt-cache "$M/calls"
