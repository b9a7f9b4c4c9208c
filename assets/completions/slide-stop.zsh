#compdef slide5 cantstop slide5-tui cantstop-tui

local program=$service
local -a levels=(random easy medium hard master)
[[ $program == slide5* ]] && levels+=(perfect)

local help='--help[show the help]' version='--version[show the version]'
local seed='--seed=[make the run repeat]:number:'
local record='--record=[take the position from a saved game]:file:_files'
local -a specs

_slide_stop_seats() {
  compset -P '*,'
  compadd -q -S , -- cpu:$^levels
}

_slide_stop_entrants() {
  if compset -P exec:; then
    _command_names -e
  else
    compadd -a levels
    compadd -S '' exec:
  fi
}

if [[ $program == *-tui ]]; then
  specs=(
    '(--resume --load)--players=[start at once with these seats]:seats:_slide_stop_seats'
    '(--resume --load)--position=[start from this position]:position:'
    '(--load --players --position)--resume[go on with the last unfinished game]'
    '(--resume --players --position)--load=[open a saved game]:file:_files'
    '--plain[play line by line]'
    '--ascii[draw with ASCII characters only]'
    '--theme=[choose the colours]:theme:(auto dark light high-contrast colour-blind)'
    '--no-animation[show each move at once]'
  )
  [[ $program == cantstop-tui ]] && specs+=('--typed-dice[roll real dice and type them in]')
  _arguments $specs $seed $help $version
  return
fi

local -a subcommands=(
  'state:print a position and what follows from it'
  'move:choose an action'
  'analyse:give the value of every choice'
  'review:grade every decision of a game'
  'match:play many games'
  'bench:measure speed'
)
[[ $program == slide5 ]] && subcommands+=('solve:build the table that makes play perfect')

local curcontext=$curcontext state state_descr line
local -A opt_args
_arguments -C $help $version '1: :{_describe command subcommands}' '*:: :->operands' && return
[[ $state == operands ]] || return

case $words[1] in
  state | analyse | review) specs=($record '*:position:') ;;
  move) specs=($record "--level=[how well to play]:level:($levels)" '*:position:') ;;
  solve) specs=('(--remove)--status[say where the table is]' '(--status)--remove[delete the table]') ;;
  match)
    specs=(
      '--games=[how many games to play]:number:'
      '--threads=[how many to play at once]:number:'
      '--timeout=[how long a program may take to answer]:seconds:'
      '*:player:_slide_stop_entrants'
    )
    [[ $program == cantstop ]] && specs+=(
      '--goal=[columns needed to win]:columns:(3 4 5)'
      '--variant=[a printed variant]:variant:(standard jump forced)'
    )
    ;;
esac
_arguments $specs $seed $help
