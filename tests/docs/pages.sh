# shellcheck shell=bash
# The pages to check: those given by their full paths, or else the README and the docs.
pages=("$@")
((${#pages[@]})) || mapfile -t pages < <(find "${root:?}"/{README.md,assets/docs} -name '*.md' | sort)

# split_blocks PAGE FOLDER: writes each fenced block to FOLDER/<number of its opening line>, and
# prints that number and what follows the opening fence. The rest of the page goes to FOLDER/prose.
split_blocks() {
  mkdir -p "$2"
  awk -v folder="$2" '
    !block && match($0, /^ *```/) {
      indent = RLENGTH - 3
      block = folder "/" NR
      printf "" > block
      print NR, substr($0, RLENGTH + 1)
      next
    }
    block && /^ *``` *$/ { close(block); block = ""; next }
    block { print substr($0, indent + 1) > block; next }
    { print > (folder "/prose") }' "$1"
}
