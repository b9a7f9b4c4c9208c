#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "rules/cantstop/state.hpp"
#include "rules/slide5/state.hpp"

// One interface to both games, for shared code: history, records, matches and menus. Players count
// from 0; in Slide-5, x is player 0.

namespace slidestop {

enum class Game : std::uint8_t { slide5, cantstop };

inline constexpr std::array all_games{Game::slide5, Game::cantstop};

/// The most players that any game has.
inline constexpr int max_seats = 4;

// Both are in the order of `Game`.
using Position = std::variant<slide5::State, cantstop::State>;
using Action = std::variant<slide5::Move, cantstop::Action>;

/// "slide5", as in commands and files.
std::string_view name_of(Game game);

/// "Slide-5", as on the box.
std::string_view title_of(Game game);

/// Accepts a game's name or title, in any letter case, with or without its punctuation.
Result<Game> parse_game(std::string_view text);

int fewest_players(Game game);
int most_players(Game game);
bool has_dice(Game game);

/// Whether a position can come up again, which lets the players call a draw.
bool can_repeat(Game game);

/// A player's label in the notation: "x" or "o", or "1" to "4".
std::string player_label(Game game, int player);

Game game_of(const Position& position);
int player_count(const Position& position);
int player_to_move(const Position& position);
bool is_over(const Position& position);
std::optional<int> winner(const Position& position);
std::vector<Action> legal_actions(const Position& position);
Result<Position> apply(const Position& position, const Action& action);

/// Whether the action is a roll, with or without its dice.
bool is_roll(const Action& action);

/// Strips the dice from a roll. Other actions are returned unchanged.
Action as_chosen(const Action& action);
bool lacks_dice(const Action& action);

/// Whether the action is a roll of which only the climb was noted, so its pairing cannot be graded.
bool is_climb_without_dice(const Action& action);

/// Roll number n of a game, counted from 0, with its dice.
Action nth_roll_of(std::uint64_t seed, std::uint64_t n);

/// A roll from the dice that someone has typed: `1536`, `1 5 3 6` or `roll:1536`.
Result<Action> parse_roll(std::string_view text);

/// The action by which a player leaves while the others play on. Empty for a game that ends when a
/// player gives up.
std::optional<Action> resignation(Game game);
bool is_resignation(const Action& action);
bool has_resigned(const Position& position, int player);

/// The legal actions except resigning.
std::vector<Action> choices_of(const Position& position);

/// Whether the player to move has done nothing yet in this turn.
bool is_between_turns(const Position& position);

/// The standard starting position for this number of players.
Result<Position> start_position(Game game, int players = 2);

/// `start` is for `default_players`, if the game lets the number vary and the text does not say.
Result<Position> parse_position(Game game, std::string_view text, int default_players = 2);
Result<Action> parse_action(Game game, std::string_view text);

/// Normalises an action: `7+7` becomes `7` where the tower has only one square left, and a play
/// with no dice to pair becomes a roll whose dice were not noted.
Action as_meant(const Position& position, const Action& action);

/// A bust whose dice were not noted, if some roll would bust here.
std::optional<Action> busting_roll(const Position& position);

/// Splits a list of actions into one string each. "6 + 9" and "roll: 1536" are not split.
std::vector<std::string> action_words(std::string_view text);

/// Actions separated by spaces or commas.
Result<std::vector<Action>> parse_actions(Game game, std::string_view text);

std::string to_string(const Position& position);
std::string to_string(const Action& action);

/// What follows from the position, such as `legal=roll,stop,resign`.
std::string status_text(const Position& position);

/// The output of the `state` command: the position, " ; ", and the position's status.
std::string state_line(const Position& position);

}  // namespace slidestop
