#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// How a game can begin, in terms that set-up, the settings and matches use for either game.

namespace slidestop {

/// A printed option of a game, as the notation spells it. The first value is the usual one.
struct RuleOption {
  std::string_view key;
  std::vector<std::string_view> values;
};

/// Those that so many players may choose from.
std::vector<RuleOption> rule_options(Game game, int players);

inline constexpr int biggest_head_start = 2;

struct Start {
  int players = 2;
  std::array<int, max_seats> head_starts{};      ///< By player, from 0 for none.
  std::map<std::string, std::string> options{};  ///< Only those that are not the usual.
  int first = 0;  ///< The player who begins. Always 0 in a game that has no fixed colours.

  bool has_head_start() const { return head_starts != std::array<int, max_seats>{}; }
  bool operator==(const Start&) const = default;
};

/// Refuses players or options that the game does not have.
Result<Position> position_of(Game game, const Start& start);

/// Nothing for a position that someone has set up, or that is the middle of a game.
std::optional<Start> start_of(const Position& position);

/// The options of any position that are not the usual.
std::map<std::string, std::string> options_of(const Position& position);

/// Whether the rules hand out the colours in order. Otherwise players choose theirs, and whoever
/// begins takes the first seat.
bool has_fixed_colors(Game game);

/// As `to_string`, but short where it can be: `start players=3`.
std::string start_text(const Position& position);

}  // namespace slidestop
