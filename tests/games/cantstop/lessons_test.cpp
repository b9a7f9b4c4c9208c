#include <doctest/doctest.h>

#include "engine/cantstop/card.hpp"
#include "engine/engine.hpp"
#include "parts.hpp"
#include "positions.hpp"
#include "session/challenges.hpp"

namespace slidestop::cantstop::ui {

TEST_CASE("the first course keeps the ids under which progress is stored") {
  std::string ids;
  for (const session::Lesson& lesson : tutor().lessons()) {
    if (lesson.course == 1) ids += session::lesson_id(lesson) + ' ';
  }
  CHECK(ids ==
        "lesson-pairing lesson-towers lesson-last-tower lesson-stop lesson-bust lesson-capture "
        "lesson-safe-odds lesson-risky-odds ");
}

TEST_CASE("every lesson can be played, and an answer that must be found is clearly the best") {
  const auto engine = make_engine();
  for (const session::Lesson& lesson : tutor().lessons()) {
    History history = *parse_history(Game::cantstop, lesson.position);
    int questions = 0;
    for (const session::LessonStep& step : lesson.steps) {
      INFO(to_string(history));
      const auto right = *parse_actions(Game::cantstop, step.actions);
      const auto action = right.empty() ? choices_of(history.current()).front() : right.front();
      if (!step.if_wrong.empty()) {
        ++questions;
        const Analysis choices = *engine->analyse(history.current(), {});
        REQUIRE(choices.size() > 1);
        CHECK(choices[0].action == as_chosen(action));
        if (lesson.course == 2) CHECK(choices[0].value - choices[1].value > 0.02);
      }
      // The second course ticks no answer, so every real choice needs an `if_wrong`.
      const bool has_choice = choices_of(history.current()).size() > 1 && !right.empty();
      if (lesson.course == 2 && has_choice) CHECK(!step.if_wrong.empty());
      if (lesson.course == 3) {
        CHECK(slidestop::Action{
                  choose_by_card(built_in_card(), std::get<State>(history.current())).action} ==
              as_chosen(action));
      }
      REQUIRE(history.push(action));
    }
    INFO(lesson.id, " of course ", lesson.course, " has ", questions, " questions");
    CHECK((questions > 0) == (lesson.course > 1));
  }
}

TEST_CASE("the tutor doubts stopping with nothing, and rolling when stopping wins") {
  const auto doubts = [](const std::string& position, const Action& action) {
    return tutor().is_doubtful(position_at(position), action);
  };
  CHECK(doubts("start", Stop{}));
  CHECK(!doubts("start", Roll{}));
  CHECK(!doubts("start towers=7:1", Stop{}));
  CHECK(doubts(about_to_win + " 7+10", Roll{}));
  CHECK(!doubts(about_to_win + " 7+10", Stop{}));
  CHECK(!doubts(about_to_win + " 9", Roll{}));
}

TEST_CASE("a feat counts once it is kept, for the player who did it") {
  const auto feats = [](const std::string& game, int player = 0) {
    return tutor().feats_of(record_of(game), player);
  };
  CHECK(tutor().feats().size() == 3);
  CHECK(feats("start towers=6:7,7:7,8:6 then stop") == 1);
  CHECK(feats("start towers=6:7,7:7,8:5 then stop") == 0);
  CHECK(feats("start towers=6:7,7:7,8:6 then stop", 1) == 0);
  CHECK(feats("start towers=6:7,7:7,8:6 then roll:1111") == 0);
  CHECK(feats("2,4,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=2:3,3:5 then stop") == 2);
  CHECK(feats("start towers=2:3 then stop") == 4);
}

}  // namespace slidestop::cantstop::ui
