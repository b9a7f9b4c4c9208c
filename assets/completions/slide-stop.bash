# shellcheck shell=bash
# Bash completion for slide5, cantstop, slide5-tui and cantstop-tui.

# _slide_stop_words PROGRAM COMMAND PREVIOUS-WORD LEVELS: prints what may come next.
_slide_stop_words() {
  case $3 in
    --level) echo "$4" ;;
    --players) echo "cpu:${4// / cpu:}" ;;
    --theme) echo auto dark light high-contrast colour-blind ;;
    --variant) echo standard jump forced ;;
    --goal) echo 3 4 5 ;;
    --position | --seed | --games | --threads | --timeout) ;;
    *) _slide_stop_options "$@" ;;
  esac
}

_slide_stop_options() {
  echo --help
  case $1 in
    *-tui)
      echo --players --position --seed --resume --load --plain --ascii --theme --no-animation
      echo --version
      [[ $1 == slide5-tui ]] || echo --typed-dice
      return
      ;;
  esac
  case $2 in
    state | analyse | review) echo --seed --record ;;
    move) echo --seed --record --level ;;
    match)
      echo --seed --games --threads --timeout "$4" exec:
      [[ $1 == slide5 ]] || echo --goal --variant
      ;;
    bench) echo --seed ;;
    solve) echo --seed --status --remove ;;
    *)
      echo --version state move analyse review match bench
      [[ $1 == cantstop ]] || echo solve
      ;;
  esac
}

_slide_stop() {
  local program=${1##*/} levels='random easy medium hard master' words word command='' seats='' choice
  [[ $program == slide5* ]] && levels+=' perfect'

  # Bash splits words at "=" and ":", so read the line itself.
  local line=${COMP_LINE:0:COMP_POINT}
  local current=${line##* }
  read -ra words <<<"${line% *}"
  local previous=${words[${#words[@]} - 1]}
  for word in "${words[@]}"; do
    case $word in state | move | analyse | review | match | bench | solve) command=$word ;; esac
  done
  [[ $current == --*=* ]] && previous=${current%%=*} current=${current#*=}

  COMPREPLY=()
  case $previous in
    --load | --record)
      compopt -o default 2>/dev/null
      return 0
      ;;
    --players) [[ $current == *,* ]] && seats=${current%,*}, ;;
  esac
  for choice in $(_slide_stop_words "$program" "$command" "$previous" "$levels"); do
    choice=$seats$choice
    # Bash replaces only $2, the end of the word.
    [[ $choice == "$current"* ]] && COMPREPLY+=("${choice#"${current%"$2"}"}")
  done
  [[ ${COMPREPLY[*]} == exec: ]] && compopt -o nospace 2>/dev/null
  return 0
}

complete -F _slide_stop slide5 cantstop slide5-tui cantstop-tui
