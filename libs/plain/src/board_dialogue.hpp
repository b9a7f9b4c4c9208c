#pragma once

#include "commentary.hpp"
#include "dialogue.hpp"

namespace slidestop::plain {

/// A game, a lesson, a puzzle or the analysis board. board_answers.cpp has what it hears.
class BoardDialogue final : public Dialogue {
 public:
  BoardDialogue(Output& output, app::BoardLayer& board);

  void catch_up() override;
  bool carry_on() override;
  std::optional<int> ending() const override;
  Phrase ask() override;
  void forget() override;

 private:
  void introduce();
  void set_the_scene();
  Phrase put_prompt();
  Phrase ask_what_next();
  Phrase wait_for_others();

  Result<> answer(const TypedLine& typed) override;
  Result<> answer_prompt(const TypedLine& typed);
  Result<> answer_turn(const TypedLine& typed);
  Result<> play_through(const std::string& actions);
  app::Shortcuts own_words() override;
  void help() override;
  void switch_coach();
  void switch_odds();

  const session::Session& session() const { return board_.session(); }
  const Record& record() const { return board_.record(); }
  const GamePrompts& prompts() const { return output().prompts(record().history.game()); }
  Turn turn() const;

  app::BoardLayer& board_;
  Commentary commentary_;
  std::optional<session::Prompt::Kind> prompt_told_;
  Phrase headline_told_;
  bool is_introduced_ = false;
  bool knows_board_ = false;  ///< The player has had all of it, and every change since.
  bool knows_turn_ = false;   ///< And what there is to choose from just now.
  bool just_heard_ = false;
  bool ending_told_ = false;
  bool has_gone_on_ = false;  ///< To the menu that follows a game.
  bool has_failed_ = false;
};

}  // namespace slidestop::plain
