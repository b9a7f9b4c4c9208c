#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/seat.hpp"

namespace slidestop::plain {

using Lines = std::vector<Phrase>;

/// What a game needs to know to prompt a person for a move.
struct TurnContext {
  const Position& position;
  PlayerNames names;
  bool shows_odds = true;
  bool typed_dice = false;
  bool action_just_printed = false;  ///< The previous action has just been printed.
  bool has_picture = true;           ///< If false, every word is heard, so say only what is needed.
};

/// Parses four dice, or `bust` for any roll that busts.
Result<Action> typed_roll(const Position& position, std::string_view typed);

/// The text and parsing that one game supplies to the plain front end.
class GamePrompts {
 public:
  virtual ~GamePrompts() = default;

  /// True if a game started without flags first asks for the players' names.
  virtual bool asks_for_names() const = 0;

  /// The board as lines of ASCII art. Only names and labels may use other characters.
  virtual std::vector<std::string> picture(const Position& position, const std::vector<Seat>& seats,
                                           const Catalogue& language) const = 0;

  /// One line with each player's pieces or score.
  virtual Phrase status_line(const Position& position, const PlayerNames& names) const = 0;

  /// Everything that the picture shows, in sentences.
  virtual Lines describe(const Position& position, const PlayerNames& names) const = 0;

  /// The command that describes one part of the board, as in "lane 3", and that description.
  virtual std::string_view part_word() const = 0;
  virtual Result<Phrase> describe_part(const Position& position, const PlayerNames& names,
                                       std::string_view which) const = 0;

  /// Text to add to the narrator's description of an action. May be empty.
  virtual Phrase action_details(const Position& before, const Action& action,
                                const PlayerNames& names, bool has_picture) const = 0;

  /// The lines to print before the prompt for a move.
  virtual Lines turn_intro(const TurnContext& turn) const = 0;
  virtual Phrase question(const TurnContext& turn) const = 0;

  /// Parses a typed move. `typed` is trimmed and in lower case.
  virtual Result<Action> read(const TurnContext& turn, const std::string& typed) const = 0;

  /// Help on entering a move, and on asking for a part of the board.
  virtual Lines help() const = 0;
  virtual Phrase part_help() const = 0;

  /// Help on the notation for positions.
  virtual Phrase notation_help() const = 0;
};

}  // namespace slidestop::plain
