// Random keys, clicks, resizes and answers, in any order that the runtime could deliver them.

#include <doctest/doctest.h>

#include <cstdlib>
#include <deque>

#include "controller/keys.hpp"
#include "rules/overloaded.hpp"
#include "rules/text.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::controller {
namespace {

class Monkey {
 public:
  Monkey(Game game, std::uint64_t seed) : game_(game), random_(seed) {
    game_.model.preferences = {.animation = true, .coach = seed % 2 == 1};
    game_.display = {.colors = seed % 3 == 0 ? 0 : 256};
  }

  void act() {
    const int choice = random_.below(100);
    if (choice < 30 && !replies_.empty()) {
      game_.send(replies_.front());
      replies_.pop_front();
    } else if (choice < 40) {
      game_.send(Tick{std::chrono::milliseconds{random_.below(1200)}});
    } else if (choice < 41) {
      game_.send(Resize{{75 + random_.below(70), 22 + random_.below(30)}});
    } else if (choice < 52) {
      click_somewhere();
    } else {
      game_.press(some_key());
    }
    for (const Effect& effect : game_.effects) reply_to(effect);
  }

  const test::ScreenDriver& game() const { return game_; }

 private:
  template <typename Items>
  auto one_of(const Items& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  /// Mostly one that works here, or little would ever happen.
  Key some_key() {
    const auto bindings = bindings_of(game_.model);
    const Binding& binding =
        bindings[random_.below(1 + random_.below(static_cast<int>(bindings.size())))];
    if (!binding.keys.empty() && random_.below(10) > 0) return one_of(binding.keys);
    return one_of(
        std::u32string{U'1', U'4', U'6', U'z', U'美', U'\u0301', key::escape, key::enter});
  }

  void click_somewhere() {
    const Size size = game_.model.size;
    const auto hotspot =
        game_.canvas().hotspot_at(random_.below(size.columns), random_.below(size.rows));
    game_.effects.clear();
    if (hotspot) std::visit([&](auto meaning) { game_.send(meaning); }, *hotspot);
  }

  Action some_action(const Position& position) {
    auto actions = legal_actions(position);
    std::erase(actions, Action{cantstop::Resign{}});
    return one_of(actions);
  }

  Judgement some_judgement(const Position& position, const Action& played, int index) {
    return {index,  player_to_move(position),
            played, some_action(position),
            0.1,    static_cast<Grade>(random_.below(5)),
            "Why."};
  }

  Review some_review(const History& history) {
    Review review{scale_of(history.start())};
    review.values.assign(history.size() + 1, std::vector(player_count(history.start()), 0.25));
    for (int index = 0; index < history.size(); ++index) {
      review.decisions.push_back(
          some_judgement(history.positions()[index], history.actions()[index], index));
    }
    return review;
  }

  Answer answer_to(const Think& think) {
    if (random_.below(30) == 0) return {think.id, Error{ErrorKind::unavailable, "it broke"}};
    return std::visit(
        Overloaded{[&](const ChooseMove& asked) {
                     return Answer{think.id, some_action(asked.history.current())};
                   },
                   [&](const FindTip& asked) {
                     return Answer{think.id, Tip{{{some_action(asked.position)}}, "Why."}};
                   },
                   [&](const JudgeAction& asked) {
                     return Answer{think.id, some_judgement(asked.position, asked.action, 0)};
                   },
                   [&](const ReviewGame& asked) {
                     return Answer{think.id, some_review(asked.history)};
                   },
                   [&](BuildTable) {
                     return Answer{think.id, TableBuilt{}};
                   }},
        think.question);
  }

  void reply_to(const Effect& effect) {
    const Game game = game_.model.game;
    std::visit(
        Overloaded{[&](const Think& think) { replies_.emplace_back(answer_to(think)); },
                   [&](const SaveGame& save) { saved_ = save.record; },
                   [&](const OpenGame& open) {
                     replies_.emplace_back(GameOpened{saved_.value(), open.opening});
                   },
                   [&](ListGames) {
                     replies_.emplace_back(GamesListed{std::vector<SavedGame>(saved_ ? 30 : 0)});
                   },
                   [&](LoadStatistics) { replies_.emplace_back(StatisticsLoaded{{{"Ada"}}}); },
                   [&](LoadPuzzles) {
                     replies_.emplace_back(PuzzlesLoaded{puzzles(game), "2031-03-14"});
                   },
                   [&](CheckTable) {
                     replies_.emplace_back(TableChecked{
                         {static_cast<slide5::TableStatus::Stage>(random_.below(4))}, {}});
                   },
                   [](const auto&) {}},
        effect);
  }

  test::ScreenDriver game_;
  Random random_;
  std::deque<Event> replies_;
  std::optional<Record> saved_;
};

}  // namespace

TEST_CASE("no run of input breaks the model, leaves a table stuck, or fails to draw") {
  const char* const asked_for = std::getenv("RANDOM_INPUT_RUNS");
  const int runs = parse_number(asked_for == nullptr ? "" : asked_for).value_or(24);
  for (int run = 0; run < runs; ++run) {
    CAPTURE(run);
    Monkey monkey(run % 4 < 2 ? Game::slide5 : Game::cantstop, run);
    for (int step = 0; step < 600; ++step) {
      monkey.act();
      const Model& model = monkey.game().model;
      if (step % 5 == 0) REQUIRE(monkey.game().canvas().size() == model.size);
      const auto* table = std::get_if<Table>(&model.layers.back());
      const bool is_stuck =
          table != nullptr && table->is_persons_turn() && table->held && !model.pending;
      REQUIRE_FALSE(is_stuck);
    }
  }
}

}  // namespace slidestop::controller
