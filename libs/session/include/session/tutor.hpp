#pragma once

#include <string_view>
#include <vector>

#include "engine/puzzle.hpp"
#include "rules/record.hpp"

namespace slidestop::session {

/// One action of a lesson, by the learner or by the other player.
struct LessonStep {
  /// The right actions in the notation, with spaces between; a roll has its dice. Empty if any
  /// will do.
  std::string_view actions;
  Phrase says;

  /// Said to any other action. A step that has this leaves the answer for the learner to find.
  Phrase if_wrong{};
};

struct Lesson {
  std::string_view id;  ///< Progress is kept under it.
  Phrase title;
  std::string_view position;
  std::vector<LessonStep> steps;
  Phrase ending;
  int course = 1;           ///< 1 teaches the rules, and 2 how to think.
  bool shows_odds = false;  ///< Not before they have been taught.
};

/// Something worth doing in one game, for which there is a badge.
struct Feat {
  Phrase name;
  Phrase how;
};

/// What `play` needs to know of a game beyond its rules.
class Tutor {
 public:
  virtual ~Tutor() = default;

  virtual Game game() const = 0;
  virtual const std::vector<Lesson>& lessons() const = 0;

  /// From easy to hard.
  virtual const std::vector<Puzzle>& puzzles() const = 0;

  /// What a puzzle asks of the player to move, who has so many actions left.
  virtual Phrase task(const Puzzle& puzzle, const Position& position, const Phrase& name,
                      int actions_left) const = 0;

  /// Whether a legal choice is so likely a slip of the finger that the player should be asked.
  virtual bool is_doubtful(const Position& position, const Action& action) const = 0;

  /// How strong a level or a rival is, on the scale of people's ratings.
  virtual double rating_of(std::string_view computer_id) const = 0;

  virtual std::vector<Feat> feats() const = 0;

  /// A bit for each of those that the player has done in a finished game.
  virtual unsigned feats_of(const Record& record, int player) const = 0;
};

}  // namespace slidestop::session
