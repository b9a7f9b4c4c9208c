#include "rules/cantstop/pairing.hpp"

#include <algorithm>
#include <utility>

namespace slidestop::cantstop {
namespace {

/// Calls `visit` with each pairing, in the order of `pairings`.
template <typename Visit>
void for_each_pairing(const Board& board, const Dice& dice, const Visit& visit) {
  const auto [low, high] = std::minmax(dice[0], dice[1]);
  const auto [other_low, other_high] = std::minmax(dice[2], dice[3]);
  const auto [a, inner_low] = std::minmax(low, other_low);
  const auto [inner_high, d] = std::minmax(high, other_high);
  const auto [b, c] = std::minmax(inner_low, inner_high);
  std::array<int, 2> last_sums{};
  for (const Dice& grouped :
       {Dice{a, b, c, d}, Dice{a, c, b, d}, a + d <= b + c ? Dice{a, d, b, c} : Dice{b, c, a, d}}) {
    const std::array sums{grouped[0] + grouped[1], grouped[2] + grouped[3]};
    if (std::exchange(last_sums, sums) == sums) continue;
    const auto low_first = board.steps_for(sums[0], sums[1]);
    visit(Pairing{grouped, sums, low_first});
    // The order matters only when the low sum may have taken the last tower.
    if (low_first[0] != Step::played || low_first[1] != Step::no_tower_free) continue;
    const auto [high_step, low_step] = board.steps_for(sums[1], sums[0]);
    if (high_step == Step::played) visit(Pairing{grouped, sums, {low_step, high_step}});
  }
}

bool can_play(const Board& board, int sum) { return board.steps_for(sum, 0)[0] == Step::played; }

/// Whether `is_wanted` holds for the sum of some two of the dice.
template <typename Test>
bool has_sum(int a, int b, int c, int d, const Test& is_wanted) {
  return is_wanted(a + b) || is_wanted(c + d) || is_wanted(a + c) || is_wanted(b + d) ||
         is_wanted(a + d) || is_wanted(b + c);
}

}  // namespace

std::optional<Play> Pairing::play() const {
  const bool low = steps[0] == Step::played;
  const bool high = steps[1] == Step::played;
  if (!low && !high) return std::nullopt;
  return low && high ? Play{sums[0], sums[1]} : Play{sums[low ? 0 : 1], 0};
}

std::vector<Pairing> pairings(const Board& board, const Dice& dice) {
  std::vector<Pairing> found;
  for_each_pairing(board, dice, [&](const Pairing& pairing) { found.push_back(pairing); });
  return found;
}

std::vector<Play> legal_plays(const Board& board, const Dice& dice) {
  std::vector<Play> plays;
  constexpr std::size_t most_plays = 6;
  plays.reserve(most_plays);
  for_each_pairing(board, dice, [&](const Pairing& pairing) {
    if (const auto play = pairing.play()) plays.push_back(*play);
  });
  std::ranges::sort(plays);
  plays.erase(std::unique(plays.begin(), plays.end()), plays.end());
  return plays;
}

bool is_legal(const Board& board, const Dice& dice, Play play) {
  bool found = false;
  for_each_pairing(board, dice, [&](const Pairing& pairing) { found |= pairing.play() == play; });
  return found;
}

bool is_bust(const Board& board, const Dice& dice) {
  return !has_sum(dice[0], dice[1], dice[2], dice[3],
                  [&](int sum) { return can_play(board, sum); });
}

Dice dice_with_sums(int first, int second) {
  const auto die = [](int face) { return static_cast<std::uint8_t>(face); };
  return {die(first / 2), die(first - first / 2), die(second / 2), die(second - second / 2)};
}

bool can_be_rolled(const Board& board, Play play) {
  for (int other = first_column; other <= last_column; ++other) {
    if (play.second != 0 && other != play.second) continue;
    if (is_legal(board, dice_with_sums(play.first, other), play)) return true;
  }
  return false;
}

// Every roll can make an even sum. If it busts, so do the four equal dice that make only that sum.
bool can_bust(const Board& board) {
  for (int sum = first_column; sum <= last_column; sum += 2) {
    if (is_bust(board, dice_with_sums(sum, sum))) return true;
  }
  return false;
}

int rolls_without(std::span<const int> sums) {
  std::array<bool, last_column + 1> plays{};
  for (const int sum : sums) plays.at(sum) = true;
  int busts = 0;
  for (int roll = 0; roll < possible_rolls; ++roll) {
    const auto die = [roll](int weight) { return roll / weight % 6 + 1; };
    if (!has_sum(die(1), die(6), die(36), die(216), [&](int sum) { return plays[sum]; })) ++busts;
  }
  return busts;
}

int busting_rolls(const Board& board) {
  std::vector<int> playable;
  for (int sum = first_column; sum <= last_column; ++sum) {
    if (can_play(board, sum)) playable.push_back(sum);
  }
  return rolls_without(playable);
}

}  // namespace slidestop::cantstop
