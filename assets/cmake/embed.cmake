# Writes the bytes of INPUT to OUTPUT as a C++ function. A string literal, because compilers read
# one far faster than a list of numbers.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace slidestop::assets {
std::string_view ${FUNCTION}() {
  alignas(64) static const char bytes[] = \"${escaped}\";
  return {bytes, sizeof bytes - 1};
}
}
")
