#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/seat.hpp"

namespace slidestop::plain {

using Lines = std::vector<Phrase>;

/// A person's turn to choose.
struct Turn {
  const Position& position;
  PlayerNames names;
  bool shows_odds = true;
  bool typed_dice = false;
  bool just_heard = false;  ///< The action that led here has just been told.
};

/// Four dice, or `bust` for any roll that busts.
Result<Action> typed_roll(const Position& position, std::string_view typed);

/// What one game needs in order to be played line by line.
class GamePrompts {
 public:
  virtual ~GamePrompts() = default;

  /// Whether a game that no flag has set up begins by asking who is playing.
  virtual bool asks_for_names() const = 0;

  /// Lines of ASCII art, but for the names and labels in them.
  virtual std::vector<std::string> picture(const Position& position, const std::vector<Seat>& seats,
                                           const Catalogue& language) const = 0;

  /// Who has what, in one line.
  virtual Phrase standing(const Position& position, const PlayerNames& names) const = 0;

  /// All that the picture shows, in sentences.
  virtual Lines describe(const Position& position, const PlayerNames& names) const = 0;

  /// The word that asks for one part of the board, as in "lane 3", and that part.
  virtual std::string_view part_word() const = 0;
  virtual Result<Phrase> describe_part(const Position& position, const PlayerNames& names,
                                       std::string_view which) const = 0;

  /// What there is to add to the narrator's sentence on an action. It may be empty.
  virtual Phrase aftermath(const Position& before, const Action& action, const PlayerNames& names,
                           bool has_picture) const = 0;

  /// What the player needs to know before the question.
  virtual Lines situation(const Turn& turn) const = 0;
  virtual Phrase question(const Turn& turn) const = 0;

  /// The choice in an answer, which is in lower case and has no blanks around it.
  virtual Result<Action> read(const Turn& turn, const std::string& typed) const = 0;

  /// How to answer, and how to ask for a part of the board.
  virtual Lines help() const = 0;
  virtual Phrase part_help() const = 0;

  /// How a position is written.
  virtual Phrase notation_help() const = 0;
};

}  // namespace slidestop::plain
