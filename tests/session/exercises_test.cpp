#include "session/exercises.hpp"

#include "driver.hpp"

namespace slidestop::session {
namespace {

const Tutor& slide5_tutor = test::stub_tutor(Game::slide5);

Puzzle win_in_two() {
  return {.id = "a",
          .position = *parse_position(Game::slide5, "...../xxx../...../...../..... x"),
          .answer = slide5::Move{2},
          .moves = 2};
}

const EngineReply proofs{.tip = {{{slide5::Move{2}, 1, Proof{Proof::Outcome::win, 1}},
                                  {slide5::Move{3}, 1, Proof{Proof::Outcome::win, 3}}}}};

void try_slot(Driver& game, std::string_view slot) {
  game.choose(slot);
  game.reply(proofs);
}

void let_opponent_answer(Driver& game) {
  game.reply({.action = slide5::Move{4}});
  game.send(Verb::proceed);
}

}  // namespace

TEST_CASE("a lesson marks its move, unless the learner is to find it") {
  const Lesson lesson{"a", {}, "start", {{"3", {}}, {"9", {}}, {"1 2", {}, verbatim("No.")}}, {}};
  LessonSession session(slide5_tutor, lesson);
  Driver game(session);
  CHECK(session.advice().marked == game.action("3"));
  game.choose("4");
  CHECK(game.emitted<WrongStep>());
  game.choose("3");
  game.send(Verb::proceed);
  CHECK_FALSE(session.advice().marked);
  CHECK(game.requests.empty());

  game.choose("3");
  const slide5::Claim punished{.kind = slide5::Claim::Kind::allows_win, .slot = 3, .reply = 5};
  game.reply(
      {.judgement = {.played = game.action("3"), .best = game.action("1"), .reasons = {punished}}});
  game.send(Verb::proceed);
  CHECK(game.emitted<ThinkAgain>());
  CHECK(session.has_failed());
  CHECK(game.actions() == "3 9 3 5");
  game.send(Verb::undo);

  game.send(Verb::tip);
  game.reply({});
  CHECK_FALSE(session.advice().marked);
  game.send(Verb::tip);
  CHECK(session.advice().marked == game.action("1"));
  game.choose("2");
  CHECK(game.emitted<LessonDone>());
  CHECK(game.actions() == "3 9 2");
}

TEST_CASE("a puzzle counts as solved only with no hint and no wrong try") {
  PuzzleSession session(slide5_tutor, win_in_two());
  Driver game(session);
  bool aided = true;
  SUBCASE("unaided") { aided = false; }
  SUBCASE("a wrong try") {
    try_slot(game, "1");
    CHECK(game.emitted<WrongTry>());
  }
  SUBCASE("a hint comes before the answer") {
    game.send(Verb::tip);
    game.reply({});
    CHECK(game.emitted<HintGiven>());
    CHECK_FALSE(session.advice().marked);
    game.send(Verb::tip);
    game.reply(proofs);
    CHECK(session.advice().marked == game.action("2"));
  }
  try_slot(game, "2");
  let_opponent_answer(game);
  try_slot(game, "2");
  REQUIRE(game.emitted<Solved>());
  CHECK(game.emitted<Solved>()->with_help == aided);
}

TEST_CASE("a puzzle refuses a win that is too slow") {
  PuzzleSession session(slide5_tutor, win_in_two());
  Driver game(session);
  try_slot(game, "2");
  let_opponent_answer(game);
  try_slot(game, "3");
  CHECK(game.emitted<WrongTry>());
  CHECK(game.actions() == "2 4");
}

TEST_CASE("a second try wants something better than what was played") {
  SecondTrySession session(slide5_tutor, {}, *parse_seats(Game::slide5, "cpu:easy,Bo"),
                           slide5::Move{2});
  Driver game(session);
  game.choose("2");
  game.judge("2", Grade::good);
  CHECK(game.emitted<WrongTry>());
  game.choose("7");
  game.judge("7", Grade::best);
  CHECK(game.emitted<FoundBetter>());
  CHECK(session.is_over());
}

TEST_CASE("the analysis board steps both ways, takes chosen dice, and studies every position") {
  const Record record = test::record_of(Game::cantstop, "start then roll:1536 6+9", "A,cpu:hard");
  AnalysisSession session(test::stub_tutor(Game::cantstop), record, 1);
  Driver game(session);
  game.send(Verb::redo);
  game.reply({.tip = {.choices = {{game.action("roll"), 1, Proof{Proof::Outcome::win}}}}});
  CHECK(session.advice().study.choices.size() == 1);
  CHECK(session.engine_request().kind == EngineRequest::Kind::study);
  game.reply({.study = {{{game.action("roll")}}}});
  CHECK(session.advice().shows_values);
  game.send(Verb::undo);
  game.choose("7+8");
  game.choose("roll:6666");
  CHECK(game.actions() == "roll:1536 7+8 roll:6666");
  CHECK_FALSE(game.requested(Request::Kind::save));
}

}  // namespace slidestop::session
