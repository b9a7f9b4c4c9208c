# Fish completion for slide-stop, slide5-tui, cantstop-tui, slide5 and cantstop.

# The game that the line names, by its program or after slide-stop.
function __slide_stop_is_for
    string match -qr "(^|/)$argv(-tui)?\$" -- (commandline -opc)
end

function __slide_stop_computers
    printf '%s\n' random easy medium hard master mouse bunny frog duck cat fox panda bear wolf owl
    __slide_stop_is_for slide5; and echo perfect
    __slide_stop_is_for cantstop; and echo card
end

function __slide_stop_seats
    printf '%s\n' (string replace -r '^--players=' '' -- (commandline -ct) |
        string replace -r '[^,]*$' '')cpu:(__slide_stop_computers)
end

# This file is installed under all five names, so it may be read more than once.
for program in slide-stop slide5-tui cantstop-tui slide5 cantstop
    complete -c $program -e
    complete -c $program -l help -d 'Show the help'
    complete -c $program -f
end

set -l after __fish_seen_subcommand_from

complete -c slide-stop -n "not $after slide5 cantstop" -a slide5 -d 'Play Slide-5'
complete -c slide-stop -n "not $after slide5 cantstop" -a cantstop -d "Play Can't Stop"
complete -c slide-stop -n __fish_use_subcommand -a serve -d 'Hold many tables'
complete -c slide-stop -n __fish_use_subcommand -a club -d "Show the club's code and members"
complete -c slide-stop -n "$after club" -l remove -x -d 'Remove a member'
complete -c slide-stop -n __fish_use_subcommand -a guest -d 'Be what ssh runs for a guest'

for program in slide-stop slide5-tui cantstop-tui
    complete -c $program -l players -x -a '(__slide_stop_seats)' -d 'Start with these seats'
    complete -c $program -l position -x -d 'Start from this position'
    complete -c $program -l resume -d 'Go on with the last unfinished game'
    complete -c $program -l load -r -F -d 'Open a saved game'
    complete -c $program -n 'not __slide_stop_is_for slide5' -l typed-dice -d 'Type in real dice'
    complete -c $program -l tell-legal -d 'Send bots the legal actions'
    complete -c $program -l host -d 'Open a table'
    complete -c $program -l allow-tips -d 'Let everyone at the table have tips'
    complete -c $program -l clock -x -d 'Seconds for each choice'
    complete -c $program -l join -x -d 'Take a seat at a table'
    complete -c $program -l watch -x -d 'Look on at a table'
    complete -c $program -l listen -x -d 'Where to listen'
    complete -c $program -l server -x -d 'Use this server'
    complete -c $program -l seed -x -d 'Make the game repeat'
    complete -c $program -l profile -x -d 'Say who is playing'
    complete -c $program -l language -x -a 'en de es fr ru zh' -d Language
    complete -c $program -l plain -d 'Play line by line'
    complete -c $program -l no-picture -d 'With --plain, print only sentences'
    complete -c $program -l ascii -d 'Draw with ASCII characters only'
    complete -c $program -l theme -x -a 'auto dark light high-contrast colour-blind' -d Colours
    complete -c $program -l no-animation -d 'Show each move at once'
    complete -c $program -l no-mouse -d 'Leave the mouse to the terminal'
    complete -c $program -l version -d 'Show the version'
end

set -l positions "$after state move analyse review line"
set -l contests "$after match tournament"

for game in slide5 cantstop
    set -l first -c $game -n __fish_use_subcommand
    complete $first -l version -d 'Show the version'
    complete $first -a state -d 'Print a position and what follows from it'
    complete $first -a move -d 'Choose an action'
    complete $first -a analyse -d 'Give the value of every choice'
    complete $first -a review -d 'Grade every decision of a game'
    complete $first -a import -d 'Add games that were played elsewhere'
    complete $first -a habits -d 'Add up what a player loses'
    complete $first -a stats -d "Count each person's games"
    complete $first -a rivals -d 'List the ten rivals'
    complete $first -a match -d 'Play many games'
    complete $first -a tournament -d 'Play a round robin'
    complete $first -a bench -d 'Measure speed'

    complete -c $game -n 'not __fish_use_subcommand' -l seed -x -d 'Make the run repeat'
    complete -c $game -n "$positions habits" -l record -r -F -d 'Use a saved game'
    complete -c $game -n $positions -l at -x -d 'Go back to after so many actions'
    complete -c $game -n "$after move" -l level -x -a '(__slide_stop_computers)' -d 'Who chooses'
    complete -c $game -n "$after analyse" -l why -d 'Add the reason'
    complete -c $game -n "$after review" -l slips -d 'Only what is worth a look'
    complete -c $game -n "$after import" -F
    complete -c $game -n "$after import" -l players -x -d 'Who played'
    complete -c $game -n "$after habits" -l player -x -d 'Whose habits to add up'
    complete -c $game -n "$contests state analyse review habits stats" -l json -d 'Print JSON'
    complete -c $game -n $contests -a '(__slide_stop_computers) exec:'
    complete -c $game -n $contests -l games -x -d 'How many games to play'
    complete -c $game -n $contests -l threads -x -d 'How many to play at once'
    complete -c $game -n $contests -l timeout -x -d 'Seconds that a bot may take'
    complete -c $game -n $contests -l start-timeout -x -d 'Seconds that a bot may take to load'
    complete -c $game -n $contests -l tell-legal -d 'Send bots the legal actions'
    complete -c $game -n $contests -l save -r -F -d 'Keep every game in this folder'
    complete -c $game -n "$after tournament" -l csv -d 'Print the ranking for a spreadsheet'
end

complete -c slide5 -n __fish_use_subcommand -a line -d 'Give best play to the end'
complete -c slide5 -n __fish_use_subcommand -a openings -d 'Print the best early traps'
complete -c slide5 -n __fish_use_subcommand -a solve -d 'Build the table that makes play perfect'
complete -c slide5 -n "$after solve" -l status -d 'Say where the table is'
complete -c slide5 -n "$after solve" -l remove -d 'Delete the table'

complete -c cantstop -n __fish_use_subcommand -a card -d 'Print a rule of thumb'
complete -c cantstop -n __fish_use_subcommand -a odds -d 'Give the chance of a bust'
complete -c cantstop -n $contests -l goal -x -a '1 2 3 4 5' -d 'Columns to win'
complete -c cantstop -n $contests -l variant -x -a 'standard jump forced' -d 'A printed variant'
complete -c cantstop -n "$after tournament" -l seats -x -a '2 3 4' -d 'Players at a table'
