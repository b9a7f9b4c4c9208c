#pragma once

#include "commentary.hpp"
#include "dialogue.hpp"

namespace slidestop::plain {

/// The dialogue for a game, a lesson, a puzzle or the analysis board. Its input handling is in
/// board_answers.cpp.
class BoardDialogue final : public Dialogue {
 public:
  BoardDialogue(Output& output, app::BoardLayer& board);

  void update() override;
  bool advance() override;
  std::optional<int> exit_status() const override;
  Phrase ask() override;
  void reset() override;

 private:
  void introduce();
  void say_turn_intro();
  Phrase ask_prompt();
  Phrase ask_what_next();
  Phrase wait_for_others();

  Result<> answer(const TypedLine& typed) override;
  Result<> answer_prompt(const TypedLine& typed);
  Result<> answer_turn(const TypedLine& typed);
  Result<> play_through(const std::string& actions);
  void on_refused() override;
  app::Shortcuts own_commands() override;
  void help() override;
  void switch_coach();
  void switch_odds();

  const session::Session& session() const { return board_.session(); }
  const Record& record() const { return board_.record(); }
  const GamePrompts& prompts() const { return output().prompts(record().history.game()); }
  TurnContext turn() const;

  app::BoardLayer& board_;
  Commentary commentary_;
  std::optional<session::Prompt::Kind> printed_prompt_;
  Phrase printed_headline_;
  bool is_introduced_ = false;
  bool board_printed_ = false;  ///< The whole board has been printed, and every change since.
  bool turn_printed_ = false;   ///< The current choices have been printed.
  bool action_just_printed_ = false;
  bool ending_printed_ = false;
  bool end_menu_opened_ = false;  ///< The end-of-game menu has been opened.
  bool has_failed_ = false;
};

}  // namespace slidestop::plain
