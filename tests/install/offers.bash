# shellcheck shell=bash
# Usage: bash offers.bash COMPLETION-FILE LINE... Prints a line of what Tab offers for each.
# shellcheck source=assets/completions/slide-stop.bash
. "$1"
for COMP_LINE in "${@:2}"; do
  COMP_POINT=${#COMP_LINE}
  read -r _ _ completer _ < <(complete -p "${COMP_LINE%% *}")
  "$completer" "${COMP_LINE%% *}" "${COMP_LINE##* }"
  echo "${COMPREPLY[*]}"
done
