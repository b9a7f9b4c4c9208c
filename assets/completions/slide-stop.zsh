#compdef slide-stop slide5-tui cantstop-tui slide5 cantstop

local program=$service
local -a specs
if [[ $program == slide-stop ]]; then
  local game=${words[2,CURRENT-1][(r)(slide5|cantstop)]}
  [[ -n $game ]] && program=$game-tui
  specs=('1:game:(slide5 cantstop serve club guest)')
  [[ $words[2] != club ]] || specs+=('--remove=[remove a member]:name:')
fi

local -a computers=(random easy medium hard master mouse bunny frog duck cat fox panda bear wolf owl)
[[ $program == slide5* ]] && computers+=(perfect)
[[ $program == cantstop* ]] && computers+=(card)

local help='--help[show the help]' version='--version[show the version]'
local seed='--seed=[make the run repeat]:number:'
local tell_legal='--tell-legal[send bots the legal actions]'

_slide_stop_seats() {
  compset -P '*,'
  compadd -q -S , -- cpu:$^computers
}

_slide_stop_entrants() {
  if compset -P exec:; then
    _command_names -e
  else
    compadd -a computers
    compadd -S '' exec:
  fi
}

if [[ $program == (slide-stop|*-tui) ]]; then
  specs+=(
    '(--resume --load)--players=[start at once with these seats]:seats:_slide_stop_seats'
    '(--resume --load)--position=[start from this position]:position:'
    '(--load --players --position)--resume[go on with the last unfinished game]'
    '(--resume --players --position)--load=[open a saved game]:file:_files'
    '--host[open a table]'
    '--allow-tips[let everyone at the table have tips]'
    '--clock=[limit the time for each choice]:seconds:'
    '--join=[take a seat at a table]:invitation:'
    '--watch=[look on at a table]:invitation:'
    '--listen=[choose where to listen]:address:'
    '--server=[use this server]:address:'
    '--profile=[say who is playing]:name:'
    '--language=[choose the language]:language:(en de es fr ru zh)'
    '--plain[play line by line]'
    '--no-picture[with --plain, print only sentences]'
    '--ascii[draw with ASCII characters only]'
    '--theme=[choose the colours]:theme:(auto dark light high-contrast colour-blind)'
    '--no-animation[show each move at once]'
    '--no-mouse[leave the mouse to the terminal]'
  )
  [[ $program == slide5-tui ]] || specs+=('--typed-dice[roll real dice and type them in]')
  _arguments $specs $tell_legal $seed $help $version
  return
fi

local -a subcommands=(
  'state:print a position and what follows from it'
  'move:choose an action'
  'analyse:give the value of every choice'
  'review:grade every decision of a game'
  'import:add games that were played elsewhere'
  'habits:add up what a player loses'
  "stats:count each person's games"
  'rivals:list the ten rivals'
  'match:play many games'
  'tournament:play a round robin'
  'bench:measure speed'
)
[[ $program == slide5 ]] &&
  subcommands+=('line:give best play to the end' 'openings:print the best early traps'
    'solve:build the table that makes play perfect')
[[ $program == cantstop ]] &&
  subcommands+=('card:print a rule of thumb' 'odds:give the chance of a bust')

local curcontext=$curcontext state state_descr line
local -A opt_args
_arguments -C $help $version '1: :{_describe command subcommands}' '*:: :->operands' && return
[[ $state == operands ]] || return

local json='--json[print JSON]' record='*--record=[use a saved game]:file:_files'
local -a position=($record '--at=[go back to after so many actions]:number:' '*:position:')

case $words[1] in
  state) specs=($position $json) ;;
  analyse) specs=($position $json '--why[add the reason]') ;;
  line) specs=($position) ;;
  move) specs=($position "--level=[who chooses]:level:($computers)") ;;
  review) specs=($position $json '--slips[only what is worth a look]') ;;
  import) specs=('--players=[who played]:names:' '*:file:_files') ;;
  habits) specs=($record $json '--player=[whose habits to add up]:name:' '*:file:_files') ;;
  stats) specs=($json) ;;
  odds) specs=('*:column:(2 3 4 5 6 7 8 9 10 11 12)') ;;
  solve) specs=('(--remove)--status[say where the table is]' '(--status)--remove[delete the table]') ;;
  match | tournament)
    specs=(
      '--games=[how many games to play]:number:'
      '--threads=[how many to play at once]:number:'
      '--timeout=[how long a bot may take to answer]:seconds:'
      '--start-timeout=[how long a bot may take to load]:seconds:'
      '--save=[keep every game]:folder:_files -/'
      $tell_legal $json '*:player:_slide_stop_entrants'
    )
    [[ $program == cantstop ]] && specs+=(
      '--goal=[columns needed to win]:columns:(1 2 3 4 5)'
      '--variant=[a printed variant]:variant:(standard jump forced)'
    )
    ;|
  tournament)
    specs+=('--csv[print the ranking for a spreadsheet]')
    [[ $program == cantstop ]] && specs+=('--seats=[players at a table]:players:(2 3 4)')
    ;;
esac
_arguments $specs $seed $help
