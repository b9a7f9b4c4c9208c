# shellcheck shell=bash
# Reads flags, commands and values from --help, which prints the tables that drive the parsing.

# Standard input's words on one line, in order, once each.
sorted() { tr -s ' ' '\n' | sort -u | xargs; }

# flags_of PROGRAM [COMMAND]
flags_of() {
  {
    "$@" --help | sed -nE 's/^  (--[a-z-]+).*/\1/p'
    (($# > 1)) || echo --help --version
  } | sorted
}

commands_of() { "$1" --help | sed -nE 's/^  ([a-z0-9]+).*/\1/p' | sorted; }

levels_of() { "$1" --help | sed -n 's/^Levels://p' | tr -d ',.' | sorted; }

computers_of() { "$1" --help | sed -nE 's/^(Levels|Rivals)://p' | tr -d ',.' | sorted; }

# values_of FLAG PROGRAM [COMMAND], where the flag's summary is a list.
values_of() {
  "${@:2}" --help | sed -nE "s/^  $1 [A-Z]+//p" | sed -E 's/.*://; s/\(.*\)//; s/,| or / /g' | sorted
}
