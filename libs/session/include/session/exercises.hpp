#pragma once

#include "session/session.hpp"

// Sessions that are not real games. None of them is saved.

namespace slidestop::session {

/// The reasons against a choice, without those that reveal the answer.
Reasons without_answer(Reasons reasons);

/// Takes the learner through a lesson's steps. The other player follows the script.
class LessonSession : public Session {
 public:
  LessonSession(const Tutor& tutor, const Lesson& lesson);

  bool shows_odds() const override { return lesson_.shows_odds; }

  /// The learner has to find the answer to this step. Otherwise it is marked.
  bool asks_question() const;

  /// The lesson has ended with the learner's bust or defeat, which it set out to show.
  bool shows_setback() const;

 private:
  /// A wrong answer that is being played out.
  struct WrongAnswer {
    int step = 0;
    Reasons reasons{};
    std::optional<Action> reply = std::nullopt;  ///< How the other player punishes it.
  };

  void on_choice(const Command& command) override;
  void on_command(const Command& command) override;
  void on_reply(const EngineReply& reply) override;
  void on_new_position() override;
  void give_tip() override;
  std::optional<Action> scripted_action() const override;
  void play_out(const Action& action, const Reasons& reasons);
  const LessonStep& step() const { return lesson_.steps.at(record().history.size()); }

  const Lesson& lesson_;
  std::optional<WrongAnswer> wrong_;
  bool has_hinted_ = false;
};

/// Accepts only correct actions. The first tip is a hint, and the next is the answer.
class PuzzleSession : public Session {
 public:
  /// Pass `aided` when retrying a puzzle that was just attempted with help.
  PuzzleSession(const Tutor& tutor, Puzzle puzzle, bool aided = false);

  /// Whether there was a hint or a wrong try, so that the puzzle will not count as solved.
  bool is_aided() const { return aided_; }

  /// After a hint, the next tip is the answer.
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

/// A retry of a decision that a review graded badly.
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
  /// Opens after the game's first `actions` actions. The rest can be stepped through with redo.
  AnalysisSession(const Tutor& tutor, const Record& game, int actions);

 private:
  void on_choice(const Command& command) override;
  void on_command(const Command& command) override;
  void on_reply(const EngineReply& reply) override;
  void on_new_position() override;
};

}  // namespace slidestop::session
