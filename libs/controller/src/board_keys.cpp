// A board's key bindings, other than its shortcuts.

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "board_controller.hpp"
#include "i18n/keyboard.hpp"

namespace slidestop::controller {

using Verb = session::Command::Verb;

bool BoardController::awaits_dice() const {
  return !lingers_ && session().prompt() && session().prompt()->kind == session::Prompt::Kind::dice;
}

void BoardController::reply(int index) {
  const auto replies = app::prompt_text(session(), app_.game_module().narrator).replies;
  if (index >= 0 && index < std::ssize(replies)) board_.command({replies[index].verb});
}

void BoardController::submit_dice() {
  if (trim(dice_.text()).empty() && board_.is_analysis()) {
    return board_.command({Verb::yes});
  }
  const Result<Action> roll = parse_roll(dice_.text());
  roll ? choose(*roll) : hint(as_sentence(roll.error().why()));
}

Bindings BoardController::prompt_bindings() {
  const auto decline = [this](Key) {
    dice_ = {};
    board_.command({Verb::no});
  };
  const Binding escape{
      {key::escape}, phrase_in("a key", "Esc"), phrase("back"), phrase("go back"), decline};
  if (awaits_dice()) {
    return {{{key::enter},
             enter_label(),
             phrase("roll"),
             phrase("roll these dice"),
             [this](Key) { submit_dice(); }},
            escape};
  }
  const auto replies = app::prompt_text(session(), app_.game_module().narrator).replies;
  const int count = static_cast<int>(replies.size());
  Bindings all{
      {arrow_keys, verbatim("↑↓"), phrase("choose"), phrase("choose an answer"),
       [this, count](Key key) { reply_ = cycled(reply_, direction_of(key), count); }, true},
      {confirm_keys, enter_label(), phrase("answer"), phrase("give that answer"),
       [this](Key) { reply(reply_); }}};
  for (int index = 0; index < count; ++index) {
    const Key letter = replies[index].key;
    all.push_back({{letter},
                   verbatim(capitalised(to_utf8(letter))),
                   {},
                   replies[index].label,
                   [this, index](Key) { reply(index); }});
  }
  all.push_back(escape);
  return all;
}

void BoardController::change_pace(int step) {
  const int pace = std::clamp(static_cast<int>(app_.preferences().settings().pace) + step, 0,
                              static_cast<int>(session::Pace::fast));
  app_.preferences().change_settings(
      [pace](session::Settings& settings) { settings.pace = static_cast<session::Pace>(pace); });
  const std::array messages{phrase("The computer's pace is slow."),
                            phrase("The computer's pace is normal."),
                            phrase("The computer's pace is fast.")};
  hint(messages.at(pace));
}

Bindings BoardController::watching_bindings() {
  const bool to_the_end = board_.people_have_left();
  const bool is_paused = session().waits_for() == Wait::paused;
  const Phrase pause_label = is_paused ? phrase("go on") : phrase("pause");
  return {
      {confirm_keys, enter_label(), to_the_end ? phrase("finish") : phrase("skip"),
       to_the_end ? phrase("skip to the end of the game") : phrase("skip to the end of this turn"),
       [this](Key) {
         is_skipping_ = true;
         board_.set_paused(false);
       }},
      {U"p", verbatim("P"), pause_label, pause_label,
       [this, is_paused](Key) { board_.set_paused(!is_paused); }},
      {U"+=-", verbatim("+ -"), phrase("speed"), phrase("make the computer faster or slower"),
       [this](Key key) { change_pace(key == U'-' ? -1 : 1); }, true}};
}

Bindings BoardController::bindings() {
  if (is_moving() && is_roll(history().actions().back()) &&
      last_mover().kind() == SeatKind::person) {
    // The key bar must not reveal the roll before the dice land.
    return {
        {confirm_keys, phrase("Any key"), phrase("skip"), phrase("let the dice land"), [](Key) {}}};
  }
  if (lingers_until_key() && !is_moving() && !session().is_over()) {
    return {{confirm_keys, phrase("Any key"), phrase("go on"), phrase("go on"),
             [this](Key) { lingers_ = false; }}};
  }
  switch (session().waits_for()) {
    case Wait::prompt: return prompt_bindings();
    case Wait::over: {
      const Phrase label = board_.next_label(app_);
      return {{confirm_keys, enter_label(), label, label, [this](Key) { board_.next(app_); }}};
    }
    case Wait::person:
    case Wait::coach: return lingers_ ? watching_bindings() : controls_.bindings(*this);
    case Wait::others: return {};
    default: return watching_bindings();
  }
}

bool BoardController::consume_key(Key key) {
  const Key letter = i18n::latin_key(key);
  const bool leaves_board =
      key == key::escape || letter == U'q' || letter == U'r' || letter == U'h' || key == U'?';
  if (lingers_until_key() && !session().is_over() && !leaves_board) {
    lingers_ = false;
    animation_end_ = now_;
    return true;
  }
  if (is_late_for_forced_choice() && confirm_keys.find(key) != std::u32string::npos) return true;
  const bool needs_cursor = (confirm_keys + arrow_keys).find(key) != std::u32string::npos;
  if (needs_cursor && std::exchange(hides_cursor_, false)) return true;
  const Key digit = i18n::digit_key(key) != 0 ? i18n::digit_key(key) : letter;
  const bool is_digit = digit >= U'0' && digit <= U'9';
  const bool is_choosing =
      session().waits_for() == Wait::person || session().waits_for() == Wait::coach;
  if (is_digit && is_choosing && !lingers_ && types_dice()) {
    choose(as_chosen(nth_roll_of(0, 0)));
    return dice_.edit(digit);
  }
  if (!awaits_dice()) return false;
  return (is_digit || key == U' ' || !key::is_character(key)) && dice_.edit(is_digit ? digit : key);
}

bool BoardController::paste_dice(const std::string& text) {
  constexpr std::size_t max_dice_bytes = 40;
  const bool is_dice =
      awaits_dice() && (board_.is_analysis() ? parse_roll(text) || trim(text).size() < 4
                                             : text.size() <= max_dice_bytes);
  if (is_dice) dice_.insert(text);
  return is_dice;
}

int BoardController::hover(int index) {
  if (session().prompt() && index >= first_reply)
    return first_reply + std::exchange(reply_, index - first_reply);
  const bool is_choosing = scene().is_open && session().waits_for() == Wait::person;
  if (is_choosing) hides_cursor_ = false;
  return is_choosing ? std::exchange(cursor_, index) : index;
}

bool BoardController::take_early_key(Key key) {
  const Key digit =
      key::is_character(key) && i18n::digit_key(key) != 0 ? i18n::digit_key(key) : key;
  const auto cursor =
      digit >= U'0' && digit <= U'9' ? controls_.cursor_of_digit(digit) : std::nullopt;
  if (!cursor || session().prompt() || session().is_over()) return false;
  const std::vector<Seat>& seats = board_.record().seats;
  const bool has_turn = seats[session().mover()].kind() == SeatKind::person;
  if (has_turn && !is_moving()) return false;
  if (has_turn) {
    finish_animation();
    set_cursor(*cursor);
    return true;
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].kind() == SeatKind::person) last_cursors_.at(seat) = *cursor;
  }
  return true;
}

void BoardController::pick(int index) {
  if (lingers_until_key() && !session().is_over()) {
    lingers_ = false;
  } else if (session().prompt()) {
    reply(index - first_reply);
  } else if (scene().is_open && !is_late_for_forced_choice()) {
    controls_.pick(*this, index);
  }
}

}  // namespace slidestop::controller
