#include "card_play.hpp"

#include <algorithm>
#include <functional>

#include "cantstop/solver/playout.hpp"
#include "cantstop/solver/turn.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {
namespace {

using CardRule = CardChoice::Rule;

/// What a card looks for in a pairing, most important first. More is better.
struct PairingRank {
  bool wins;
  int tops;
  int score;
  int nearness_to_column_two;

  // clang-tidy 14 finds fault with the code that the compiler writes for this.
  // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion)
  auto operator<=>(const PairingRank&) const = default;
};

/// A card's arithmetic for one turn.
class CardCounter {
 public:
  CardCounter(const Card& card, const Situation& situation, const TowerPaths& paths)
      : card_(card),
        paths_(paths),
        markers_(situation.markers[situation.mover]),
        needed_(situation.needed[situation.mover]),
        is_last_column_(std::ranges::count(situation.needed, 1) > 0) {}

  PairingRank rank(const Climb& from, const Climb& reached) const {
    int score = limit(reached);
    int lowest = last_column;
    // A play keeps the towers in their order, and adds new ones at the end.
    for (std::size_t index = 0; index < reached.towers.size(); ++index) {
      const auto [track, left] = reached.towers[index];
      const int column = column_of(track);
      const int start = index < from.towers.size() ? paths_.square(track, from.towers[index].left)
                                                   : markers_[track];
      for (int square = start + 1; square <= paths_.square(track, left); ++square) {
        const bool is_high = 2 * square > column_length(column);
        score += number_for(is_high ? card_.high_step : card_.step, column);
        lowest = std::min(lowest, column);
      }
    }
    return {wins(reached), reached.tops(), score, -lowest};
  }

  CardChoice roll_or_stop(const Climb& climb) const {
    if (climb.towers.empty() || !paths_.can_stop(climb)) return {Roll{}};
    if (wins(climb)) return {Stop{}, CardRule::win};
    if (!climb.towers.full()) return {Roll{}, CardRule::free_tower};
    if (climb.tops() > 0) return {Stop{}, CardRule::top};
    CardChoice choice{Roll{}, CardRule::count, count(climb), limit(climb)};
    if (choice.count >= choice.compared_with) choice.action = Stop{};
    return choice;
  }

 private:
  bool wins(const Climb& climb) const { return climb.tops() >= needed_ && paths_.can_stop(climb); }

  int count(const Climb& climb) const {
    int total = 0;
    for (const auto [track, left] : climb.towers) {
      total +=
          (paths_.square(track, left) - markers_[track]) * number_for(card_.step, column_of(track));
    }
    return total;
  }

  int limit(const Climb& climb) const {
    constexpr TrackSet below_seven = track_bit(track_of(7)) - 1;
    constexpr TrackSet above_seven = ~(track_bit(track_of(8)) - 1);
    int total = static_cast<int>(most_towers - climb.towers.size()) * card_.free_tower;
    for (const Climb::Tower tower : climb.towers) {
      total += number_for(card_.tower, column_of(tower.track));
      if (markers_[tower.track] > 0) total += card_.on_marker;
    }
    if ((climb.tracks & below_seven) != 0 && (climb.tracks & above_seven) != 0)
      total += card_.both_sides;
    return is_last_column_ ? total + card_.last_column : total;
  }

  const Card& card_;
  const TowerPaths& paths_;
  const Heights& markers_;
  int needed_;
  bool is_last_column_;
};

}  // namespace

Card ShortCard::as_card() const {
  Card card{.free_tower = good_steps};
  card.step.fill(1);
  card.high_step.fill(1);
  for (const int column : good_columns) {
    if (column <= 7) card.tower.at(column - first_column) = good_steps;
  }
  return card;
}

CardChoice choose_by_card(const Card& card, const State& state) {
  const Turn turn(state);
  const CardCounter counter(card, turn.situation, turn.paths);
  if (!state.dice()) return counter.roll_or_stop(turn.climb);

  const auto rank = [&](Play play) { return counter.rank(turn.climb, turn.after(play)); };
  std::vector<Play> plays = legal_plays(state.board(), *state.dice());
  if (plays.size() == 1) return {plays[0]};
  std::ranges::sort(plays, std::greater{}, rank);
  const PairingRank best = rank(plays[0]);
  const PairingRank next = rank(plays[1]);
  if (best.wins) return {plays[0], CardRule::win};
  return {plays[0], best.tops > next.tops ? CardRule::top : CardRule::count, best.score,
          next.score};
}

Heights play_out_by_card(const Card& card, const Situation& situation, const TowerPaths& paths,
                         Random& dice) {
  const CardCounter counter(card, situation, paths);
  Climb current;
  const auto pick = [&](const TowerPaths::Choices& choices) {
    const auto rank = [&](const Climb& reached) { return counter.rank(current, reached); };
    return current = choices.size() == 1 ? choices[0] : std::ranges::max(choices, {}, rank);
  };
  const auto stops = [&](const Climb& climb) {
    return std::holds_alternative<Stop>(counter.roll_or_stop(climb).action);
  };
  return play_out(paths, current, dice, pick, stops).value_or(Heights{});
}

}  // namespace slidestop::cantstop
