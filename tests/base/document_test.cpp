#include "base/document.hpp"

#include <doctest/doctest.h>

#include <string>

namespace slidestop {

TEST_CASE("a full-width # begins a comment on every kind of line") {
  for (const std::string text :
       {"", "slide-stop settings 2", "theme: dark", "seed：7", "roll:1536 6+9", "start then 7 4",
        "player: Ada＃1, red", "player: cpu:hard", "player: Ada, id c812c30d, coach on",
        "slide5: lesson-push by Ada, id c812c30d"}) {
    const DocumentLine line = parse_line(text + " ＃played by Bo, #2");
    CHECK(line.text == text);
    CHECK(line.comment == "#played by Bo, #2");
  }
}

TEST_CASE("a full-width # stays in a name, wherever a release has stored one") {
  for (const std::string text :
       {"player: ＃1 ＃ Ada, red", "slide5 player: cpu:hard, blue, Top ＃ 1", "profile: Ada ＃ 1",
        "player: Ada, was Ada ＃ 1", "slide5: lesson-push by Ada ＃ 1",
        "forfeit: 1, it answered '＃'", "hosted: seat red mine Ada ＃ 1;"}) {
    CHECK(parse_line(text).text == text);
  }
}

}  // namespace slidestop
