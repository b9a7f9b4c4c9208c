#include "base/phrase.hpp"

#include <doctest/doctest.h>

#include "base/unicode.hpp"
#include "rules/seat.hpp"
#include "rules/start.hpp"
#include "support/seat_names.hpp"

namespace slidestop {
namespace {

struct Shouting : Catalogue {
  std::string_view look_up(const Wording& wording) const override {
    if (wording.one == "Red") return "RED";
    return wording.one == "{name} won." ? "{name} WON {oops" : Catalogue::look_up(wording);
  }
};

}  // namespace

TEST_CASE("a phrase's blanks are filled by name, and what fills them stays text") {
  const Phrase won = phrase("{name} won.", {{"name", "{name} %s {}"}});
  CHECK(won.english() == "{name} %s {} won.");
  CHECK(won.in(Shouting()) == "{name} %s {} WON {oops");
  CHECK(plural("{count} roll", "{count} rolls", 1).english() == "1 roll");
  CHECK(plural("{count} roll", "{count} rolls", 0).english() == "0 rolls");
}

TEST_CASE("sentences join, and empty ones leave no gap") {
  CHECK((Phrase() + as_sentence(verbatim("één")) + Phrase() + decimal(8, 1)).english() ==
        "Één. 8.0");
  CHECK(percentage(0.001).english() == "<1%");
  CHECK(percentage(1).english() == "100%");
}

TEST_CASE("only the names that the games give are translated") {
  CHECK(shown_name(Seat{"Red"}).in(Shouting()) == "RED");
  CHECK(shown_name(Seat{"Red 2"}).in(Shouting()) == "RED 2");
  CHECK(shown_name(Seat{"Red Baron"}).in(Shouting()) == "Red Baron");
}

TEST_CASE("names that differ in case or normal form are one person, and are told apart") {
  CHECK(is_same_name("Zoë", "ZOE\u0308"));
  CHECK(is_same_name("Саша", "саша"));
  CHECK_FALSE(is_same_name("Zoe", "Zoë"));
  CHECK(names_of(*parse_seats(Game::cantstop, "Sam,sam,Sam 2,cpu:fox")) ==
        std::vector<std::string>{"Sam", "sam 3", "Sam 2", "Fox"});
  CHECK(parse_seats(Game::slide5, "Twenty-columns-long!,Twenty-columns-long!")->back().name ==
        "Twenty-columns-lon 2");
}

TEST_CASE("a glyph whose width terminals dispute is cut down to one that they agree on") {
  CHECK(stable_width_form("👍🏽") == U"👍");
  CHECK(stable_width_form("👩\u200d🔧") == U"👩");
  CHECK(stable_width_form("🇩🇪") == U"DE");
  CHECK(stable_width_form("1\ufe0f\u20e3") == U"1");
  CHECK(stable_width_form("e\u0308") == U"ë");
  CHECK(display_width("A👍🏽B") == 4);
  CHECK_FALSE(parse_name("\u200b"));
}

TEST_CASE("every start that set-up can make is known again, and no other position is") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    for (const Start& start : {Start{}, Start{.head_starts = {0, 1}}, Start{.head_starts = {2}}}) {
      CHECK(start_of(*position_of(game, start)) == start);
    }
  }
  const Start jumping{3, {1, 2, 1}, {{"goal", "4"}, {"variant", "jump"}}};
  CHECK(start_of(*position_of(Game::cantstop, jumping))->options == jumping.options);
  CHECK_FALSE(start_of(*parse_position(Game::cantstop, "start towers=7:1")));
  CHECK_FALSE(start_of(*parse_position(Game::slide5, "xxxx./oooo./...../...../..... x")));
  CHECK_FALSE(position_of(Game::cantstop, {4, {}, {{"goal", "5"}}}));
}

}  // namespace slidestop
