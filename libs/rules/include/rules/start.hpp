#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// The ways to start a game, in one form for both games. Used by set-up, the settings and matches.

namespace slidestop {

/// An option from a game's printed rules, as the notation spells it. The first value is the
/// default.
struct RuleOption {
  std::string_view key;
  std::vector<std::string_view> values;
};

/// The options available to this number of players.
std::vector<RuleOption> rule_options(Game game, int players);

inline constexpr int biggest_head_start = 2;

struct Start {
  int players = 2;
  std::array<int, max_seats> head_starts{};      ///< By player, from 0 for none.
  std::map<std::string, std::string> options{};  ///< Only the non-default options.
  int first = 0;  ///< The player who begins. Always 0 in a game that has no fixed colours.

  bool has_head_start() const { return head_starts != std::array<int, max_seats>{}; }
  bool operator==(const Start&) const = default;
};

/// Refuses players or options that the game does not have.
Result<Position> position_of(Game game, const Start& start);

/// The inverse of `position_of`. Empty for a custom or mid-game position.
std::optional<Start> start_of(const Position& position);

/// The non-default options of any position.
std::map<std::string, std::string> options_of(const Position& position);

/// Whether the rules assign the colours in order. Otherwise players choose their colours, and the
/// player who begins takes the first seat.
bool has_fixed_colors(Game game);

/// As `to_string`, but short where it can be: `start players=3`.
std::string start_text(const Position& position);

}  // namespace slidestop
