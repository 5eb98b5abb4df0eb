# json lists each toolkit and driver once, and says why it lost.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 T4
mock_driver /usr/lib64-nvidia 535.104.05 12.2
mock_driver /usr/local/nvidia/lib64 550.54.15 12.4
ok tool json --toolkit "$M/usr/local/cuda"
same "$(grep -c '"root": ' "$WORK/stdout")" 1
said 'named by --toolkit' 'Colab; does not fit the kernel module' 'GKE; another comes first'
