# A path that pkg-config cannot hold stops generate. run goes on without that file, and misses none.
count=0
for root in '/opt/a$b' '/opt/a\b' $'/opt/a\tb' '/opt/ab /'; do
    new_machine "machine$((count += 1))"
    mkdir -p "$M$root/include" "$M/usr/local"
    sed 's/define CUDA_VERSION 0/define CUDA_VERSION 12040/' "$SOURCE/tests/mock/cuda.h" >"$M$root/include/cuda.h"
    ln -s "../..$root" "$M/usr/local/cuda"
    refuses
    said 'pkg-config cannot hold'
    ok tool run -- cuda-driver-config json
    said 'wrote no cuda-driver.pc' '"version": "12.4"'
    never_said stale-settings
done
