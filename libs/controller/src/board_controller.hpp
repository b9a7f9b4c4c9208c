#pragma once

#include <array>
#include <optional>

#include "app/boards/board.hpp"
#include "app/core/app.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"

namespace slidestop::controller {

/// Adds cursors, animation and the pacing of computer moves to a `BoardLayer`.
class BoardController : public MoveInput {
 public:
  BoardController(app::App& app, app::BoardLayer& board, const Controls& controls);

  int board_id() const { return board_id_; }

  /// Handles the board's messages, and lets a computer move once its delay has passed.
  void update(Milliseconds now, bool is_visible);
  std::optional<Milliseconds> next_wake() const;

  Scene scene() const;
  SidePanel panel() const;

  /// Skips the animation. Returns true if that revealed a result, so the key must do nothing else.
  bool finish_animation();

  // These are in board_keys.cpp.
  Bindings bindings();
  void pick(int index);
  /// Moves the cursor to a pick's index, if that can be chosen now. Returns where it was, or else
  /// `index`.
  int hover(int index);
  /// Returns true if the key is a digit for the coming turn, typed while another player moves.
  bool take_early_key(Key key);

  /// Returns true if the key went to the typed dice, or only dismissed a bust.
  bool consume_key(Key key);

  /// Returns true if the text was taken as the dice that are being asked for.
  bool paste_dice(const std::string& text);

  const Position& position() const final { return session().position(); }
  int cursor() const override { return cursor_; }
  void set_cursor(int cursor) override;
  void choose(const Action& action) override;
  void hint(const Phrase& text) override { app_.hint(text); }
  bool types_dice() const override;

 private:
  using Wait = session::Session::Wait;

  const session::Session& session() const { return board_.session(); }
  const History& history() const { return board_.record().history; }
  const Seat& last_mover() const;
  void handle_message(const app::BoardMessage& message);
  void show_action(const session::Acted& event);
  void place_cursor();
  void point_at_answer();
  void open_results_when_due();
  bool is_moving() const { return now_ < animation_end_; }
  bool lingers_until_key() const;
  bool is_forced_at(int actions) const;
  bool is_late_for_forced_choice();
  Milliseconds pace() const;
  std::optional<Milliseconds> next_step() const;
  void take_step();

  // These are in board_panel.cpp.
  SidePanel panel_during_animation() const;
  SidePanel full_panel() const;
  void personalise_exercise(SidePanel& panel) const;
  app::Face face_of(int player, const SidePanel& panel) const;

  Bindings prompt_bindings();
  Bindings watching_bindings();
  bool awaits_dice() const;
  void reply(int index);
  void submit_dice();
  void change_pace(int step);

  app::App& app_;
  app::BoardLayer& board_;
  const Controls& controls_;
  int board_id_;
  Milliseconds now_ = 0;
  bool is_visible_ = true;

  int cursor_ = 0;
  std::array<int, max_seats> last_cursors_{-1, -1, -1, -1};
  int reply_ = 0;
  TextField dice_;
  // These two are from before the action being animated.
  app::Remark previous_note_;
  std::optional<app::Speech> previous_speech_;

  Milliseconds animation_start_ = 0;  ///< The start and end of the last action's animation.
  Milliseconds animation_end_ = 0;
  Milliseconds celebration_end_ = 0;
  std::optional<Milliseconds>
      forced_choice_end_;  ///< When a choice that played itself came to rest.
  std::optional<Milliseconds> intent_at_;
  std::optional<Milliseconds> results_at_;  ///< When the results open by themselves.
  bool lingers_ = false;
  bool is_forced_ = false;     ///< A person's roll left one choice, which will play itself.
  bool hides_cursor_ = false;  ///< In a question or after a wrong try, until a key asks for it.
  bool owes_sound_ = false;    ///< For the action that is being animated.
  bool is_skipping_ = false;   ///< A computer's turn is being played with no delays.
};

}  // namespace slidestop::controller
