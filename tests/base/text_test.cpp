#include "base/text.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "base/unicode.hpp"

namespace slidestop {

TEST_CASE("accents take no columns, and CJK and emoji two") {
  CHECK(display_width("Zoe\u0308") == 3);
  CHECK(display_width("美咲") == 4);
  CHECK(display_width("🎲") == 2);
}

TEST_CASE("only printable UTF-8 gets through") {
  CHECK(printable("é美🎲") == "é美🎲");
  CHECK(printable("a\x1b[1m\u009b" + to_utf8(0x202e)) == "a?[1m??");
  CHECK(printable("\xc0\xaf|\xed\xa0\x80|\xe7\xbe") ==
        "??"
        "|???|??");
  CHECK(quote(std::string(100, 'x')) == fmt::format("'{}...'", std::string(40, 'x')));
}

TEST_CASE("numbers are read whole or not at all") {
  CHECK(parse_number("12") == 12);
  for (const char* const text : {"", "1x", "+1", "99999999999"}) CHECK_FALSE(parse_number(text));
}

}  // namespace slidestop
