#include "i18n/text_layout.hpp"

#include <doctest/doctest.h>

#include "base/unicode.hpp"

namespace slidestop::i18n {

using Lines = std::vector<std::string>;

TEST_CASE("lines break at spaces, and are measured in columns") {
  CHECK(wrap("Ада бросила кубики", 11) == Lines{"Ада бросила", "кубики"});
  CHECK(wrap("Würfelspiel", 6) == Lines{"Würfel", "spiel"});
  CHECK(wrap("Tu as gagné\u00a0!", 11) == Lines{"Tu as", "gagné\u00a0!"});
}

TEST_CASE("Chinese breaks between ideographs, but never away from its punctuation") {
  CHECK(wrap("一二三四五", 5) == Lines{"一二", "三四", "五"});
  CHECK(wrap("一二三。四", 6) == Lines{"一二", "三。四"});
  CHECK(wrap("一二（三）", 6) == Lines{"一二", "（三）"});
  CHECK(wrap("一二7号路", 5) == Lines{"一二", "7号路"});
  CHECK(wrap("按Enter继续", 6) == Lines{"按", "Enter", "继续"});

  const std::string text = "掷出“四个”骰子，配成两对（例如6和9）。要继续吗？好！";
  for (int columns = 6; columns < 60; ++columns) {
    std::string whole;
    for (const std::string& line : wrap(text, columns)) {
      std::string_view rest = line;
      CHECK(display_width(line) <= columns);
      CHECK_FALSE(is_closing_punctuation(take_character(rest).value_or(U'.')));
      whole += line;
    }
    CHECK(whole == text);
  }
}

TEST_CASE("shortening and padding count a wide character as two columns") {
  CHECK(shortened("一二三", 6) == "一二三");
  CHECK(shortened("一二三", 4) == "一…");
  CHECK(fitting_suffix("一二三", 5) == "二三");
  CHECK(tabulated({{"名字", "1"}, {"Ада", "22"}}) == Lines{"名字   1", "Ада   22"});
}

}  // namespace slidestop::i18n
