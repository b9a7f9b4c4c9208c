#pragma once

#include "app/boards/board.hpp"
#include "output.hpp"

namespace slidestop::plain {

/// Prints what happens on a board.
class Commentary {
 public:
  Commentary(Output& output, const app::BoardLayer& board) : output_(output), board_(board) {}

  void handle_message(const app::BoardMessage& message);

  /// Prints the text held back until just before the prompt, such as a lesson's instruction.
  void say_notes();

  /// Prints a rival's comment on the last action, if there is one.
  void say_speech() const;

  /// The last whole turn in one sentence. Empty if there has been none.
  Phrase last_turn() const;

  /// Prints each choice's value, the best first, with equal choices on one line.
  void say_values() const;
  void say_ending() const;

  bool offers_draw() const { return offers_draw_; }

 private:
  void say_action(const session::Acted& acted, const Phrase& text);
  Phrase turn_before(int end) const;
  const History& history() const { return board_.record().history; }
  PlayerNames names() const { return player_names(board_.record().seats); }
  const app::Narrator& narrator() const { return output_.narrator(history().game()); }

  Output& output_;
  const app::BoardLayer& board_;
  Lines notes_;
  bool offers_draw_ = false;
};

}  // namespace slidestop::plain
