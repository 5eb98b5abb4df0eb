# Colour only on a terminal, and not under NO_COLOR.
default_toolkit 12.4
escape=$(printf '\033')
ok tool doctor
never_said "$escape"
unset -f script
need script
ok script -qc 'cuda-driver-config doctor' /dev/null
said "${escape}[1;32mYes"
ok env NO_COLOR=1 script -qc 'cuda-driver-config doctor' /dev/null
said 'to the driver? Yes'
never_said "$escape"
