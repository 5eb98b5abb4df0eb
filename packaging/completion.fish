# Completion for cuda-driver-config. Its words come from the program, and so cannot drift from it.

function __cuda_driver_config_words
    set -l typed (commandline -opc)
    set -l begun (commandline -ct)
    cuda-driver-config --complete $typed[2..] "$begun" | string match -r '.+'
end

complete -c cuda-driver-config -n '__cuda_driver_config_words >/dev/null' -f -a '(__cuda_driver_config_words)'
