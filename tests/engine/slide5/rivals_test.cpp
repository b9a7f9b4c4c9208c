#include "engine/slide5/rivals.hpp"

#include <doctest/doctest.h>

#include <set>

#include "styles.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

/// Master, on the top rung, is too slow for whole games here.
constexpr int quick_rivals = rival_count - 1;

TEST_CASE("each rival beats the one three rungs below, and the first does not beat easy") {
  const auto engine = make_engine();
  const auto rival = [&](int rung) { return computer_named(*engine, rival_ids.at(rung)); };
  CHECK(play_games(rival(0), computer_named(*engine, "easy"), 200).score() < 0.5);
  for (int rung = 3; rung < quick_rivals; ++rung) {
    CAPTURE(rung);
    CHECK(play_games(rival(rung), rival(rung - 3), 12).score() > 0.6);
  }
}

TEST_CASE("from the third rival up, one slot played over and over does not win") {
  const auto engine = make_engine();
  for (int rung = 2; rung < quick_rivals; ++rung) {
    int lost = 0;
    for (int slot = 1; slot <= slot_count; ++slot) {
      lost += play_games(computer_named(*engine, rival_ids.at(rung)), one_slot_only(slot), 2).lost;
    }
    CAPTURE(rung);
    CHECK(lost == 0);
  }
}

TEST_CASE("each rival shows its own trait more than the others do on average") {
  const auto engine = make_engine();
  std::vector<TestPlayer> rivals(quick_rivals);
  for (int rung = 0; rung < quick_rivals; ++rung)
    rivals[rung] = computer_named(*engine, rival_ids.at(rung));
  const std::vector<Traits> traits = traits_of(rivals, unfinished_games(*engine, 150));
  for (int rung = 0; rung < quick_rivals; ++rung) {
    double others = -traits[rung][rung];
    for (const Traits& each : traits) others += each[rung];
    CAPTURE(trait_names.at(rung));
    CHECK(traits[rung][rung] > others / (quick_rivals - 1) + 0.1);
  }
}

TEST_CASE("a rival errs by oversight: it never passes up a five, nor hands one over needlessly") {
  const auto engine = make_engine();
  int number = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const TestPlayer rival = computer_named(*engine, rival_ids.at(++number % quick_rivals));
    const int lane = lane_played(rival(History(solved.state), number));
    const Successors next(solved.board());
    CHECK(has_lane(next.winning() != 0 ? next.winning() : next.continuing(), lane));
  }
}

TEST_CASE("the last rival is master, a level's seat is that level, and a seed decides alike") {
  const auto engine = make_engine();
  const History game = *parse_history(Game::slide5, "start then 3 8");
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    CHECK(computer_named(*engine, "owl")(game, seed) ==
          *engine->choose(game, Level::master, seed, {}));
    CHECK(computer_named(*engine, "easy")(game, seed) ==
          *engine->choose(game, Level::easy, seed, {}));
    CHECK(computer_named(*engine, "fox")(game, seed) ==
          computer_named(*make_engine(), "fox")(game, seed));
  }
  const History over = *parse_history(Game::slide5, "start then 7 7 10 10 9 6 5 6 4 9");
  const Seat fox = *parse_computer(Game::slide5, "fox");
  CHECK(engine->choose_as(over, fox, 1, {}).error().kind == ErrorKind::out_of_order);
}

TEST_CASE("each rival has a style of its own, and ratings rise up the ladder and the levels") {
  std::set<std::string> styles;
  for (int rung = 0; rung < rival_count; ++rung) {
    styles.insert(rival_style(rung).english());
    if (rung > 0) CHECK(rating_of(rival_ids.at(rung)) > rating_of(rival_ids.at(rung - 1)));
  }
  CHECK(styles.size() == rival_count);
  const std::span<const Level> levels = levels_of(Game::slide5);
  for (std::size_t level = 1; level < levels.size(); ++level) {
    CHECK(rating_of(name_of(levels[level])) > rating_of(name_of(levels[level - 1])));
  }
  CHECK(rating_of("owl") == rating_of("master"));
}

}  // namespace
}  // namespace slidestop::slide5
