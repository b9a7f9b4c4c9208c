#include <doctest/doctest.h>
#include <fmt/format.h>

#include "app/text/events.hpp"
#include "parts.hpp"
#include "positions.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

std::string rows_at(const std::string& position) {
  const State state = state_at(position);
  std::string rows;
  for (const Pairing& pairing : pairings(state.board(), state.dice().value())) {
    rows += fmt::format("{}: {}\n", pairing_label(pairing).english(),
                        pairing_remark(state, pairing).english());
  }
  return rows;
}

std::string narrated_turn(const std::string& game) {
  const Record record = record_of(game);
  return narrator()
      .describe_turn(record.history, 0, record.history.size(), player_names(record.seats))
      .english();
}

}  // namespace

TEST_CASE("a pairing says what it comes to, or what is in its way") {
  CHECK(rows_at(about_to_win) == "7 and 10: wins the game\nonly 9: 8 is closed\n");
  CHECK(rows_at("start towers=2:2,8:1,9:1 dice=1166") ==
        "only 2: reaches the top\nnot 7: no tower for 7\n");
  CHECK(rows_at("start towers=2:3,8:1,9:1 dice=1144") ==
        "only 8: 2 is at the top\nnot 5: no tower for 5\n");
  CHECK(rows_at("start dice=3434") == "6 and 8: \n7 twice: \n");
}

TEST_CASE("a win is not promised where the forced variant forbids stopping") {
  const State state =
      state_at("3,5,6,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 variant=forced dice=2234");
  CHECK(result_of(state, {4, 7}) == PlayResult::top);
}

TEST_CASE("a bust is told in words") {
  const State state = state_at("0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,11,0,0,0,0,0,0 towers=2:1,3:1,4:1");
  CHECK(explain_bust(state.board(), {3, 3, 3, 5}).english() ==
        "No tower is free for column 8. Column 6 is closed.");
  CHECK(describe_bust(state.board(), {3, 3, 3, 5}).english() ==
        "The dice make only 6 and 8. The towers were on 2, 3 and 4. Column 6 is closed.");
}

TEST_CASE("a rival's line is true of what just happened") {
  const auto said = [](const std::string& game) {
    const auto speech = app::speech_in(record_of(game, "Ada,cpu:fox"), narrator());
    return speech ? speech->text.english() : "";
  };
  CHECK(said("start towers=2:2,3:3,12:1 then roll:1166") == "Ooh, brave!");
  CHECK(said("start towers=6:4,7:4,8:4 then roll:3344 6+8") == "");
  CHECK(said("start towers=2:3 then stop") == "You got to the top!");
  CHECK(said("start turn=2 towers=6:4,7:4,8:4 then roll:1111") == "Oh no, my steps!");
}

TEST_CASE("stopping says what it keeps") {
  CHECK(stop_label(state_at("start")).english() == "Skip this turn");
  CHECK(stop_label(state_at("start towers=6:4,7:3,8:5")).english() == "Stop and keep 12 steps");
  CHECK(stop_label(state_at("start towers=2:3")).english() == "Stop and win column 2");
  CHECK(stop_label(state_at(about_to_win + " 7+10")).english() == "Stop and win the game!");
}

TEST_CASE("a turn is told in one sentence") {
  CHECK(narrated_turn("start then roll:1536 6+9 stop") == "Ada kept 2 steps on 6 and 9.");
  CHECK(narrated_turn("start towers=2:3 then stop") == "Ada won column 2!");
  CHECK(narrated_turn("start towers=6:1,7:1,8:1 then roll:1111") == "Ada went bust: 3 steps lost.");
  CHECK(narrated_turn("start then resign") == "Ada resigned.");
}

TEST_CASE("the diagrams of the rules show legal actions") {
  int diagrams = 0;
  for (const app::Block& block : narrator().rules()) {
    if (block.kind != app::Block::Kind::diagram) continue;
    ++diagrams;
    CHECK(slidestop::apply(block.position, block.action.value()));
  }
  CHECK(diagrams > 3);
}

TEST_CASE("each action is told in words") {
  const auto narrated = [](std::string_view line) {
    const History game = *parse_history(Game::cantstop, line);
    const PlayerNames names{verbatim("Ada"), verbatim("Bo")};
    return cantstop::ui::narrator()
        .describe_action(game.positions()[game.size() - 1], game.actions().back(), names)
        .english();
  };
  CHECK(narrated("start then roll:3344 7+7") == "Ada climbed 7 twice.");
  CHECK(narrated("start towers=2:1,3:2,4:1 then roll:6656") ==
        "Ada rolled 6 6 5 6, went bust and lost 4 steps.");
  CHECK(narrated("start towers=2:3,12:3 goal=4 then stop") ==
        "Ada stopped and won columns 2 and 12!");
  CHECK(narrated("start towers=7:1 then stop") == "Ada stopped and kept 1 step.");
  CHECK(narrated("start then stop resign") == "Bo resigned.");
}

}  // namespace slidestop::cantstop::ui
