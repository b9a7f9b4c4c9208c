// Holds tips against the rules library alone: it lists the phrases that are true of a position, and
// a reason must be made of nothing else.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "games.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"

namespace slidestop::cantstop {
namespace {

const std::vector<std::string> names{"ada", "ben", "cy", "dot"};

class Truths {
 public:
  Truths(const State& state, const Analysis& choices) : state_(state) {
    const auto action = [&](std::size_t rank) { return std::get<Action>(choices[rank].action); };
    add("it looks close");
    if (!state.dice()) {
      add(to_string(action(0)) + ":");
      add_roll_or_stop();
      return;
    }
    add("take {}:", choice_words(action(0)));
    if (choices.size() == 1) {
      add("it is your only choice");
    } else {
      add_play(std::get<Play>(action(0)), std::get<Play>(action(1)));
    }
  }

  /// What is left of the reason without its true phrases. Notes the kinds of those.
  std::string untrue_part(std::string_view reason, std::set<std::string_view>& kinds) const {
    std::string rest = lower_case(reason);
    while (!rest.empty()) {
      const Phrase* longest = nullptr;
      for (const Phrase& phrase : phrases_) {
        if (!rest.starts_with(phrase.text)) continue;
        if (longest == nullptr || phrase.text.size() > longest->text.size()) longest = &phrase;
      }
      if (longest == nullptr) break;
      kinds.insert(longest->kind);
      rest.erase(0, rest.find_first_not_of(" .,!", longest->text.size()));
      if (rest.starts_with("and ")) rest.erase(0, 4);
    }
    return rest;
  }

 private:
  struct Phrase {
    std::string_view kind;
    std::string text;
  };

  void add(const std::string& text) { phrases_.push_back({"", text}); }
  void add(const char* text) { phrases_.push_back({text, text}); }
  template <class... Values>
  void add(const char* kind, const Values&... values) {
    phrases_.push_back({kind, fmt::format(fmt::runtime(kind), values...)});
  }

  void add_odds(const Board& board) {
    const double chance = busting_rolls(board) / 1296.0;
    if (chance == 0) return add("no roll can bust");
    if (chance == 1) return add("every roll busts");
    if (chance > 0.9) add("nearly every roll busts");
    for (const double rolls : {std::floor(1 / chance), std::ceil(1 / chance)}) {
      if (std::abs(1 / rolls - chance) < 0.05) add("about 1 roll in {} busts", rolls);
    }
    add("about {} rolls in 10 bust", std::round(10 * chance));
  }

  void add_roll_or_stop() {
    const Board& board = state_.board();
    add_odds(board);
    const std::string steps = counted(board.steps_at_stake(), "step");
    add("you would risk {}", steps);
    add("rolling would risk {}", steps);
    add("it looks worth it. you risk {}", steps);
    if (board.steps_at_stake() == 0) add("you have nothing to lose yet");
    if (board.free_towers() > 0) add("you have a tower free");
    std::vector<int> topped;
    for (const Column& column : board.columns()) {
      if (!column.has_tower()) continue;
      const int left = column.length() - column.tower();
      if (left == 0) topped.push_back(column.number());
      add("you are {} from the top of column {}", counted(left, "square"), column.number());
    }
    for (int player = 0; player < state_.players(); ++player) {
      if (is_rival(player) && board.columns_won(color_of(player)) == state_.goal() - 1) {
        add("{} needs just one more column, so be brave", names[player]);
      }
    }
    if (const auto column = state_.forced_column()) {
      return add("you can't stop while you stand on a marker in column {}", *column);
    }
    if (cantstop::apply(state_, Stop{})->winner()) add("you win the game");
    add("you win {} {}", topped.size() == 1 ? "column" : "columns", listed(topped));
  }

  void add_play(Play best, Play rival) {
    const State after = *cantstop::apply(state_, best);
    const State other = *cantstop::apply(state_, rival);
    add_odds(after.board());
    if (const auto stopped = cantstop::apply(after, Stop{})) {
      add("it lets you stop now");
      if (stopped->winner()) add("then you can stop and win the game");
    }
    add("it keeps {} free", counted(after.board().free_towers(), "tower"));
    if (busting_rolls(after.board()) < busting_rolls(other.board())) {
      add("it is safer than {}. after it", choice_words(Action{rival}));
    }
    if (best.second != 0 && rival.second == 0) add("it takes two steps, not one");
    for (const int number : {best.first, best.second}) {
      if (number != 0) add_climb(*after.board().column(number));
    }
    for (const int number : {rival.first, rival.second}) {
      if (number != 0) add_waste(*other.board().column(number));
    }
  }

  void add_climb(const Column& column) {
    const int left = column.length() - column.tower();
    if (left == 0) add("it reaches the top of column {}", column.number());
    add("it leaves you {} from the top of column {}", counted(left, "square"), column.number());
    add("it looks best, and takes you to square {} of {} in column {}", column.tower(),
        column.length(), column.number());
  }

  void add_waste(const Column& column) {
    for (int player = 0; player < state_.players(); ++player) {
      if (!is_rival(player) || column.marker(color_of(player)) <= column.tower()) continue;
      add("steps in column {} may be wasted, as {} is ahead there", column.number(), names[player]);
    }
  }

  bool is_rival(int player) const {
    return player != state_.turn() && !state_.has_resigned(player);
  }

  State state_;
  std::vector<Phrase> phrases_;
};

}  // namespace

TEST_CASE("every reason is true of its position, over 10,000 random ones") {
  const auto engine = make_engine();
  std::set<std::string_view> kinds;
  for (const State& state : any_states(10'000, 3)) {
    const Tip tip = *engine->tip(state, names, {});
    INFO(to_string(state), ": ", tip.reason);
    CHECK(Truths(state, tip.choices).untrue_part(tip.reason, kinds) == "");
  }
  CHECK(kinds.size() >= 26);
}

TEST_CASE("a false reason would be caught") {
  const State state = state_of("0,0,0,0,0,0,0,0,0,0,0 turn=1 towers=2:2,3:3,12:1");
  const Tip tip = *make_engine()->tip(state, {}, {});
  CHECK(tip.reason == "Stop: you would risk 6 steps, and about 6 rolls in 10 bust.");
  std::set<std::string_view> kinds;
  const Truths truths(state, tip.choices);
  CHECK(truths.untrue_part("Stop: you would risk 5 steps.", kinds) != "");
  CHECK(truths.untrue_part("Stop: about 1 roll in 3 busts.", kinds) != "");
}

TEST_CASE("without names a tip uses the colours") {
  const State state =
      state_of("3,5,0,0,0,0,0,0,0,0,0/0,0,0,8,0,0,10,0,6,5,3 turn=1 towers=6:8,7:5,9:4");
  CHECK(make_engine()->tip(state, {}, {})->reason ==
        "Roll: Yellow needs just one more column, so be brave. About 1 roll in 12 busts.");
}

}  // namespace slidestop::cantstop
