# shellcheck shell=bash
# For tests written in bash: a scratch folder that is also the home folder, and checks that count.
# CTest puts the programs on PATH, unless SLIDESTOP_PROGRAMS names another build's.
set -uo pipefail
PATH=${SLIDESTOP_PROGRAMS:+$SLIDESTOP_PROGRAMS:}$PATH

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
scratch=$(readlink -f "$(mktemp -d)") && cd "$scratch" || exit
export root scratch HOME=$scratch LC_ALL=C.UTF-8 SLIDESTOP_NETWORK=loopback
unset XDG_{CONFIG,STATE,CACHE,DATA}_HOME SLIDESTOP_BUILD

passed=0
failed=0

# check WHAT COMMAND...
check() {
  if "${@:2}"; then
    passed=$((passed + 1))
  else
    echo "FAILED: $1"
    failed=$((failed + 1))
    return 1
  fi
}

# check_equal WHAT EXPECTED ACTUAL
check_equal() { check "$1" test "$2" = "$3" || printf '  expected: %s\n  but got:  %s\n' "$2" "$3"; }

contains() { [[ $1 == *"$2"* ]]; }

# check_contains WHAT TEXT PART
check_contains() { check "$1" contains "$2" "$3" || printf '  expected: %s\n  in: %s\n' "$3" "$2"; }

# skip WHY
skip() {
  echo "Skipped: $1"
  exit 77
}

finish() {
  local status=$?
  cd / && rm -rf "$scratch"
  echo "Checks: $passed right, $failed wrong"
  ((status > 1)) && exit "$status"
  exit $((status != 0 || failed > 0 || passed == 0))
}
trap finish EXIT
