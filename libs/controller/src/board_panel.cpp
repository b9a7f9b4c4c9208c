// Builds the side panel of a board in play.

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "board_controller.hpp"
#include "side_panel.hpp"

namespace slidestop::controller {

/// Seats in lessons and puzzles are named by colour, so show the learner which seat is theirs.
void BoardController::personalise_exercise(SidePanel& panel) const {
  const std::vector<Seat>& seats = board_.record().seats;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat].is_person()) continue;
    panel.portraits[seat] = app::portrait_of(app_, app::own_seat(app_));
  }
  // The note already tells what happened.
  panel.happened = {};
  panel.log.clear();
  // A verdict is not shown in a player's colour, where red would read as "wrong".
  if (session().is_over() && !lingers_ && !is_moving()) panel.player.reset();
  if (lingers_ || session().waits_for() != Wait::person || panel.player != session().mover())
    return;
  const std::optional<Action>& answer = session().advice().marked;
  const bool is_on_answer =
      board_.is_lesson() && answer && controls_.cursor_of(position(), *answer) == cursor_;
  panel.headline = is_on_answer ? phrase("Your turn. Press Enter.") : phrase("Your turn.");
  if (is_on_answer && hides_cursor_) panel.headline = phrase("Press → to choose.");
}

/// The panel from before the action, so that its text does not reveal a roll or a win early.
SidePanel BoardController::panel_during_animation() const {
  const int before = history().size() - 1;
  const Phrase name = shown_name(last_mover());
  SidePanel panel = panel_of(app_, board_.record(), before);
  panel.player = player_to_move(history().positions().at(before));
  panel.headline = phrase("{name}'s turn.", {{"name", name}});
  panel.happened = {};
  panel.speech = previous_speech_;
  panel.turn_has_ended = false;
  panel.score = board_.record().is_finished() ? std::nullopt : board_.score();
  return panel;
}

SidePanel BoardController::full_panel() const {
  const Record& record = board_.record();
  SidePanel panel = panel_of(app_, record, history().size());
  if (lingers_) {
    panel.player = player_to_move(history().positions().at(history().size() - 1));
    panel.headline = phrase("{name}'s turn is over.", {{"name", shown_name(last_mover())}});
    panel.happened = {};
    if (session().mover() != panel.player && board_.is_game()) {
      panel.happened = phrase("{name} is next.", {{"name", shown_name(record.seat_to_move())}});
    }
  } else {
    panel.headline = board_.headline();
    panel.player = session().is_over() ? record.winning_player() : std::optional(session().mover());
    if (session().prompt()) panel.prompt = app::prompt_text(session(), app_.game_module().narrator);
  }
  // Otherwise the board and the log show what happened.
  if (!lingers_ && !is_over(position())) panel.happened = {};
  panel.score = board_.score();
  panel.note = board_.note();
  if (board_.is_game() && session().advice().shows_values && !session().advice().reasons.empty()) {
    panel.note.text = explain(session().advice().reasons, player_names(record.seats)) +
                      app_.game_module().narrator.rule_of_thumb(position());
  }
  panel.speech = board_.speech(app_);
  if (panel.prompt && awaits_dice() && board_.is_analysis()) {
    panel.prompt->text += phrase("Or just press Enter, for any dice.");
  }
  panel.reply = reply_;
  panel.dice = dice_;
  return panel;
}

app::Face BoardController::face_of(int player, const SidePanel& panel) const {
  using app::Face;
  const Record& record = board_.record();
  const Seat& seat = record.seats[player];
  if (const auto winner = record.winning_player(); winner && !is_moving())
    return app::face_after_game(seat, winner == player);
  if (seat.is_person())
    return lingers_ && !is_moving() && panel.player == player ? Face::worried : Face::calm;
  if (!seat.rung()) return Face::calm;
  const bool has_turn = panel.player == player;
  const bool speaks = panel.speech && panel.speech->player == player;
  if (speaks && panel.speech->face != Face::calm && (panel.speech->is_fresh || !has_turn))
    return panel.speech->face;
  return has_turn ? Face::thinking : Face::calm;
}

SidePanel BoardController::panel() const {
  // A turn of several actions stays its player's until the last one has been shown.
  const auto ends_long_turn = [this] {
    return is_between_turns(position()) &&
           !is_between_turns(history().positions().at(history().size() - 1));
  };
  const bool hides_result = is_moving() && (is_roll(history().actions().back()) ||
                                            session().is_over() || ends_long_turn());
  SidePanel panel = hides_result ? panel_during_animation() : full_panel();
  panel.caption = board_.caption(app_);
  panel.is_exercise = !board_.is_game() && !board_.is_analysis();
  if (board_.is_analysis()) {
    panel.notation = phrase("As text: {position}", {{"position", to_string(position())}});
  }
  if (board_.is_lesson() || board_.is_puzzle()) personalise_exercise(panel);
  if (hides_result && panel.is_exercise) panel.note = previous_note_;
  for (int player = 0; player < std::ssize(panel.portraits); ++player)
    panel.faces.at(player) = face_of(player, panel);
  return panel;
}

}  // namespace slidestop::controller
