#include "board_dialogue.hpp"

#include <utility>

namespace slidestop::plain {

using Wait = session::Session::Wait;

BoardTalk::BoardTalk(Voice& voice, app::Board& board)
    : Talk(voice), board_(board), commentary_(voice, board) {}

Turn BoardTalk::turn() const {
  return {session().position(), cast_of(record().seats),
          app().preferences().settings().odds && session().shows_odds(), record().typed_dice,
          just_heard_};
}

void BoardTalk::introduce() {
  if (!board_.is_game()) {
    voice().leave_gap();
    return voice().say(board_.caption(app()));
  }
  for (const Seat& seat : record().seats) {
    const auto computer = parse_level(record().history.game(), seat.name);
    if (!seat.is_person() || !computer || record().history.size() > 0) continue;
    voice().say(phrase("{name} is a person's name here. For the computer, use cpu:{level}.",
                       {{"name", seat.name}, {"level", name_of(*computer)}}));
  }
}

void BoardTalk::catch_up() {
  if (!std::exchange(is_introduced_, true)) introduce();
  for (const app::News& news : board_.take_news()) {
    commentary_.tell(news);
    has_failed_ = news.event && session::is_any_of<session::ComputerFailed>(*news.event);
    if (!news.event ||
        !session::is_any_of<session::Acted, session::WentBack, session::Reopened>(*news.event))
      continue;
    knows_turn_ = false;
    just_heard_ = session::is_any_of<session::Acted>(*news.event);
    query_told_.reset();
  }
  const bool was_told = std::exchange(ending_told_, session().is_over());
  if (was_told || !ending_told_) return;
  has_gone_on_ = false;
  voice().draw(session().position(), record().seats);
  if (record().is_finished()) commentary_.say_ending();
}

bool BoardTalk::carry_on() {
  if (ending_told_ && board_.is_game() && board_.holdup() == app::Holdup::none &&
      !std::exchange(has_gone_on_, true)) {
    app().run([&](app::App& app) { board_.go_on(app); });
    return true;
  }
  if (session().waits_for() != Wait::pace) return false;
  // With no person to be asked, this is the only place to see the board.
  if (!record().has_person() && is_between_turns(session().position())) {
    voice().draw(session().position(), record().seats);
  }
  app().run([&](app::App&) { board_.command({session::Command::Verb::proceed}); });
  return true;
}

std::optional<int> BoardTalk::ending() const {
  if (has_failed_ && session().waits_for() == Wait::paused) return 1;
  if (board_.is_game() && record().is_finished()) return 0;
  return std::nullopt;
}

void BoardTalk::forget() {
  // Nobody needs to hear an empty board described before the first move.
  const Position& position = session().position();
  const auto usual_start = start_position(game_of(position), player_count(position));
  knows_board_ = !voice().draws() && position == *usual_start;
  knows_turn_ = just_heard_ = false;
  query_told_.reset();
}

void BoardTalk::set_the_scene() {
  const Position& position = session().position();
  const bool begins_turn = is_between_turns(position);
  const bool is_new = !std::exchange(knows_board_, true);
  if (is_new || (begins_turn && voice().draws())) voice().show(position, record().seats);
  // The picture has pushed the other player's move far up the screen.
  const bool needs_reminding = is_new || voice().draws();
  if (needs_reminding && begins_turn && record().seats.size() > 1 && board_.is_game()) {
    voice().say(commentary_.last_turn());
  }
  commentary_.say_speech();
  if (begins_turn) {
    const Phrase name = shown_name(record().seat_to_move());
    voice().say(record().seats.size() > 1
                    ? phrase("It is {name}'s turn.", {{"name", name}})
                    : phrase("It is {name}'s turn {number}.",
                             {{"name", name}, {"number", record().history.turns_ended() + 1}}));
  }
  voice().say(prompts().situation(turn()));
  if (board_.is_analysis()) commentary_.say_values();
  if (commentary_.offers_draw()) {
    voice().say(
        phrase("The same board has come up three times. Type D to call it a draw, or play on."));
  }
}

Phrase BoardTalk::put_query() {
  using Kind = session::Query::Kind;
  const auto asking = app::ask(session(), voice().narrator(record().history.game()));
  const Kind kind = session().query()->kind;
  const bool is_new = std::exchange(query_told_, kind) != kind;
  if (kind == Kind::dice) {
    if (!board_.is_analysis()) {
      return phrase("Roll four dice for {name}, and type them, as in 1536:",
                    {{"name", shown_name(record().seat_to_move())}});
    }
    return phrase("Type the four dice, as in 1536, or bust, or press Enter to roll them:");
  }
  if (kind != Kind::coach) return yes_or_no_question(asking.title, asking.text);
  if (is_new) voice().say(asking.title + asking.text);
  return phrase("Press Enter to think again, type W to see why, or P to play it anyway:");
}

Phrase BoardTalk::ask_what_next() {
  commentary_.say_notes();
  if (session().waits_for() == Wait::over) {
    return phrase("Enter: {deed} (H help, Q quit):", {{"deed", board_.go_on_words(app())}});
  }
  return app::headline(session()) + phrase("Press Enter to go on (H help, Q quit):");
}

/// There is no question, but the words still work.
Phrase BoardTalk::wait_for_others() {
  commentary_.say_notes();
  if (board_.holdup() == app::Holdup::moment) return {};
  const bool looks_on =
      board_.holdup() == app::Holdup::spectacle && is_between_turns(session().position());
  if (!std::exchange(knows_board_, true) || (looks_on && !knows_turn_ && voice().draws())) {
    voice().show(session().position(), record().seats);
  }
  knows_turn_ = looks_on;
  if (std::exchange(headline_told_, board_.headline()) != board_.headline())
    voice().say(headline_told_);
  return {};
}

Phrase BoardTalk::ask() {
  if (session().waits_for() == Wait::query) return put_query();
  query_told_.reset();
  if (board_.holdup() != app::Holdup::none) return wait_for_others();
  headline_told_ = {};
  if (session().waits_for() != Wait::person) return ask_what_next();
  if (!std::exchange(knows_turn_, true)) set_the_scene();
  commentary_.say_notes();
  return prompts().question(turn());
}

}  // namespace slidestop::plain
