#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/cantstop/game_master.hpp"
#include "rules/result.hpp"
#include "rules/slide5/state.hpp"

// Either game behind one set of functions, for the code that both share: history, records,
// matches and menus. Players count from 0; in Slide-5, x is player 0.

namespace slidestop {

enum class Game : std::uint8_t { slide5, cantstop };

using Position = std::variant<slide5::State, cantstop::State>;
using Action = std::variant<slide5::Move, cantstop::Action>;

/// "slide5", as in commands and files.
std::string_view name_of(Game game);

/// "Slide-5", as on the box.
std::string_view title_of(Game game);

Game game_of(const Position& position);
int player_count(const Position& position);
int player_to_move(const Position& position);
bool is_over(const Position& position);
std::optional<int> winner(const Position& position);
std::vector<Action> legal_actions(const Position& position);
Result<Position> apply(const Position& position, const Action& action);

/// Whether it is a roll, with or without its dice.
bool is_roll(const Action& action);

/// The standard start for so many players.
Result<Position> start_position(Game game, int players = 2);

Result<Position> parse_position(Game game, std::string_view text);
Result<Action> parse_action(Game game, std::string_view text);

/// Actions separated by spaces or commas.
Result<std::vector<Action>> parse_actions(Game game, std::string_view text);

std::string to_string(const Position& position);
std::string to_string(const Action& action);

/// The answer of the `state` command: the position, " ; ", and what follows from it.
std::string state_line(const Position& position);

}  // namespace slidestop
