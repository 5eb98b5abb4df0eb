module list-devices

go 1.18
