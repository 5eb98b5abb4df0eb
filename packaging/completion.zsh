#compdef cuda-driver-config
# The words come from the program, and so cannot drift from it.

local -a found
found=(${(f)"$($words[1] --complete "${(@)words[2,CURRENT]}")"})
if [[ $words[CURRENT-1] == -- ]]; then
    _command_names
elif (($#found)); then
    compadd -a found
else
    _files
fi
