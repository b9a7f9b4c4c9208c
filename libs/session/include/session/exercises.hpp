#pragma once

#include "session/session.hpp"

// Boards that are not real games. None of them is saved.

namespace slidestop::session {

/// Takes the learner through a lesson's steps. The other player follows the script.
class LessonSession : public Session {
 public:
  LessonSession(const Tutor& tutor, const Lesson& lesson);

  bool gives_tips() const override { return false; }
  bool shows_odds() const override { return lesson_.shows_odds; }

 private:
  void on_choice(const Command& command) override;
  void on_new_position() override;
  std::optional<Action> scripted_action() const override;
  const LessonStep& step() const { return lesson_.steps.at(record().history.size()); }

  const Lesson& lesson_;
};

/// Takes only the right actions. A tip gives a hint first, and the answer after that.
class PuzzleSession : public Session {
 public:
  /// A puzzle that was tried with help a moment ago is `aided` from the start.
  PuzzleSession(const Tutor& tutor, Puzzle puzzle, bool aided = false);

  /// There has been a hint or a wrong try, so it will not count as solved.
  bool is_aided() const { return aided_; }

  /// If so, the next tip is the answer.
  bool has_hinted() const { return has_hinted_; }

 private:
  void on_choice(const Command& command) override;
  void on_reply(const EngineReply& reply) override;
  void on_new_position() override;
  void give_tip() override;
  bool is_right(const Action& action, const Analysis& choices) const;
  int actions_left() const;
  Phrase task() const;
  void finish(const Reasons& reasons);

  Puzzle puzzle_;
  bool aided_;
  bool has_hinted_ = false;
  std::optional<Reasons> closing_reasons_;
};

/// Another go at a decision that a review found fault with.
class SecondTrySession : public Session {
 public:
  SecondTrySession(const Tutor& tutor, const Position& position, std::vector<Seat> seats,
                   Action played);

 private:
  void on_choice(const Command& command) override;
  void on_reply(const EngineReply& reply) override;
  void on_new_position() override;

  Action played_;
};

/// The analysis board: one person moves for everyone, chooses the dice, steps back and forth, and
/// sees the value of every choice all the while.
class AnalysisSession : public Session {
 public:
  /// It opens after so many of the game's actions, and the rest can be stepped through.
  AnalysisSession(const Tutor& tutor, const Record& game, int actions);

 private:
  void on_choice(const Command& command) override;
  void on_command(const Command& command) override;
  void on_reply(const EngineReply& reply) override;
  void on_new_position() override;
};

}  // namespace slidestop::session
