# An error is read by what it is about, whoever worded it, and other errors are not blamed on CUDA.
keep_reports
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
on_path /usr/local/cuda/bin
mock_script /opt/bin/cmake 'echo cmake version 3.25.1'
on_path /opt/bin
options --probe never
wrong=
while IFS='|' read -r wanted log; do
    printf '%b\n' "$log" >log
    tool explain log >report || true
    got=$(tr '\n' ' ' <report | sed -n 's/.* \[\([a-z-]*\)\]   Fix: .*/\1/p')
    if grep -q 'knows of no' report; then got=none; fi
    [ "$got" = "$wanted" ] || wrong+="$got, not $wanted: $log"$'\n'
done < <(grep '^[a-z-]*|' "$SOURCE/tests/tools/explain/commands/wordings.txt")
same "$wrong" ''
