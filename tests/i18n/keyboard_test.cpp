#include "i18n/keyboard.hpp"

#include <doctest/doctest.h>

#include "base/unicode.hpp"

namespace slidestop::i18n {

TEST_CASE("every Latin letter can be typed on a Russian keyboard, by its place") {
  CHECK(latin_word("фисвуапршолдьтщзйкыегмцчня") == "abcdefghijklmnopqrstuvwxyz");
  CHECK(latin_word("ЬУТГ") == "menu");
}

TEST_CASE("a Chinese input method's full-width letters and digits count as plain ones") {
  CHECK(latin_word("Ｈ") == "h");
  CHECK(latin_word("１０") == "10");
}

TEST_CASE("Latin words and punctuation stay as they are") {
  CHECK(latin_word("Zoë 1/2;") == "zoë 1/2;");
}

TEST_CASE("the top row of a French keyboard gives the digits without Shift") {
  std::string digits;
  for (const char32_t typed : std::u32string_view(U"&é\"'(-è_çà"))
    digits += to_utf8(digit_key(typed));
  CHECK(digits == "1234567890");
  CHECK(digit_key(U'a') == 0);
}

}  // namespace slidestop::i18n
