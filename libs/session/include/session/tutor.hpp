#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/advice.hpp"
#include "engine/puzzle.hpp"
#include "rules/record.hpp"

namespace slidestop::session {

/// One action of a lesson, by the learner or by the other player.
struct LessonStep {
  /// The correct actions in notation, separated by spaces; a roll includes its dice. Empty if any
  /// action will do.
  std::string_view actions;
  Phrase says;

  /// Shown after a wrong action. If this is set, the step does not reveal its answer.
  Phrase if_wrong{};
};

struct Lesson {
  std::string_view id;  ///< The key that progress is saved under.
  Phrase title;
  std::string_view position;
  std::vector<LessonStep> steps;
  Phrase ending;
  int course = 1;           ///< 1 teaches the rules, 2 how to think, and 3 how to count.
  bool shows_odds = false;  ///< False until odds have been taught.
  /// The step, from 0, at which the full screen has the learner press an arrow.
  std::optional<int> arrows_step = std::nullopt;
};

/// Something worth doing in one game, for which there is a badge.
struct Feat {
  Phrase name;
  Phrase how;
  std::string_view picture{};  ///< The name of a file in assets/badges.
};

/// What the session library needs to know about a game beyond its rules.
class Tutor {
 public:
  virtual ~Tutor() = default;

  virtual Game game() const = 0;
  virtual const std::vector<Lesson>& lessons() const = 0;

  /// From easy to hard.
  virtual const std::vector<Puzzle>& puzzles() const = 0;

  /// The puzzle's instruction to the player to move.
  virtual Phrase task(const Puzzle& puzzle, const Position& position, const Phrase& name,
                      int actions_left) const = 0;

  /// Whether a legal choice is so likely a mistyped key that it needs confirmation.
  virtual bool is_doubtful(const Position& position, const Action& action) const = 0;

  /// How strong a level or a rival is, on the scale of people's ratings.
  virtual double rating_of(std::string_view computer_id) const = 0;

  virtual std::span<const Habit> known_habits() const { return {}; }

  /// Which of them a player would show by taking `choice` in place of the decision's best.
  virtual HabitSet habits_shown(const History& /*history*/, const Judgement& /*decision*/,
                                const Action& /*choice*/) const {
    return {};
  }

  virtual std::vector<Feat> feats() const = 0;

  /// A bit mask of the `feats` that the player achieved in a finished game.
  virtual unsigned feats_of(const Record& record, int player) const = 0;
};

}  // namespace slidestop::session
