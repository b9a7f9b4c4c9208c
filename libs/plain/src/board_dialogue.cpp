#include "board_dialogue.hpp"

#include <utility>

namespace slidestop::plain {

using Wait = session::Session::Wait;

BoardDialogue::BoardDialogue(Output& output, app::BoardLayer& board)
    : Dialogue(output), board_(board), commentary_(output, board) {}

TurnContext BoardDialogue::turn() const {
  return {session().position(),
          player_names(record().seats),
          app().preferences().settings().odds && session().shows_odds(),
          record().typed_dice,
          action_just_printed_,
          output().has_pictures()};
}

void BoardDialogue::introduce() {
  if (!board_.is_game()) {
    output().blank_line();
    return output().say(board_.caption(app()));
  }
  for (const Seat& seat : record().seats) {
    const auto computer = parse_level(record().history.game(), seat.name);
    if (!seat.is_person() || !computer || record().history.size() > 0) continue;
    output().say(phrase("{name} is a person's name here. For the computer, use cpu:{level}.",
                        {{"name", seat.name}, {"level", name_of(*computer)}}));
  }
}

void BoardDialogue::update() {
  if (!std::exchange(is_introduced_, true)) introduce();
  for (const app::BoardMessage& message : board_.take_messages()) {
    commentary_.handle_message(message);
    has_failed_ = message.event && session::is_any_of<session::ComputerFailed>(*message.event);
    if (!message.event ||
        !session::is_any_of<session::Acted, session::WentBack, session::Reopened>(*message.event))
      continue;
    turn_printed_ = false;
    action_just_printed_ = session::is_any_of<session::Acted>(*message.event);
    if (action_just_printed_) board_.play_sound(app());
    printed_prompt_.reset();
  }
  if (session().has_failed()) return;
  const bool was_printed = std::exchange(ending_printed_, session().is_over());
  if (was_printed || !ending_printed_) return;
  end_menu_opened_ = false;
  output().draw(session().position(), record().seats);
  if (record().is_finished()) commentary_.say_ending();
}

bool BoardDialogue::advance() {
  if (session().has_failed()) {
    // The wrong try has been told, so the lesson's question can be asked again at once.
    app().run([&](app::App& app) { board_.next(app); });
    return true;
  }
  if (ending_printed_ && board_.is_game() && board_.wait_reason() == app::WaitReason::none &&
      !std::exchange(end_menu_opened_, true)) {
    app().run([&](app::App& app) { board_.next(app); });
    return true;
  }
  if (session().waits_for() != Wait::pace) return false;
  // With only computers playing there are no prompts, so this is the only place to draw the board.
  if (!record().has_person() && is_between_turns(session().position())) {
    output().draw(session().position(), record().seats);
  }
  app().run([&](app::App&) { board_.command({session::Command::Verb::proceed}); });
  return true;
}

std::optional<int> BoardDialogue::exit_status() const {
  if (has_failed_ && session().waits_for() == Wait::paused) return 1;
  // The results, which open next, end a script too.
  const bool awaits_results =
      board_.leads_to_results() && (!end_menu_opened_ || app().is_waiting());
  if (board_.is_game() && record().is_finished() && !awaits_results) return 0;
  return std::nullopt;
}

void BoardDialogue::reset() {
  // Without pictures, skip describing the standard starting position.
  const Position& position = session().position();
  const auto usual_start = start_position(game_of(position), player_count(position));
  board_printed_ = !output().has_pictures() && position == *usual_start;
  turn_printed_ = action_just_printed_ = false;
  printed_prompt_.reset();
}

void BoardDialogue::say_turn_intro() {
  const Position& position = session().position();
  const bool begins_turn = is_between_turns(position);
  const bool is_new = !std::exchange(board_printed_, true);
  if (is_new || (begins_turn && output().has_pictures())) output().show(position, record().seats);
  // The picture has scrolled the other player's move far up the screen.
  const bool needs_reminding = is_new || output().has_pictures();
  if (needs_reminding && begins_turn && record().seats.size() > 1 && board_.is_game()) {
    output().say(commentary_.last_turn());
  }
  commentary_.say_speech();
  if (begins_turn) {
    const Phrase name = shown_name(record().seat_to_move());
    output().say(record().seats.size() > 1
                     ? phrase("It is {name}'s turn.", {{"name", name}})
                     : phrase("It is {name}'s turn {number}.",
                              {{"name", name}, {"number", record().history.turns_ended() + 1}}));
  }
  output().say(prompts().turn_intro(turn()));
  if (board_.is_analysis()) commentary_.say_values();
  if (commentary_.offers_draw()) {
    output().say(
        phrase("The same board has come up three times. Type D to call it a draw, or play on."));
  }
}

Phrase BoardDialogue::ask_prompt() {
  using Kind = session::Prompt::Kind;
  const auto text = app::prompt_text(session(), output().narrator(record().history.game()));
  const Kind kind = session().prompt()->kind;
  const bool is_new = std::exchange(printed_prompt_, kind) != kind;
  if (kind == Kind::dice) {
    if (!board_.is_analysis()) {
      return phrase("Roll four dice for {name}, and type them, as in 1536:",
                    {{"name", shown_name(record().seat_to_move())}});
    }
    return phrase("Type the four dice, as in 1536, or bust, or press Enter to roll them:");
  }
  if (kind != Kind::coach) return yes_or_no_question(text.title, text.text);
  if (is_new) output().say(text.title + text.text);
  return phrase("Press Enter to think again, type W to see why, or P to play it anyway:");
}

Phrase BoardDialogue::ask_what_next() {
  commentary_.say_notes();
  if (session().waits_for() == Wait::over) {
    return phrase("Enter: {deed} (H help, Q quit):", {{"deed", board_.next_label(app())}});
  }
  return app::headline(session()) + phrase("Press Enter to go on (H help, Q quit):");
}

/// Prints no prompt, but commands still work.
Phrase BoardDialogue::wait_for_others() {
  commentary_.say_notes();
  if (board_.wait_reason() == app::WaitReason::reply) return {};
  const bool is_watching =
      board_.wait_reason() == app::WaitReason::watching && is_between_turns(session().position());
  if (!std::exchange(board_printed_, true) ||
      (is_watching && !turn_printed_ && output().has_pictures())) {
    output().show(session().position(), record().seats);
  }
  turn_printed_ = is_watching;
  if (std::exchange(printed_headline_, board_.headline()) != board_.headline())
    output().say(printed_headline_);
  return {};
}

Phrase BoardDialogue::ask() {
  if (session().waits_for() == Wait::prompt) return ask_prompt();
  printed_prompt_.reset();
  if (board_.wait_reason() != app::WaitReason::none) return wait_for_others();
  printed_headline_ = {};
  if (session().waits_for() != Wait::person) return ask_what_next();
  if (!std::exchange(turn_printed_, true)) say_turn_intro();
  commentary_.say_notes();
  return prompts().question(turn());
}

}  // namespace slidestop::plain
