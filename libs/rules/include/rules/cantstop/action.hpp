#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <variant>

#include "base/random.hpp"

namespace slidestop::cantstop {

/// Four faces from 1 to 6, in the order rolled.
using Dice = std::array<std::uint8_t, 4>;

/// The columns that advance: 6+9 is {6, 9}, 7+7 is {7, 7}, and a single 12 is {12, 0}.
struct Play {
  int first = 0;
  int second = 0;  ///< 0, or no less than the first.
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees a pointer in the comparison with 0.
  auto operator<=>(const Play&) const = default;
};

/// A player chooses to roll with `dice` empty. The holder of the seed fills them in before `apply`.
struct Roll {
  std::optional<Dice> dice = std::nullopt;

  /// In place of dice that nobody noted: the climb that they led to. It has no columns for a bust.
  std::optional<Play> outcome = std::nullopt;

  bool operator==(const Roll&) const = default;
};

inline constexpr Roll bust_without_dice{.outcome = Play{}};

struct Stop {
  bool operator==(const Stop&) const = default;
};

struct Resign {
  bool operator==(const Resign&) const = default;
};

using Action = std::variant<Roll, Play, Stop, Resign>;

/// Roll number `n` of a game, counted from 0. A roll depends only on the seed and `n`, so reloading
/// a game cannot reroll.
constexpr Dice nth_roll(std::uint64_t seed, std::uint64_t n) {
  Random random(seed, n);
  Dice dice{};
  for (auto& die : dice) die = static_cast<std::uint8_t>(1 + random.below(6));
  return dice;
}

}  // namespace slidestop::cantstop
