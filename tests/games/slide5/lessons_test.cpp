#include <bit>
#include <set>

#include "helpers.hpp"
#include "parts.hpp"
#include "rules/rivals.hpp"
#include "rules/start.hpp"
#include "session/challenges.hpp"

namespace slidestop::slide5::ui {
namespace {

using Slots = std::set<int>;

template <typename Test>
Slots slots_where(Test test) {
  Slots slots;
  for (int slot = 1; slot <= slot_count; ++slot) {
    if (test(slot)) slots.insert(slot);
  }
  return slots;
}

/// Whether `side` wins by force within `moves` moves, counting both players'.
bool wins_within(const State& state, Side side, int moves) {
  if (state.winner() || moves == 0) return state.winner() == side;
  const Slots winning =
      slots_where([&](int slot) { return wins_within(after(state, slot), side, moves - 1); });
  return state.to_move() == side ? !winning.empty() : winning.size() == slot_count;
}

Slots answers_to(const session::LessonStep& step) {
  Slots slots;
  const std::vector<Action> actions = *parse_actions(Game::slide5, step.actions);
  for (const Action& action : actions) slots.insert(move_of(action).slot);
  return slots;
}

int slot_for(const session::LessonStep& step) {
  return step.actions.empty() ? 1 : *answers_to(step).begin();
}

const session::Lesson& lesson_called(std::string_view id) {
  const auto found = std::ranges::find(tutor().lessons(), id, &session::Lesson::id);
  REQUIRE(found != tutor().lessons().end());
  return *found;
}

/// The lesson's state after its first `steps` steps.
State state_in(std::string_view id, std::size_t steps) {
  const session::Lesson& lesson = lesson_called(id);
  State state = state_at(lesson.position);
  for (std::size_t step = 0; step < steps; ++step) {
    state = after(state, slot_for(lesson.steps.at(step)));
  }
  return state;
}

State after_pass(const State& state) {
  return *State::from_chips(state.chips(Side::x), state.chips(Side::o), other(state.to_move()));
}

Slots fives_for_mover(const State& state) {
  return slots_where([&](int slot) { return after(state, slot).winner() == state.to_move(); });
}

TEST_CASE("the first course keeps the ids under which progress is stored") {
  std::string ids;
  for (const session::Lesson& lesson : tutor().lessons()) {
    if (lesson.course == 1) ids += session::lesson_id(lesson) + ' ';
  }
  CHECK(ids ==
        "lesson-insert lesson-push lesson-gap lesson-slide lesson-lane lesson-long-lines "
        "lesson-giving-five lesson-penalty ");
}

TEST_CASE("what the first course says will happen does happen") {
  CHECK(state_in("push", 0).push(Move{3})->pushed == 2);
  CHECK(state_in("push", 1).push(Move{6})->pushed == 1);
  CHECK(state_in("push", 2).chip_at(lane_of(4).front()) == Side::x);
  CHECK(state_in("gap", 0).push(Move{3})->pushed == 1);
  CHECK(state_in("slide", 0).push(Move{3})->dropped == Side::o);
  CHECK(fives_in(state_in("lane", 1).chips(Side::x)) == lane(2));
  CHECK(fives_in(state_in("long-lines", 1).chips(Side::x)) == winning_lines[slot_count]);
  CHECK(state_in("giving-five", 1).winner() == Side::o);
  CHECK(state_in("penalty", 0).is_penalty());
  for (int slot = 1; slot <= slot_count; ++slot) {
    CHECK(!after(state_in("penalty", 0), slot).winner());
  }
}

TEST_CASE("a lesson in defence accepts just those slots that stop the five") {
  for (const char* const id : {"block", "push-apart", "look-first"}) {
    CAPTURE(id);
    const State state = state_in(id, 0);
    CHECK(!fives_for_mover(after_pass(state)).empty());
    CHECK(answers_to(lesson_called(id).steps[0]) ==
          slots_where([&](int slot) { return !wins_within(after(state, slot), Side::o, 1); }));
  }
  CHECK(after(state_in("look-first", 0), 7).winner() == Side::o);
}

TEST_CASE("a lesson in attack accepts just those slots that win in two moves") {
  for (const char* const id : {"two-threats", "penalty-trap"}) {
    CAPTURE(id);
    const State state = state_in(id, 0);
    CHECK(fives_for_mover(state).empty());
    CHECK(answers_to(lesson_called(id).steps[0]) ==
          slots_where([&](int slot) { return wins_within(after(state, slot), Side::x, 2); }));
    CHECK(state_in(id, lesson_called(id).steps.size()).winner() == Side::x);
  }
  CHECK(fives_for_mover(after_pass(state_in("two-threats", 1))) == Slots{3, 4});
  CHECK(fives_for_mover(state_in("two-threats", 2)) ==
        answers_to(lesson_called("two-threats").steps[2]));
  CHECK(state_in("penalty-trap", 1).is_penalty());
}

/// Plays the open lesson to its end. Where it asks a question, tries a wrong slot first.
void play_lesson(ScreenDriver& driver, const session::Lesson& lesson) {
  CAPTURE(lesson.id);
  driver.run_until_idle();
  while (!driver.board().session().is_over()) {
    const int done = driver.record().history.size();
    const session::LessonStep& step = lesson.steps.at(done);
    if (lesson.course == 2) {
      CHECK(shown_model(driver).ticked_slot == 0);
      const Slots right = answers_to(step);
      play_slot(driver, *slots_where([&](int slot) { return !right.contains(slot); }).begin());
      driver.run_until_idle();
      CHECK(driver.record().history.size() > done);
      CHECK(driver.board().note().tone == app::Tone::bad);
      driver.press(key::enter);
      CHECK(driver.record().history.size() == done);
      CHECK_FALSE(driver.screen.scene().cursor);
    }
    play_slot(driver, slot_for(step));
    REQUIRE(driver.record().history.size() > done);
  }
  CHECK(driver.app.library().done().contains(session::lesson_id(lesson)));
  driver.press(key::enter);
}

TEST_CASE("Enter leads through the first course, to praise and a game with the gentlest rival") {
  ScreenDriver driver({.game = Game::slide5});
  driver.run([](app::App& app) { app::start_lesson(app, 0); });
  for (const session::Lesson& lesson : tutor().lessons()) {
    if (lesson.course == 1) play_lesson(driver, lesson);
  }
  CHECK(driver.menu().form == app::Menu::Form::results);
  driver.press(key::enter);
  CHECK(driver.board().is_game());
  CHECK(driver.record().seats[0].is_person());
  CHECK(computer_id(driver.record().seats[1]) == rival_ids.front());
}

TEST_CASE("the second course ticks no answer, and says why a wrong one is wrong") {
  const std::vector<session::Lesson>& all = tutor().lessons();
  const auto first = std::ranges::find(all, 2, &session::Lesson::course);
  ScreenDriver driver({.game = Game::slide5});
  driver.run([&](app::App& app) { app::start_lesson(app, static_cast<int>(first - all.begin())); });
  for (const session::Lesson& lesson : std::span(first, all.end())) play_lesson(driver, lesson);
  CHECK(driver.menu().form == app::Menu::Form::results);
}

TEST_CASE("a head start is some chips on the board, and no threat yet") {
  for (int size = 1; size <= biggest_head_start; ++size) {
    for (const Side side : {Side::x, Side::o}) {
      Start start;
      start.head_starts.at(index_of(side)) = size;
      const State state = state_of(*position_of(Game::slide5, start));
      CHECK(std::popcount(state.chips(side)) == 2 * size);
      CHECK(state.chips(other(side)) == 0);
      CHECK(!wins_within(state, side, 4));
    }
  }
}

}  // namespace
}  // namespace slidestop::slide5::ui
