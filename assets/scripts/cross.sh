# shellcheck shell=bash
# Builds programs that need only the C library, for any processor, on Debian. For
# assets/scripts/release and .ci/run, which source setup.sh first. A PROCESSOR is x86_64, aarch64
# or arm, which is the 32-bit one.

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

triplet_of() { if [[ $1 == arm ]]; then echo arm-linux-gnueabihf; else echo "$1-linux-gnu"; fi; }

debian_architecture_of() {
  case $1 in
    x86_64) echo amd64 ;;
    aarch64) echo arm64 ;;
    arm) echo armhf ;;
  esac
}

need_compiler_for() {
  local triplet
  triplet=$(triplet_of "$1")
  need "g++-${triplet/_/-}" has "$triplet-g++"
}

# unpack_libraries PROCESSOR FOLDER: that processor's packages, with no change to the system's own.
unpack_libraries() (
  rm -rf "$2" "$2.part"
  mkdir -p "$2.part/apt/lists/partial" && cd "$2.part/apt" || exit
  architecture=$(debian_architecture_of "$1")
  options=(-o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o Dir::State::Status=/dev/null)
  apt-get "${options[@]}" update || true # One broken source need not stop us.
  fmt=$(LC_ALL=C apt-cache "${options[@]}" depends libfmt-dev | sed -n 's/.*Depends: //p')
  # shellcheck disable=SC2086 # Package names are single words.
  apt-get "${options[@]}" download $fmt libfmt-dev libncurses-dev libtinfo6 libutf8proc-dev \
    nlohmann-json3-dev doctest-dev || exit
  for package in *.deb; do dpkg-deb --extract "$package" .. || exit; done
  cd .. || exit
  # Leaves the linker only the static libraries.
  find . \( -name '*curses*.so*' -o -name 'libform*.so*' -o -name 'libtinfo.so*' \
    -o -name 'libutf8proc.so*' \) -delete
  rm -r apt
  mv "$PWD" "$2"
)

# configure_for PROCESSOR FOLDER CMAKE-OPTION...
configure_for() {
  local libraries=${build:?}/libraries-$1
  make_build_folder
  [[ -d $libraries ]] || quietly "Fetching the libraries for $1" unpack_libraries "$1" "$libraries"
  quietly "Configuring for $1" env -u CXXFLAGS -u LDFLAGS cmake -S "${root:?}" -B "$2" \
    --toolchain "$root/assets/cmake/standalone.cmake" -DCMAKE_SYSTEM_PROCESSOR="$1" \
    -DCMAKE_CXX_COMPILER="$(triplet_of "$1")-g++" -DCMAKE_FIND_ROOT_PATH="$libraries" \
    -DCURSES_EXTRA_LIBRARY="$libraries/usr/lib/$(triplet_of "$1")/libtinfo.a" "${@:3}"
}

# make_archive PROCESSOR BUILD-FOLDER FOLDER: the games, as they would be installed.
make_archive() {
  local version name stage=$2/archive package
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$2/CMakeCache.txt")
  name=slide-stop-$version-linux-$1
  rm -rf "$stage"
  quietly "Packing for $1" cmake --install "$2" --prefix "$stage/$name" --component games --strip
  cp "$root/LICENSE" "$root/assets/packaging/README.txt" "$stage/$name"
  for package in libfmt-dev:fmt libtinfo6:ncurses libutf8proc-dev:utf8proc \
    nlohmann-json3-dev:nlohmann-json; do
    install -D -m 644 "$build/libraries-$1/usr/share/doc/${package%:*}/copyright" \
      "$stage/$name/share/doc/slide-stop/licences/${package#*:}"
  done
  tar --create --directory "$stage" --sort=name --owner=0 --group=0 --numeric-owner \
    --mode=u=rwX,go=rX "$name" | gzip -9 --no-name >"$3/$name.tar.gz"
}
