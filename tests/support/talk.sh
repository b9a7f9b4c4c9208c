# shellcheck shell=bash
# Programs that run side by side, each with a name, a home and a pipe each way.
# shellcheck source=tests/support/shell.sh
. "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

declare -A pid=() to=() from=()
heard=

end_all() {
  local status=$?
  ((${#pid[@]} == 0)) || { kill -KILL "${pid[@]}" && wait "${pid[@]}"; } 2>/dev/null
  (exit "$status")
  finish
}
trap end_all EXIT

# start NAME COMMAND...
start() {
  local descriptor
  mkdir -p "$1" && rm -f "$1".{in,out} && mkfifo "$1".{in,out}
  (
    # Close the other programs' pipes: holding one open would keep it from reaching end of file.
    for descriptor in "${to[@]}"; do exec {descriptor}>&-; done
    HOME=$scratch/$1 exec "${@:2}" <"$1.in" >"$1.out" 2>&1
  ) &
  pid[$1]=$!
  exec {descriptor}>"$1.in" && to[$1]=$descriptor
  exec {descriptor}<"$1.out" && from[$1]=$descriptor
}

# send NAME LINE...
send() { printf '%s\n' "${@:2}" >&"${to[$1]}"; }

read_until() {
  while IFS= read -r -t 60 -u "${from[$1]}" heard; do
    echo "$1: $heard" >>transcript
    contains "$heard" "$2" && return
  done
  return 1
}

# await NAME TEXT: reads up to a line with that text, which is left in $heard.
await() { check "$1 says '$2'" read_until "$@" || { tail -n 30 transcript && exit 1; }; }

# reap NAME: returns its exit status.
reap() {
  local ended=${pid[$1]} descriptor=${to[$1]}
  timeout 60 sed "s/^/$1: /" <&"${from[$1]}" >>transcript || kill -KILL "$ended"
  exec {descriptor}>&-
  unset "pid[$1]" "to[$1]"
  wait "$ended" 2>/dev/null
}

# ends NAME STATUS
ends() {
  reap "$1"
  check_equal "$1's exit status" "$2" $?
}

# slay NAME
slay() {
  kill -KILL "${pid[$1]}"
  reap "$1"
} 2>/dev/null

# invitation_of NAME: leaves it in $invitation.
invitation_of() {
  await "$1" '--join '
  # shellcheck disable=SC2034 # It is for the test.
  invitation=${heard##*--join }
}
