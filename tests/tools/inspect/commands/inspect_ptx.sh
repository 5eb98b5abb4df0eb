# PTX runs on a driver of its own release or a later one.
keep_reports
"$BUILD/tests/fatbin" ptx 75 8 4 >ptx-12.4.fatbin
"$BUILD/tests/fatbin" ptx 75 8 5 >ptx-12.5.fatbin
"$BUILD/tests/fatbin" ptx 90 8 4 >hopper.fatbin
mock_installed_driver 550.54.15 12.4 A100
inspects -- ptx-12.4.fatbin
said '"run": "yes"'
inspects ptx-too-new:error -- ptx-12.5.fatbin
inspects no-kernel-image:error -- hopper.fatbin
