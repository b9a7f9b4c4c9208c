# shellcheck shell=bash
# Bash completion for slide-stop, slide5-tui, cantstop-tui, slide5 and cantstop.

# _slide_stop_words PROGRAM COMMAND PREVIOUS-WORD: prints what may come next.
_slide_stop_words() {
  local computers='random easy medium hard master mouse bunny frog duck cat fox panda bear wolf owl'
  [[ $1 == cantstop* ]] && computers+=' card'
  [[ $1 == slide5* ]] && computers+=' perfect'
  case $3 in
    --level) echo "$computers" ;;
    --players) echo "cpu:${computers// / cpu:}" ;;
    --theme) echo auto dark light high-contrast colour-blind ;;
    --language) echo en de es fr ru zh ;;
    --variant) echo standard jump forced ;;
    --goal) echo 1 2 3 4 5 ;;
    --seats) echo 2 3 4 ;;
    --position | --seed | --profile | --player | --at | --games | --threads | --timeout) ;;
    --start-timeout) ;;
    --clock | --join | --watch | --listen | --server) ;;
    *)
      echo --help
      case $1 in
        slide5 | cantstop) _slide_stop_for_scripts "$1" "$2" "$computers" ;;
        *) _slide_stop_for_players "$1" "$2" ;;
      esac
      ;;
  esac
}

# _slide_stop_for_players PROGRAM COMMAND
_slide_stop_for_players() {
  echo --players --position --resume --load --tell-legal --seed --profile --language
  echo --plain --no-picture --ascii --theme --no-animation --no-mouse --version
  echo --host --allow-tips --clock --join --watch --listen --server
  [[ $1 == slide5-tui ]] || echo --typed-dice
  [[ $2 != club ]] || echo --remove
  [[ $1 != slide-stop ]] || echo slide5 cantstop serve club guest
}

# _slide_stop_for_scripts PROGRAM COMMAND COMPUTERS
_slide_stop_for_scripts() {
  [[ -z $2 ]] || echo --seed
  case $2 in
    state) echo --record --at --json ;;
    analyse) echo --record --at --why --json ;;
    line) echo --record --at ;;
    move) echo --record --at --level ;;
    review) echo --record --at --slips --json ;;
    import) echo --players ;;
    habits) echo --record --player --json ;;
    stats) echo --json ;;
    match | tournament)
      echo --games --threads --timeout --start-timeout --tell-legal --save --json "$3" exec:
      [[ $1 == slide5 ]] || echo --goal --variant
      [[ $2 == match ]] || echo --csv
      [[ $1 == slide5 || $2 == match ]] || echo --seats
      ;;
    solve) echo --status --remove ;;
    '')
      echo --version state move analyse review import habits stats rivals match tournament bench
      [[ $1 == cantstop ]] || echo line openings solve
      [[ $1 == slide5 ]] || echo card odds
      ;;
  esac
}

_slide_stop() {
  local program=${1##*/} words word command='' seats='' choice

  # Bash splits words at "=" and ":", so read the line itself.
  local line=${COMP_LINE:0:COMP_POINT}
  local current=${line##* }
  read -ra words <<<"${line% *}"
  local previous=${words[${#words[@]} - 1]}
  for word in "${words[@]:1}"; do
    case $word in
      slide5 | cantstop) [[ $program == slide-stop ]] && program=$word-tui ;;
      [a-z]*) command=${command:-$word} ;;
    esac
  done
  [[ $current == --*=* ]] && previous=${current%%=*} current=${current#*=}

  COMPREPLY=()
  case $previous in
    --load | --record | --save)
      compopt -o default 2>/dev/null
      return 0
      ;;
    --players) [[ $current == *,* ]] && seats=${current%,*}, ;;
  esac
  for choice in $(_slide_stop_words "$program" "$command" "$previous"); do
    choice=$seats$choice
    # Bash replaces only $2, the end of the word.
    [[ $choice == "$current"* ]] && COMPREPLY+=("${choice#"${current%"$2"}"}")
  done
  [[ ${COMPREPLY[*]} == exec: ]] && compopt -o nospace 2>/dev/null
  return 0
}

complete -F _slide_stop slide-stop slide5-tui cantstop-tui slide5 cantstop
