#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/archive.hpp"

namespace slidestop::storage {

/// One person's finished games. A solo game is played, but neither won nor lost.
struct Statistics {
  std::string name{};
  int played = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int streak = 0;  ///< Wins in a row, up to the latest game.
  int best_streak = 0;
  std::optional<int> best_solo = std::nullopt;  ///< Turns, from the standard start.

  bool operator==(const Statistics&) const = default;
};

/// From games as `Archive::list` gives them, leaving out practice. Whoever played most comes first.
/// Names that differ only in letter case are one person.
std::vector<Statistics> statistics(std::span<const Summary> games);

}  // namespace slidestop::storage
