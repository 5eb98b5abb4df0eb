# doctor --share keeps the facts, and drops who and where.
HOSTNAME=$(uname -n)
export HOME="$M/home/Ada Byron" USER=abyron CUDA_VISIBLE_DEVICES=GPU-8932f937-d72c-4106-c12f-20bd9faed9f6
mock_toolkit '/home/Ada Byron/cuda' 12.4
mock_toolkit "/scratch/abyron/$HOSTNAME" 12.1
export CUDA_HOME="$HOME/cuda" CUDA_PATH="$M/scratch/abyron/$HOSTNAME"
mock_driver "$LIB" 550.54.15 12.4
mock_kernel 550.54.15 A100
echo "cdc-snapshot/1 host=gpu7.lab.example processor=$PROCESSOR driver=470.82.01 cuda=11.4 kernel=470.82.01 gpus=1*8.0:A100 end" >nodes.txt
for option in '' --for=nodes.txt; do
    tool doctor --share $option >"$WORK/stdout" 2>"$WORK/stderr" || true
    said '```text' 'CUDA 12.4 in ~/cuda' /scratch/USER/HOST1 'in the order of search'
    for secret in Ada Byron abyron gpu7 lab.example 8932f937; do never_said $secret; done
done
said HOST2 driver-too-old

for command in check json; do
    tool $command --share --for=nodes.txt >"$WORK/stdout" 2>"$WORK/stderr" || true
    said HOST2
    for secret in Ada abyron gpu7; do never_said $secret; done
done
tool inspect --share --verbose "$HOME/cuda" >"$WORK/stdout" || true
never_said Ada

# A name that the report needs stays, and the system knows the user without the variables.
USER=cuda tool doctor --share >"$WORK/stdout" || true
said 'CUDA 12.4 in ~/cuda'
if [ "$(id -un)" != root ]; then
    mock_toolkit "/scratch/$(id -un)/cuda" 12.4
    env -u USER -u HOME cuda-driver-config doctor --share --toolkit "$M/scratch/$(id -un)/cuda" >"$WORK/stdout" || true
    said /scratch/USER/cuda
fi

# A log may be anyone's. hides TEXT WANTED: a line that is quoted, in text and in JSON.
hides() {
    printf 'ld: cannot find -lcuda %s\n' "$1" >log
    ok tool explain --share log
    same "$(head -n 1 "$WORK/stdout")" "Line 1: ld: cannot find -lcuda $2"
    ok tool explain --share --json log
    said "\"ld: cannot find -lcuda $(sed 's/["\\]/\\&/g' <<<"$2")\", "
}
keeps() { hides "$1" "$1"; }
hides https://name:s3cret@pkg.example/simple https://SECRET@pkg.example/simple
hides '"git+https://s3cret@git.example/a/b@v1"' '"git+https://SECRET@git.example/a/b@v1"'
hides 'http://a@b.example:p/w@proxy:80 ftp://LAB\me:p/w+@proxy' 'http://SECRET@proxy:80 ftp://SECRET@proxy'
hides 'proxy=name:s3cret@proxy.example:8080' 'proxy=SECRET@proxy.example:8080'
hides 'https://name:cut-off-in-the-s3c' https://SECRET
hides '"https://cdn.example/a.whl?sig=s3cret&x=1" (https://a.example/?k=v#sha256=00)' \
    '"https://cdn.example/a.whl?SECRET" (https://a.example/?SECRET#sha256=00)'
hides https://conda.example/t/ab-00000000-0000-0000-0000-000000000000/main https://conda.example/t/SECRET/main
hides "HF_TOKEN=s3cret PGPASSWORD=\"s3cret\" --password s3cret -H 'Authorization: Bearer s3cret'" \
    "HF_TOKEN=SECRET PGPASSWORD=\"SECRET\" --password SECRET -H 'Authorization: Bearer SECRET'"
hides 'password: s3cret, DB_PASSWORD = s3,cr\et token:s3cret API key: s3cret' 'password: SECRET, DB_PASSWORD = SECRET token:SECRET API key: SECRET'
hides '--hf-token s3cret --client_secret "s3 cret" --key s3cret' '--hf-token SECRET --client_secret "SECRET" --key SECRET'
hides '{"api_key": "s3cret", "accessToken":"s3 cret", "n": 1}' '{"api_key": "SECRET", "accessToken":"SECRET", "n": 1}'
hides '"{\"password\": \"s3cret\"}"' '"{\"password\": \"SECRET\"}"'
hides "{'Authorization': 'Basic s3cret'} login(token='s3cret')" "{'Authorization': 'Basic SECRET'} login(token='SECRET')"
hides "['--hf-token', 's3cret'] [\"--password\", \"s3cret\"]" "['--hf-token', 'SECRET'] [\"--password\", \"SECRET\"]"
keeps "--max-tokens 5 --use-token --quiet Token::kind token == end before '}' token token.h:3 --hf-token"
keeps 'Enter your password:'
hides "ghp_$(seq -s '' 20) hf_$(seq -s '' 20)" 'ghp_SECRET hf_SECRET'
keeps 'https://git.example/a/b@topic/c, http://mirror.example:8080/a@b http://[::1]:80/ https://a.example:443. Why?'
keeps '/spack/cuda@12.4/lib cudaMalloc@libcudart.so.12 x@https://a.example/ hf_hub_download_with_retries TOKEN='
hides '-I/home/grace/include /scratch/grace/x /Users/alan/a.cu' '-I/home/USER2/include /scratch/USER2/x /Users/USER3/a.cu'
hides 'C:\Users\grace hopper\a.cu "c:/users/Alan M Turing/b" D:\Users\Émilie' 'C:\Users\USER2\a.cu "c:/users/USER3/b" D:\Users\USER4'
hides "/mnt/c/Users/Grace\\ Hopper/a /home/o'neil/a '/home/alan'" "/mnt/c/Users/USER2/a /home/USER3/a '/home/USER4'"
hides '/home/g/grace/a /home1/01234/alan /home/users/edsger.' '/home/g/USER2/a /home1/01234/USER3 /home/users/USER4.'
hides 'cd /home/grace and read a/b' 'cd /home/USER2 and read a/b'
HOME=/home/ann hides '/home/ann-marie/a /home/ann/b' '/home/USER2/a ~/b'
keeps '/home/user/a /home/conda/b /dev/null /home/dev/c'

# A long line is cut on both sides of its message. No cut leaves a part of a secret.
for length in $(seq 150 8 200); do
    padding=$(printf '%*s' "$length" '' | tr ' ' x)
    echo "$padding HF_TOKEN=s3cret-s3cret-s3cret password: s3cret $padding ld: cannot find -lcuda $padding https://s3cret-s3cret-s3cret@host/" >log
    ok tool explain --share log
    said 'cannot find -lcuda'
    never_said s3c
    never_said cret
done

# Errors are posted too, those in the options among them.
for command in 'explain /home/grace/x.log' 'inspect /home/grace/x.so' 'doctor --for /home/grace/nodes.txt' 'doctor /home/grace/x'; do
    # shellcheck disable=SC2086 # a command and its operands
    exits 2 tool $command --share
    said /home/USER2/
    never_said grace
done
exits 2 tool explain /home/grace/x.log
said /home/grace/x.log
exits 127 tool run /home/grace/app --share
said /home/grace/app

# The other commands print what variables and the names of files hold.
mock_toolkit /home/grace/cuda 12.4
for command in doctor check json "inspect --verbose $M/home/grace/cuda" "inspect --json $M/home/grace/cuda"; do
    # shellcheck disable=SC2086 # a command and its operands
    CUDA_HOME=$M/home/grace/cuda CUDA_PATH=https://name:s3cret@host/ tool $command --share >"$WORK/stdout" 2>"$WORK/stderr" || true
    said /home/USER2/cuda
    for secret in grace s3cret; do never_said $secret; done
done
