// Handles the lines typed at a board.

#include <fmt/format.h>

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "board_dialogue.hpp"
#include "rules/record_text.hpp"

namespace slidestop::plain {
namespace {

using Verb = session::Command::Verb;

/// Recognises even an invalid position, so that its error is about the position and not a move.
bool is_meant_as_position(Game game, const TypedLine& typed) {
  const TextKind kind = kind_of_text(game, typed.text);
  return kind == TextKind::position ||
         (kind == TextKind::other && typed.text.find_first_of("/=") != std::string::npos);
}

}  // namespace

Result<> BoardDialogue::answer(const TypedLine& typed) {
  using Wait = session::Session::Wait;
  if (describes_part(typed, session().position(), player_names(record().seats))) return {};
  const Wait wait = session().waits_for();
  if (wait == Wait::prompt) return answer_prompt(typed);
  if (wait == Wait::person) return answer_turn(typed);
  if (wait == Wait::others)
    return failure(ErrorKind::out_of_order, phrase("it is not your turn: H lists what you can do"));
  if (board_.is_analysis() && is_meant_as_position(record().history.game(), typed)) {
    app::analyse_text(app(), typed.text);
    return {};
  }
  if (!typed.word.empty()) return not_an_answer(typed);
  wait == Wait::over ? board_.next(app()) : board_.set_paused(false);
  return {};
}

Result<> BoardDialogue::answer_prompt(const TypedLine& typed) {
  using Kind = session::Prompt::Kind;
  const Kind kind = session().prompt()->kind;
  Verb verb = typed.is_yes() ? Verb::yes : Verb::no;
  if (kind == Kind::dice && typed.word.empty() && board_.is_analysis()) {
    verb = Verb::yes;
  } else if (kind == Kind::dice && !typed.is_no()) {
    const auto roll = typed_roll(session().position(), typed.word);
    if (!roll) return board_.is_analysis() && play_through(typed.word) ? Result<>() : roll.error();
    board_.command({Verb::choose, *roll});
    return {};
  } else if (kind == Kind::coach && !typed.word.empty() && !typed.is_no()) {
    const bool asks_why = typed.word == "w" || typed.word == "why";
    if (!asks_why && typed.word != "p" && typed.word != "play") return not_an_answer(typed);
    verb = asks_why ? Verb::why : Verb::yes;
  }
  board_.command({verb});
  return {};
}

Result<> BoardDialogue::answer_turn(const TypedLine& typed) {
  if (commentary_.offers_draw()) {
    // The draw has already been offered, so skip the confirmation.
    const bool accepts = typed.word == "d" || typed.word == "draw" || typed.is_yes();
    if (accepts) board_.command({.verb = Verb::draw, .sure = true});
    if (accepts || typed.is_no()) return {};
  }
  const auto action = prompts().read(turn(), typed.word);
  if (action) {
    // A script would not see the confirmation for rolling on in a won position, so skip it.
    board_.command({.action = *action, .sure = output().is_scripted() && is_roll(*action)});
    return {};
  }
  if (!board_.is_analysis() || typed.word.empty()) return action.error();
  if (kind_of_text(record().history.game(), typed.text) == TextKind::blank) return {};
  if (is_meant_as_position(record().history.game(), typed)) {
    app::analyse_text(app(), typed.text);
    return {};
  }
  auto played = play_through(typed.word);
  return played || action_words(typed.word).size() > 1 ? played : action.error();
}

/// Plays all the actions, or none if any is illegal.
Result<> BoardDialogue::play_through(const std::string& actions) {
  const auto line = with_actions({History(session().position())}, actions);
  if (!line) return line.error();
  const std::vector<Action>& all = line->value.history.actions();
  if (all.empty()) return not_an_answer(TypedLine(actions, app().preferences().language()));
  // This board has no command to give up or to call a draw, so such a game is opened afresh.
  if (line->value.drawn || line->value.conceded || std::ranges::any_of(all, is_resignation)) {
    app::analyse_text(app(), actions);
    return {};
  }
  for (const Action& action : all) board_.command({Verb::choose, action});
  return {};
}

// With a picture, the board has scrolled up by now. A turn of a game with dice has its list
// instead.
void BoardDialogue::on_refused() {
  const bool is_choosing = session().waits_for() == session::Session::Wait::person;
  if (is_choosing && output().has_pictures() && !has_dice(record().history.game()))
    turn_printed_ = false;
}

void BoardDialogue::switch_coach() {
  const Seat& person = record().seat_to_move();
  const bool on = !app().preferences().is_coached(person);
  const bool is_alone = std::ranges::count(record().seats, SeatKind::person, &Seat::kind) == 1;
  app().preferences().set_coached(person, is_alone, on);
  output().say(on ? phrase("Turned the coach on.") : phrase("Turned the coach off."));
}

void BoardDialogue::switch_odds() {
  const bool on = !app().preferences().settings().odds;
  app().preferences().change_settings([&](session::Settings& settings) { settings.odds = on; });
  output().say(on ? phrase("Turned the odds on.") : phrase("Turned the odds off."));
  turn_printed_ = turn_printed_ && !on;
}

app::Shortcuts BoardDialogue::own_commands() {
  app::Shortcuts commands = board_commands(session().position(), record().seats);
  if (board_.is_game()) {
    commands.push_back({U'm',
                        "more",
                        {},
                        phrase("replay this game, save a copy, and more"),
                        [this](app::App& app) { board_.back(app); }});
  }
  if (session().is_over()) return commands;
  if (const session::Advice& advice = session().advice(); advice.shows_values) {
    // Overrides the board's `tip` shortcut, which would hide the values.
    commands.push_back(
        {U't', "tip", {}, phrase("hear each choice's value again, and why"), [&](app::App&) {
           commentary_.say_values();
           output().say(explain(advice.reasons, player_names(record().seats)));
         }});
  }
  if (board_.is_game()) {
    commands.push_back({U'c',
                        "coach",
                        {},
                        phrase("turn the coach on or off; it warns of big mistakes"),
                        [this](app::App&) { switch_coach(); }});
  }
  if (has_dice(record().history.game())) {
    commands.push_back(
        {U'o', "odds", {}, phrase("show or hide the risk of a bust"), [this](app::App&) {
           switch_odds();
         }});
  }
  return commands;
}

void BoardDialogue::help() {
  if (!session().is_over()) {
    for (const Phrase& line : prompts().help()) output().say_item(line);
  }
  if (board_.is_analysis()) {
    output().say_item(phrase("Several actions in the notation: play them all."));
    output().say_item(phrase("A position in the notation: study that one."));
  }
  output().say_item(prompts().part_help());
}

}  // namespace slidestop::plain
