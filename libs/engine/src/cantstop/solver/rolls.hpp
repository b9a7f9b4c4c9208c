#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "rules/cantstop/pairing.hpp"
#include "small_list.hpp"

namespace slidestop::cantstop {

inline constexpr std::size_t distinct_roll_count = 126;

/// The two tracks that a grouping of four dice names.
struct TrackPair {
  std::uint8_t low, high;
};

/// An unordered roll of four dice.
struct DistinctRoll {
  Dice dice;
  std::array<TrackPair, 3> pairings;
  int permutations;

  [[nodiscard]] constexpr float chance() const {
    return static_cast<float>(permutations) / possible_rolls;
  }
};

/// `dice` must be in rising order.
constexpr DistinctRoll distinct_roll(const Dice& dice) {
  const auto pair = [](int first, int second) {
    return TrackPair{static_cast<std::uint8_t>(std::min(first, second) - 2),
                     static_cast<std::uint8_t>(std::max(first, second) - 2)};
  };
  int permutations = 4 * 3 * 2;
  for (std::size_t die = 1, alike = 1; die < dice.size(); ++die) {
    alike = dice[die] == dice[die - 1] ? alike + 1 : 1;
    permutations /= static_cast<int>(alike);
  }
  const auto [a, b, c, d] = dice;
  return {dice, {pair(a + b, c + d), pair(a + c, b + d), pair(a + d, b + c)}, permutations};
}

inline constexpr auto distinct_rolls = [] {
  SmallList<DistinctRoll, distinct_roll_count> rolls;
  for (std::uint8_t a = 1; a <= 6; ++a) {
    for (std::uint8_t b = a; b <= 6; ++b) {
      for (std::uint8_t c = b; c <= 6; ++c) {
        for (std::uint8_t d = c; d <= 6; ++d) rolls.push_back(distinct_roll({a, b, c, d}));
      }
    }
  }
  return rolls;
}();

/// For each of the 1,296 ordered rolls, its index in `distinct_rolls`.
inline constexpr auto roll_indices = [] {
  SmallList<std::uint8_t, possible_rolls> indices;
  for (std::size_t index = 0; index < distinct_rolls.size(); ++index) {
    for (int order = 0; order < distinct_rolls[index].permutations; ++order) {
      indices.push_back(static_cast<std::uint8_t>(index));
    }
  }
  return indices;
}();

inline const DistinctRoll& random_roll(Random& random) {
  return distinct_rolls[roll_indices[random.below(possible_rolls)]];
}

}  // namespace slidestop::cantstop
