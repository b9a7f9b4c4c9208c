#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "rules/cantstop/pairing.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"
#include "turn.hpp"

namespace slidestop::cantstop {
namespace {

constexpr int near_the_top = 2;

std::string player_name(int player, Names names) {
  return player < std::ssize(names) ? names[player] : capitalised(name_of(color_of(player)));
}

std::string odds_words(int busts) {
  if (busts == 0) return "no roll can bust";
  if (busts == possible_rolls) return "every roll busts";
  const double chance = static_cast<double>(busts) / possible_rolls;
  if (chance < 0.36) return fmt::format("about 1 roll in {} busts", std::lround(1 / chance));
  if (chance < 0.95) return fmt::format("about {} rolls in 10 bust", std::lround(10 * chance));
  return "nearly every roll busts";
}

std::string column_words(const std::vector<int>& columns) {
  return fmt::format("{} {}", columns.size() == 1 ? "column" : "columns", listed(columns));
}

std::vector<int> topped_columns(const Climb& climb) {
  std::vector<int> columns;
  for (const auto [track, left] : climb.towers) {
    if (left == 0) columns.push_back(column_of(track));
  }
  std::ranges::sort(columns);
  return columns;
}

std::string distance_words(const Turn& turn, Climb::Tower tower) {
  const int column = column_of(tower.track);
  const int squares = column_length(column) - turn.ladders.square(tower.track, tower.left);
  return fmt::format("{} from the top of column {}", counted(squares, "square"), column);
}

std::string risk_words(const State& state) {
  return fmt::format("risk {}, and {}", counted(state.board().steps_at_stake(), "step"),
                     odds_words(busting_rolls(state.board())));
}

std::string reason_to_stop(const State& state, const Turn& turn) {
  if (turn.wins(turn.climb)) return "Stop: you win the game!";
  const std::vector<int> topped = topped_columns(turn.climb);
  if (topped.empty()) return fmt::format("Stop: you would {}.", risk_words(state));
  return fmt::format("Stop: you win {}. Rolling would {}.", column_words(topped),
                     risk_words(state));
}

std::string reason_to_roll(const State& state, const Turn& turn, Names names) {
  if (turn.climb.towers.empty()) return "Roll: you have nothing to lose yet.";
  if (const auto column = state.forced_column()) {
    return fmt::format("Roll: you can't stop while you stand on a marker in column {}.", *column);
  }
  const int busts = busting_rolls(state.board());
  if (busts == 0) return "Roll: no roll can bust.";
  const std::string odds = odds_words(busts);
  if (!turn.climb.towers.full()) return fmt::format("Roll: you have a tower free, and {}.", odds);
  for (std::size_t rank = 1; rank < turn.standing.seats; ++rank) {
    const std::size_t seat = turn.standing.seat_after(turn.standing.mover, rank);
    if (turn.standing.needed[seat] > 1) continue;
    return fmt::format("Roll: {} needs just one more column, so be brave. {}.",
                       player_name(turn.player_in_seat[seat], names), capitalised(odds));
  }
  for (const auto [track, left] : turn.climb.towers) {
    if (left == 0 || left > near_the_top) continue;
    return fmt::format("Roll: you are {}, and {}.", distance_words(turn, {track, left}), odds);
  }
  return fmt::format("Roll: it looks worth it. You {}.", risk_words(state));
}

/// Where a play leads.
struct PlayFacts {
  PlayFacts(const State& before, const Turn& turn, Play chosen)
      : play(chosen),
        climb(turn.after(chosen)),
        busts(busting_rolls(cantstop::apply(before, chosen)->board())),
        can_stop(turn.ladders.can_stop(climb)) {
    for (const Climb::Tower tower : climb.towers) {
      if (!moves(column_of(tower.track))) continue;
      if (tower.left < nearest.left) nearest = tower;
    }
  }

  [[nodiscard]] bool moves(int column) const {
    return column == play.first || column == play.second;
  }

  Play play;
  Climb climb;
  int busts;
  bool can_stop;
  Climb::Tower nearest{0, longest_track};  ///< To its top, of the towers that move.
};

/// An opponent who is well up a column that only the rival play climbs, and ahead of its tower.
std::string wasted_steps(const Turn& turn, const PlayFacts& best, const PlayFacts& rival,
                         Names names) {
  for (const auto [track, left] : rival.climb.towers) {
    if (!rival.moves(column_of(track)) || best.moves(column_of(track))) continue;
    for (std::size_t seat = 0; seat < turn.standing.seats; ++seat) {
      const std::size_t square = turn.standing.markers[seat][track];
      if (square <= turn.ladders.square(track, left) || 2 * square < track_length(track)) continue;
      return fmt::format("steps in column {} may be wasted, as {} is ahead there", column_of(track),
                         player_name(turn.player_in_seat[seat], names));
    }
  }
  return "";
}

/// The first thing that the best play does and its rival does not.
std::string advantage(const Turn& turn, const PlayFacts& best, const PlayFacts& rival,
                      Names names) {
  constexpr int clearly_safer = possible_rolls / 25;
  const auto [track, left] = best.nearest;
  const int column = column_of(track);
  if (turn.wins(best.climb)) return "then you can stop and win the game";
  if (left == 0 && !rival.moves(column)) {
    return fmt::format("it reaches the top of column {}", column);
  }
  if (best.can_stop && !rival.can_stop) return "it lets you stop now";
  if (best.climb.towers.size() < rival.climb.towers.size()) {
    return fmt::format("it keeps {} free",
                       counted(static_cast<int>(most_towers - best.climb.towers.size()), "tower"));
  }
  if (left > 0 && left <= near_the_top && left < rival.nearest.left) {
    return "it leaves you " + distance_words(turn, best.nearest);
  }
  if (best.busts + clearly_safer <= rival.busts) {
    return fmt::format("it is safer than {}. After it, {}", choice_words(rival.play),
                       odds_words(best.busts));
  }
  if (std::string wasted = wasted_steps(turn, best, rival, names); !wasted.empty()) return wasted;
  if (best.play.second != 0 && rival.play.second == 0) return "it takes two steps, not one";
  return fmt::format("it looks best, and takes you to square {} of {} in column {}",
                     turn.ladders.square(track, left), column_length(column), column);
}

}  // namespace

std::string reason_for(const State& state, const Action& best, const std::optional<Action>& rival,
                       Names names) {
  const Turn turn(state);
  if (std::holds_alternative<Stop>(best)) return reason_to_stop(state, turn);
  const auto* play = std::get_if<Play>(&best);
  if (play == nullptr) return reason_to_roll(state, turn, names);
  const auto* other = rival ? std::get_if<Play>(&*rival) : nullptr;
  const std::string why = other == nullptr
                              ? "it is your only choice"
                              : advantage(turn, {state, turn, *play}, {state, turn, *other}, names);
  return fmt::format("Take {}: {}.", choice_words(best), why);
}

}  // namespace slidestop::cantstop
