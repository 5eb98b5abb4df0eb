# The README's failure, its repair, and its commands, in a fresh copy of the source.
real_toolkit 12.9
need_cxx
clone_source
full_path
cp -R "$SOURCE"/{examples,CMakePresets.json} clone
cd clone || exit
cmake_is_at_least 3.25 || skip "needs CMake 3.25"
follows README.md
assert test -s build/prefix/lib/pkgconfig/cuda-driver.pc
for program in ./a.out build/example/list-devices; do
    ok with_real_driver $program
    assert grep -qi device "$WORK/stdout"
done

mapfile -t typed < <(sed -n 's/^\$ //p' README.md)
same ${#typed[@]} 3
fails bash -c "${typed[0]}"
ok bash -c "${typed[1]}"
said 'Can I link to the driver? Yes' 'cuda-driver-config run -- COMMAND'
prints linked bash -c "${typed[2]}"
