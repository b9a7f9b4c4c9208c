# Usage: zsh offers.zsh COMPLETION-FILE LINE... Prints a line of what Tab offers for each.
# Zsh completes only in its line editor, so this starts one on a pseudo-terminal.
mkdir functions
cp $1 functions/_slide-stop
print -rl -- $@[2,-1] >lines

cat >.zshrc <<'END'
fpath=(~/functions $fpath)
autoload -U compinit && compinit -u -D
compadd() {
  local -a matches
  # With these options a caller only asks what would match.
  (( $@[(I)-[OAD]] )) || builtin compadd -O matches "$@"
  offered+=($matches)
  builtin compadd "$@"
}
zle-line-init() {
  local typed
  for typed in "${(@f)$(<~/lines)}"; do
    offered=() BUFFER=$typed CURSOR=$#typed
    zle list-choices
    print -r -- $offered >>~/offered
  done
  BUFFER=exit
  zle accept-line
}
zle -N zle-line-init
LISTMAX=1000
END

zmodload zsh/zpty
zpty editor TERM=vt100 ZDOTDIR=~ zsh --no-globalrcs -i
zpty -r editor >/dev/null
cat offered
