#include "board_controller.hpp"

#include <algorithm>
#include <utility>

namespace slidestop::controller {
namespace {

constexpr Milliseconds frame_time = 25;
constexpr Milliseconds celebration_time = 2400;

/// Confetti changes cells all over the board, so its frames are large. A lower rate looks fine.
constexpr Milliseconds celebration_frame_time = 60;

/// Time to see the final board, once the banner has gone.
constexpr Milliseconds pause_before_results = 2000;

bool is_first_rival(const Seat& seat) { return seat.rung() && *seat.rung() < 3; }

double fraction_of(Milliseconds passed, Milliseconds length) {
  return passed >= length
             ? 1
             : static_cast<double>(std::max<Milliseconds>(passed, 0)) / static_cast<double>(length);
}

}  // namespace

BoardController::BoardController(app::App& app, app::BoardLayer& board, const Controls& controls)
    : app_(app), board_(board), controls_(controls), board_id_(board.id()) {
  place_cursor();
}

const Seat& BoardController::last_mover() const {
  return board_.record().seats.at(player_to_move(history().positions().at(history().size() - 1)));
}

/// Whether, after that many actions of a game, a person's roll has left only one choice.
bool BoardController::is_forced_at(int actions) const {
  if (!board_.is_game() || actions == 0 || !is_roll(history().actions().at(actions - 1)))
    return false;
  const Position& rolled = history().positions().at(actions);
  return choices_of(rolled).size() == 1 && !is_between_turns(rolled) &&
         board_.record().seats.at(player_to_move(rolled)).kind() == SeatKind::person;
}

void BoardController::place_cursor() {
  reply_ = 0;
  dice_ = {};
  intent_at_.reset();
  if (!is_over(position())) {
    cursor_ = controls_.first_cursor(position(), last_cursors_.at(session().mover()));
  }
  hides_cursor_ = board_.asks_question();
}

/// Enter then plays what a lesson or a tip has ticked.
void BoardController::point_at_answer() {
  const std::optional<Action>& answer = session().advice().marked;
  if (!answer || board_.is_analysis()) return;
  cursor_ = controls_.cursor_of(position(), *answer);
  hides_cursor_ = false;
}

void BoardController::show_action(const session::Acted& event) {
  const Position& before = history().positions().at(event.index);
  if (!is_resignation(event.action)) {
    last_cursors_.at(event.player) = controls_.cursor_of(before, as_chosen(event.action));
  }
  const bool animates = app_.preferences().settings().animation && !is_skipping_;
  Milliseconds length = animates ? controls_.duration(before, event.action) : 0;
  // Animations of a computer's actions are shortened, since players care less about its luck.
  constexpr std::array<Milliseconds, 3> quarters_by_pace{4, 3, 2};
  if (!last_mover().is_person()) {
    length = length * quarters_by_pace.at(static_cast<int>(app_.preferences().settings().pace)) / 4;
  }
  owes_sound_ = !is_skipping_;
  animation_start_ = now_;
  animation_end_ = now_ + length;
  celebration_end_ = animation_end_ + (animates && winner(position()) ? celebration_time : 0);
  // Whoever has lost to a computer gets all the time that they need to see how.
  const auto champion = board_.record().winning_player();
  const bool person_won = champion && board_.record().seats[*champion].is_person();
  if (animates && person_won && board_.leads_to_results())
    results_at_ = celebration_end_ + pause_before_results;
  lingers_ = controls_.lingers(before, event.action) && !session().record().is_finished();
  is_forced_ = is_forced_at(history().size());
  if (is_between_turns(position()) && !board_.people_have_left()) is_skipping_ = false;
}

void BoardController::handle_message(const app::BoardMessage& message) {
  if (message.remark.tone == app::Tone::transient) app_.hint(message.remark.text);
  if (!message.event) return;
  if (session::is_any_of<session::Instruction, session::WrongStep, session::AnswerShown,
                         session::TipGiven>(*message.event))
    point_at_answer();
  if (std::holds_alternative<session::Instruction>(*message.event) && board_.teaches_arrows())
    hides_cursor_ = true;
  if (std::holds_alternative<session::WrongTry>(*message.event)) hides_cursor_ = true;
  if (!session::changes_position(*message.event)) return;
  animation_end_ = celebration_end_ = now_;
  results_at_.reset();
  lingers_ = false;
  is_forced_ = false;
  // When several actions arrive together, as after a redo, animate only the last.
  const auto* const acted = std::get_if<session::Acted>(&*message.event);
  if (acted != nullptr && acted->index == history().size() - 1) show_action(*acted);
  place_cursor();
}

void BoardController::open_results_when_due() {
  // A player who has opened anything else is not interrupted.
  if (&app_.layers().top() != &board_) results_at_.reset();
  if (!results_at_ || now_ < *results_at_) return;
  results_at_.reset();
  app_.run([this](app::App& app) { board_.next(app); });
}

void BoardController::update(Milliseconds now, bool is_visible) {
  now_ = now;
  is_visible_ = is_visible;
  open_results_when_due();
  while (true) {
    for (const app::BoardMessage& message : board_.take_messages()) handle_message(message);
    if (!is_moving()) {
      previous_note_ = board_.note();
      previous_speech_ = board_.speech(app_);
    }
    if (!is_moving() && std::exchange(owes_sound_, false)) board_.play_sound(app_);
    if (!session().prompt()) reply_ = 0;
    if (session().waits_for() == Wait::pace && !intent_at_) intent_at_ = now_;
    const auto due = next_step();
    if (!due || *due > now_) return;
    take_step();
  }
}

void BoardController::take_step() {
  if (std::exchange(lingers_, false)) {
    animation_end_ = now_;
  } else if (std::exchange(is_forced_, false)) {
    const Action only = choices_of(position()).front();
    if (app_.preferences().settings().animation)
      forced_choice_end_ = now_ + controls_.duration(position(), only);
    app_.run([&](app::App&) { choose(only); });
  } else {
    intent_at_.reset();
    app_.run([this](app::App&) { board_.command({session::Command::Verb::proceed}); });
  }
}

/// A bust is dismissed automatically only if no local player caused it or moves next.
bool BoardController::lingers_until_key() const {
  return lingers_ && (last_mover().kind() == SeatKind::person ||
                      board_.record().seat_to_move().kind() == SeatKind::person);
}

Milliseconds BoardController::pace() const {
  constexpr std::array<Milliseconds, 3> by_pace{1400, 480, 150};
  // Lessons use the slow pace, since the learner also has text to read.
  const bool is_lesson = board_.is_lesson();
  return is_skipping_
             ? 0
             : by_pace.at(is_lesson ? 0 : static_cast<int>(app_.preferences().settings().pace));
}

/// When to dismiss a bust, play a forced choice or let a computer move.
std::optional<Milliseconds> BoardController::next_step() const {
  if (!is_visible_ || lingers_until_key() || session().waits_for() == Wait::paused)
    return std::nullopt;
  // Dice take longer to read than any other move.
  const Milliseconds reading_time = std::min<Milliseconds>(pace() * 5 / 2, 2500);
  if (lingers_) return animation_end_ + reading_time * 3 / 2;
  if (is_forced_ && session().waits_for() == Wait::person) return animation_end_ + reading_time;
  if (session().waits_for() != Wait::pace || !intent_at_) return std::nullopt;
  const bool follows_roll = history().size() > 0 && is_roll(history().actions().back());
  const Milliseconds delay = follows_roll ? reading_time : pace();
  return std::max(animation_end_ + delay, *intent_at_ + delay / 2);
}

std::optional<Milliseconds> BoardController::next_wake() const {
  if (is_moving()) return std::min(now_ + frame_time, animation_end_);
  if (now_ < celebration_end_) return std::min(now_ + celebration_frame_time, celebration_end_);
  return results_at_ ? results_at_ : next_step();
}

/// An Enter or a click that comes just after a choice has played itself was meant for that choice.
bool BoardController::is_late_for_forced_choice() {
  constexpr Milliseconds time_to_notice = 600;
  const auto end = std::exchange(forced_choice_end_, std::nullopt);
  return end && now_ < *end + time_to_notice;
}

bool BoardController::finish_animation() {
  if (is_moving()) forced_choice_end_.reset();
  // An Enter that was meant for a forced choice must not roll the dice again.
  const bool had_unseen_result =
      is_moving() && (is_forced_at(history().size() - 1) || is_roll(history().actions().back()) ||
                      session().is_over() || last_mover().kind() != SeatKind::person);
  animation_end_ = std::min(animation_end_, now_);
  celebration_end_ = animation_end_;
  return had_unseen_result;
}

Scene BoardController::scene() const {
  const Wait wait = session().waits_for();
  Scene scene{&board_.record(), history().size(),
              fraction_of(now_ - animation_start_, animation_end_ - animation_start_), lingers_};
  scene.shows_odds = app_.preferences().settings().odds && session().shows_odds();
  // Keep the space for the values while they are being computed.
  scene.advice.shows_values = session().advice().shows_values;
  scene.previews_win = board_.is_game() || board_.is_analysis();
  scene.warns_of_threats =
      board_.is_game() && std::ranges::any_of(board_.record().seats, is_first_rival);
  if (is_moving()) return scene;
  if (board_.record().winning_player()) {
    scene.celebration =
        std::max(0.01, fraction_of(now_ - animation_end_, celebration_end_ - animation_end_));
  }
  if (lingers_ || session().is_over()) return scene;
  scene.advice = session().advice();
  scene.is_open = wait == Wait::person || wait == Wait::coach;
  if (board_.record().seat_to_move().kind() == SeatKind::person) {
    if (!hides_cursor_) scene.cursor = cursor_;
  } else if (const auto& intent = session().intent(); intent && !is_resignation(*intent)) {
    scene.cursor = controls_.cursor_of(position(), as_chosen(*intent));
  }
  return scene;
}

void BoardController::set_cursor(int cursor) {
  board_.withdraw();
  cursor_ = cursor;
  hides_cursor_ = false;
}

void BoardController::choose(const Action& action) {
  board_.command({session::Command::Verb::choose, action});
}

bool BoardController::types_dice() const {
  return board_.record().typed_dice && std::ranges::any_of(choices_of(position()), is_roll);
}

}  // namespace slidestop::controller
