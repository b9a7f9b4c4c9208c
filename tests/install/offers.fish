# Usage: fish offers.fish COMPLETION-FILE LINE... Prints a line of what Tab offers for each.
set fish_complete_path # Not those of an installed copy.
source $argv[1]
for line in $argv[2..]
    echo (complete --do-complete $line | string replace -r '\t.*' '')
end
