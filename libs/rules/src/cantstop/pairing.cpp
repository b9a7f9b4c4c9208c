#include "rules/cantstop/pairing.hpp"

#include <algorithm>

namespace slidestop::cantstop {
namespace {

/// An error (a sum outside 2 to 12, or no turn in progress) counts as having no tower free.
Step try_step(Board& board, int sum) {
  const auto step = board.move(sum);
  return step ? *step : Step::no_tower_free;
}

/// Plays the sums on a copy of the board, the one at index `first` before the other.
Pairing try_pairing(Board board, const Dice& dice, int first) {
  Pairing pairing{.dice = dice, .sums = {dice[0] + dice[1], dice[2] + dice[3]}};
  for (const int index : {first, 1 - first}) {
    pairing.steps[index] = try_step(board, pairing.sums[index]);
  }
  return pairing;
}

}  // namespace

std::optional<Play> Pairing::play() const {
  const bool low = steps[0] == Step::played;
  const bool high = steps[1] == Step::played;
  if (!low && !high) return std::nullopt;
  return low && high ? Play{sums[0], sums[1]} : Play{sums[low ? 0 : 1], 0};
}

std::vector<Pairing> pairings(const Board& board, const Dice& dice) {
  Dice sorted = dice;
  std::ranges::sort(sorted);
  const auto [a, b, c, d] = sorted;
  std::vector<Pairing> found;
  for (const Dice& grouped :
       {Dice{a, b, c, d}, Dice{a, c, b, d}, a + d <= b + c ? Dice{a, d, b, c} : Dice{b, c, a, d}}) {
    const Pairing low_first = try_pairing(board, grouped, 0);
    if (!found.empty() && found.back().sums == low_first.sums) continue;
    found.push_back(low_first);
    // The order matters only when the low sum may have taken the last tower.
    if (low_first.steps != std::array{Step::played, Step::no_tower_free}) continue;
    const Pairing high_first = try_pairing(board, grouped, 1);
    if (high_first != low_first) found.push_back(high_first);
  }
  return found;
}

std::vector<Play> legal_plays(const Board& board, const Dice& dice) {
  std::vector<Play> plays;
  for (const Pairing& pairing : pairings(board, dice)) {
    if (const auto play = pairing.play()) plays.push_back(*play);
  }
  std::ranges::sort(plays);
  plays.erase(std::unique(plays.begin(), plays.end()), plays.end());
  return plays;
}

int busting_rolls(const Board& board) {
  std::array<bool, last_column + 1> plays{};
  for (int sum = first_column; sum <= last_column; ++sum) {
    Board trial = board;
    plays[sum] = try_step(trial, sum) == Step::played;
  }
  int busts = 0;
  for (int roll = 0; roll < possible_rolls; ++roll) {
    const int a = roll % 6 + 1;
    const int b = roll / 6 % 6 + 1;
    const int c = roll / 36 % 6 + 1;
    const int d = roll / 216 + 1;
    if (!(plays[a + b] || plays[c + d] || plays[a + c] || plays[b + d] || plays[a + d] ||
          plays[b + c])) {
      ++busts;
    }
  }
  return busts;
}

}  // namespace slidestop::cantstop
