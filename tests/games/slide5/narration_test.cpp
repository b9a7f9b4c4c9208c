#include "helpers.hpp"
#include "parts.hpp"

namespace slidestop::slide5::ui {
namespace {

PlayerNames ada_and_ben() { return {verbatim("Ada"), verbatim("Ben")}; }

std::string narrated(std::string_view position, int slot) {
  return narrator().describe_action(state_at(position), Move{slot}, ada_and_ben()).english();
}

std::string ending_of(std::string_view position) {
  return narrator().describe_ending(state_at(position), ada_and_ben()).english();
}

TEST_CASE("a move is told with all that it did") {
  CHECK(narrated("start", 3) == "Ada played slot 3.");
  CHECK(narrated("start then 3", 3) == "Ben played slot 3. It pushed 1 chip.");
  CHECK(narrated("start then 3 3", 3) == "Ada played slot 3. It pushed 2 chips.");
  CHECK(narrated("...../...../oxxoo/...../..... x", 3) ==
        "Ada played slot 3. The last chip dropped out, and Ben got it back.");
  CHECK(narrated(empty_handed, 3).starts_with("Ada had no chips, and put one of Ben's in slot 3."));
}

TEST_CASE("an ending says where the five is, and who made it") {
  CHECK(ending_of(middle_game).empty());
  CHECK(ending_of("start then 1 2 1 2 1 2 1 2 1") == "Ada has five in lane 1.");
  CHECK(ending_of("x..../ox.../oox../...x./...ox o") == "Ada has five from side to side.");
  CHECK(ending_of("xxoxo/xoxo./xxo../xo.../o.... x") == "Ben has five from top to bottom.");
  CHECK(ending_of("start then 7 4 1 1 2 10 7 6 7 2") ==
        "Ada has five in lane 7. Oops! Ben made that line.");
}

TEST_CASE("every diagram of the rules is a real position, and those of lines show a five") {
  int diagrams = 0;
  for (const app::Block& block : narrator().rules()) {
    if (block.kind != app::Block::Kind::diagram) continue;
    ++diagrams;
    const State& state = state_of(block.position);
    CHECK(state.winner().has_value() != block.action.has_value());
  }
  CHECK(diagrams == 4);
}

TEST_CASE("a feat counts for the winner who did it") {
  const auto feats = [](std::string_view game, int player = 0) {
    return tutor().feats_of(game_at(game), player);
  };
  CHECK(tutor().feats().size() == 3);
  CHECK(feats("start then 1 2 1 2 1 2 1 2 1") == 0);
  CHECK(feats("x..../ox.../ox.../...x./...ox x then 3") == 1);
  CHECK(feats("x..../ox.../ox.../...x./...ox x then 3", 1) == 0);
  CHECK(feats("...../...../xxxxo/...../..... x then 3") == 2);
}

}  // namespace
}  // namespace slidestop::slide5::ui
