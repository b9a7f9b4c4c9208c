#include "rules/cantstop/color.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>

namespace slidestop::cantstop {

TEST_CASE("players get red, yellow, green and blue, and the towers are white") {
  std::string names;
  std::string letters;
  for (const Color color : {color_of(0), color_of(1), color_of(2), color_of(3), Color::white}) {
    names += fmt::format("{} ", name_of(color));
    letters += letter_of(color);
  }
  CHECK(names == "red yellow green blue white ");
  CHECK(letters == "RYGBW");
  CHECK(player_of(Color::green) == 2);
}

}  // namespace slidestop::cantstop
