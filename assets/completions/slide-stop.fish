# Fish completion for slide5, cantstop, slide5-tui and cantstop-tui.

function __slide_stop_seats
    printf '%s\n' (string replace -r '^--players=' '' -- (commandline -ct) |
        string replace -r '[^,]*$' '')cpu:$argv
end

for game in slide5 cantstop
    set -l levels random easy medium hard master
    test $game = slide5; and set -a levels perfect

    # This file is installed under all four names, so it may be read more than once.
    for program in $game $game-tui
        complete -c $program -e
        complete -c $program -l help -d 'Show the help'
        complete -c $program -f
    end

    complete -c $game-tui -l players -x -a "(__slide_stop_seats $levels)" -d 'Start with these seats'
    complete -c $game-tui -l position -x -d 'Start from this position'
    complete -c $game-tui -l seed -x -d 'Make the game repeat'
    complete -c $game-tui -l resume -d 'Go on with the last unfinished game'
    complete -c $game-tui -l load -r -F -d 'Open a saved game'
    complete -c $game-tui -l plain -d 'Play line by line'
    complete -c $game-tui -l ascii -d 'Draw with ASCII characters only'
    complete -c $game-tui -l theme -x -a 'auto dark light high-contrast colour-blind' -d Colours
    complete -c $game-tui -l no-animation -d 'Show each move at once'
    complete -c $game-tui -l version -d 'Show the version'

    set -l first -c $game -n __fish_use_subcommand
    complete $first -l version -d 'Show the version'
    complete $first -a state -d 'Print a position and what follows from it'
    complete $first -a move -d 'Choose an action'
    complete $first -a analyse -d 'Give the value of every choice'
    complete $first -a review -d 'Grade every decision of a game'
    complete $first -a match -d 'Play many games'
    complete $first -a bench -d 'Measure speed'

    set -l after __fish_seen_subcommand_from
    complete -c $game -n 'not __fish_use_subcommand' -l seed -x -d 'Make the run repeat'
    complete -c $game -n "$after state move analyse review" -l record -r -F -d 'Use a saved game'
    complete -c $game -n "$after move" -l level -x -a "$levels" -d 'How well to play'
    complete -c $game -n "$after match" -a "$levels exec:"
    complete -c $game -n "$after match" -l games -x -d 'How many games to play'
    complete -c $game -n "$after match" -l threads -x -d 'How many to play at once'
    complete -c $game -n "$after match" -l timeout -x -d 'Seconds that a program may take'
end

complete -c slide5 -n __fish_use_subcommand -a solve -d 'Build the table that makes play perfect'
complete -c slide5 -n '__fish_seen_subcommand_from solve' -l status -d 'Say where the table is'
complete -c slide5 -n '__fish_seen_subcommand_from solve' -l remove -d 'Delete the table'

complete -c cantstop-tui -l typed-dice -d 'Roll real dice and type them in'
complete -c cantstop -n '__fish_seen_subcommand_from match' -l goal -x -a '3 4 5' -d 'Columns to win'
complete -c cantstop -n '__fish_seen_subcommand_from match' -l variant -x -a 'standard jump forced'
