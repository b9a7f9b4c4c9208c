# shellcheck shell=sh
# Installs what is missing and builds, for apps/play, tests/run and .ci/run. They set $root to the
# top of the checkout first. Standard input and output belong to the game, so nothing here uses them.

build=${SLIDESTOP_BUILD:-${root:?}/build}
missing=
ticker=

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

# --- Running a long step quietly ---

# What a log says about how far the work has come: a count from make or ninja, or a step of apt.
progress_in() {
  sed -nE 's/^\[ *([0-9]+%|[0-9]+\/[0-9]+)\].*/\1/p
           s/^Get:.*/downloading/p; s/^Unpacking .*/unpacking/p; s/^Setting up .*/setting up/p' "$1" |
    tail -n 1
}

# show_progress TITLE LOG: one line that ticks on a terminal, and a line every 15 seconds elsewhere.
show_progress() {
  seconds=0
  while sleep 1 2>/dev/null && kill -0 $$; do
    seconds=$((seconds + 1))
    if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then
      printf '\r%s: %s (%s s)\033[K' "$1" "$(progress_in "$2")" "$seconds" >&2
    elif [ $((seconds % 15)) = 0 ]; then
      say "$1: $(progress_in "$2") ($seconds s)"
    fi
  done
}

stop_progress() {
  [ -n "$ticker" ] || return 0
  kill "$ticker" 2>/dev/null || true
  wait "$ticker" 2>/dev/null || true
  ticker=
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then printf '\r\033[K' >&2; fi
}

# quietly TITLE COMMAND...: shows progress instead of the command's output, unless it fails.
quietly() {
  title=$1 log=$build/setup.log status=0
  shift
  : >"$log"
  show_progress "$title" "$log" </dev/null >/dev/null 9>&- &
  ticker=$!
  trap 'stop_progress; exit 130' INT
  "$@" </dev/null >>"$log" 2>&1 9>&- || status=$?
  trap - INT
  stop_progress
  [ "$status" = 0 ] && return
  tail -n 60 "$log" >&2
  if grep -qE 'Killed|out of memory|annot allocate memory' "$log"; then
    say "The compiler ran out of memory. Close other programs, or set CMAKE_BUILD_PARALLEL_LEVEL=1."
  fi
  fail "$title failed. The whole log is in $log"
}

# --- Refusing a toolchain that is too old ---

too_old() {
  say "$1 is too old for Slide & Stop, which needs $2."
  fail "The release archives need no compiler: see assets/docs/installing.md."
}

# is_older VERSION MAJOR MINOR. Text that is no version is not older.
is_older() {
  # shellcheck disable=SC2046 # Splits the version into its numbers.
  set -- "$2" "$3" $(echo "$1" | sed -nE 's/^([0-9]+)\.([0-9]+).*/\1 \2/p')
  [ $# = 4 ] && [ $(($3 * 1000 + $4)) -lt $(($1 * 1000 + $2)) ]
}

check_cmake_version() { ! is_older "$1" 3 25 || too_old "This system's CMake $1" "CMake 3.25"; }

compilers_needed="g++ 12, Xcode 16, or clang with libstdc++ 12 or libc++ 18"

compiles_check() {
  "${CXX:-c++}" -std=c++20 -fsyntax-only "$@" "$root/assets/cmake/toolchain_check.cpp" \
    </dev/null >/dev/null 2>&1
}

# A compiler that cannot run at all, such as the stub on a new Mac, is left for CMake to explain.
check_installed_tools() {
  if has cmake; then
    check_cmake_version "$(cmake --version </dev/null | sed -n 's/^cmake version //p')"
  fi
  # shellcheck disable=SC2086 # The flags are separate words.
  if "${CXX:-c++}" --version </dev/null >/dev/null 2>&1; then
    compiles_check ${CXXFLAGS-} || compiles_check ${CXXFLAGS-} -fexperimental-library ||
      too_old "The compiler ${CXX:-c++}" "$compilers_needed"
  fi
}

offered_version() {
  LC_ALL=C apt-cache policy "$1" </dev/null 2>/dev/null |
    sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p' | head -n 1
}

check_offered_tools() {
  for package in $missing; do
    case $package in
      cmake) check_cmake_version "$(offered_version cmake)" ;;
      g++)
        version=$(offered_version g++)
        ! is_older "$version" 12 0 || too_old "This system's g++ $version" "$compilers_needed"
        ;;
    esac
  done
}

# --- Finding and installing packages ---

has_compiler() { has "${CXX:-c++}" || has g++ || has clang++; }

has_header() {
  has "${CXX:-c++}" || { [ -e "/usr/include/$1" ]; return; }
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
    "${CXX:-c++}" -E -x c++ -I/usr/local/include -I/opt/homebrew/include - >/dev/null 2>&1
}

# need PACKAGE CHECK...: notes the Debian package as missing unless the check passes.
need() {
  package=$1
  shift
  "$@" || missing="${missing:+$missing }$package"
}

# The ncurses that comes with macOS is too old.
has_ncurses() {
  if [ -d /System/Library ]; then
    brew --prefix --installed ncurses >/dev/null 2>&1
  else
    has_header curses.h
  fi
}

need_build_tools() {
  [ -e "$build/built" ] || check_installed_tools
  need g++ has_compiler
  need cmake has cmake
  need make has make
  need libfmt-dev has_header fmt/core.h
  need libncurses-dev has_ncurses
  need libutf8proc-dev has_header utf8proc.h
  need nlohmann-json3-dev has_header nlohmann/json.hpp
}

need_test_tools() {
  need doctest-dev has_header doctest/doctest.h
  need libvterm-dev has_header vterm.h
  need python3 has python3
  # The tests' scripts are written for a newer bash than macOS has, and for GNU's tools.
  if [ -d /System/Library ]; then
    for package in bash coreutils gnu-sed; do
      folder=$(brew --prefix --installed "$package" 2>/dev/null) || folder=
      need "$package" test -n "$folder"
      PATH=${folder:+$folder/libexec/gnubin:$folder/bin:}$PATH
    done
  fi
}

# missing_for MANAGER: the missing packages, each after a space, by the names that it has for them.
missing_for() {
  for package in $missing; do
    case $1:$package in
      dnf:g++) package=gcc-c++ ;;
      *:g++) package=gcc ;;
      dnf:libfmt-dev) package=fmt-devel ;;
      *:libfmt-dev) package=fmt ;;
      dnf:libncurses-dev) package=ncurses-devel ;;
      dnf:libutf8proc-dev) package=utf8proc-devel ;;
      dnf:nlohmann-json3-dev) package=json-devel ;;
      *:libncurses-dev) package=ncurses ;;
      brew:libutf8proc-dev) package=utf8proc ;;
      *:nlohmann-json3-dev) package=nlohmann-json ;;
      dnf:*-dev) package=${package}el ;;
      *) package=${package%-dev} ;;
    esac
    printf ' %s' "$package"
  done
}

# Only apt-get is ever run from here. Elsewhere the user gets the command, to run for themselves.
stop_with_install_command() {
  if has dnf; then
    command="${sudo}dnf install$(missing_for dnf)"
  elif has pacman; then
    command="${sudo}pacman -S --needed$(missing_for pacman)"
  elif has brew; then
    command="brew install$(missing_for brew)"
  else
    say "These packages are missing (by their Debian names): $missing"
    fail "Install them and try again. assets/docs/installing.md has their names on other systems."
  fi
  say "Packages are missing. Run this, and then try again:"
  fail "  $command"
}

install_missing() {
  [ -n "$missing" ] || return 0
  sudo=
  [ "$(id -u)" = 0 ] || sudo='sudo '
  has apt-get || stop_with_install_command
  [ -z "$sudo" ] || has sudo ||
    fail "Packages are missing. As root, run: apt-get update && apt-get install $missing"
  make_build_folder
  say "Installing with ${sudo}apt-get: $missing"
  # Outside `quietly`, so that sudo can ask for a password. One broken source need not stop us.
  $sudo apt-get update -qq </dev/null >&2 || true
  check_offered_tools
  # shellcheck disable=SC2086 # Package names are single words.
  quietly Installing $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 $missing
  missing=
}

# --- Building ---

make_build_folder() {
  mkdir -p "$build" 2>/dev/null && [ -w "$build" ] && return
  fail "Cannot write to $build. Set SLIDESTOP_BUILD to a folder that you can write to."
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

# In MB, or nothing if it cannot be told. A container may have less than its machine.
memory() {
  {
    awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo
    awk '/^[0-9]+$/ { print int($1 / 1048576) }' /sys/fs/cgroup/memory.max
    sysctl -n hw.physmem | awk '{ print int($1 / 1048576) }'
  } 2>/dev/null | sort -n | head -n 1
}

# How many compilers to run at once: one a core, if there is 1,200 MB for each.
build_jobs() {
  jobs=$(cores) megabytes=$(memory)
  [ -z "$megabytes" ] || [ $((megabytes / 1200)) -ge "$jobs" ] || jobs=$((megabytes / 1200))
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((jobs > 0 ? jobs : 1))}"
}

# Whether a source has changed since the last build began. A folder's date shows a removed file.
is_stale() {
  [ ! -e "$build/built" ] ||
    [ -n "$(find "$root/CMakeLists.txt" "$root/apps" "$root/libs" "$root/assets" \
      -newer "$build/built" -print -quit)" ]
}

configured_root() {
  [ -e "$build/CMakeCache.txt" ] &&
    readlink -f "$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt")"
}

# build_target TARGET [CMAKE-OPTION...]. A build folder keeps the options that it already has.
build_target() {
  target=$1
  shift
  make_build_folder
  {
    if has flock && ! flock -n 9; then
      say "Waiting for another build in $build"
      flock 9
    fi
    # CMake refuses a cache that was made before the checkout was moved or copied.
    [ "$(configured_root)" = "$root" ] || rm -f "$build/CMakeCache.txt"
    [ -e "$build/built" ] || say "Building in $build. The first time takes a few minutes."
    touch "$build/building"
    quietly Configuring cmake -S "$root" -B "$build" "$@"
    quietly Building cmake --build "$build" --target "$target" --parallel "$(build_jobs)"
    mv "$build/building" "$build/built"
  } 9>"$build/lock"
}
