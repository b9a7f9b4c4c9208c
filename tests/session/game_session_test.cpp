#include "driver.hpp"
#include "session/new_game.hpp"
#include "session/summary.hpp"

namespace slidestop::session {

TEST_CASE("an action is reported and saved, and an illegal one changes nothing") {
  GameSessionDriver game(Game::cantstop, "start dice=1536");
  CHECK(game.requests.empty());
  game.choose("2+2");
  CHECK(game.emitted<Refused>());
  CHECK(game.requests.empty());
  game.choose("6+9");
  CHECK(game.emitted<Acted>());
  CHECK(game.requested(Request::Kind::save));
  game.choose("roll:6666");
  CHECK(game.actions() == "6+9");
}

TEST_CASE("a computer thinks without the dice seed, and waits for `proceed`") {
  GameSessionDriver game(Game::slide5, "start then 1", "Ada,cpu:fox");
  CHECK(computer_id(game.game_session.engine_request().seat) == "fox");
  CHECK(game.game_session.engine_request().seed != game.game_session.record().seed);
  game.choose("2");
  CHECK(game.emitted(Ignored::not_your_turn));
  game.reply({.action = game.action("8")});
  CHECK(game.game_session.waits_for() == Wait::pace);
  game.send(Verb::proceed);
  CHECK(game.actions() == "1 8");
  game.send(Verb::undo);
  CHECK(game.actions().empty());
  game.send(Verb::redo);
  CHECK(game.actions() == "1 8");
}

TEST_CASE("undo cancels the thinking, and a late reply is dropped") {
  GameSessionDriver game(Game::slide5, "start then 1", "Ada,cpu:hard");
  const int late = game.request_id;
  game.send(Verb::undo);
  CHECK(game.requested(Request::Kind::cancel));
  game.choose("2");
  game.game_session.receive(late, {.action = game.action("8")});
  CHECK(game.game_session.waits_for() == Wait::computer);
}

TEST_CASE("a computer that fails pauses the game until another takes its seat") {
  GameSessionDriver game(Game::slide5, "start", "cpu:perfect,Ada");
  game.reply({.error = Error{ErrorKind::unavailable, "no table"}});
  CHECK(game.emitted<ComputerFailed>());
  CHECK(game.game_session.waits_for() == Wait::paused);
  game.game_session.reseat(0, *parse_computer(Game::slide5, "master"));
  CHECK(game.game_session.waits_for() == Wait::computer);
  CHECK(game.game_session.engine_request().seat.level() == Level::master);
}

TEST_CASE("an undo makes a game helped, and past a roll it asks and makes it practice") {
  GameSessionDriver game(Game::cantstop, "start then roll:1536 6+9");
  CHECK(credit_of(game.game_session.record()) == Credit::clean);
  game.send(Verb::undo);
  CHECK(credit_of(game.game_session.record()) == Credit::helped);
  game.send(Verb::undo);
  game.send(Verb::no);
  CHECK(game.actions() == "roll:1536");
  game.send(Verb::undo);
  game.send(Verb::yes);
  CHECK(game.actions().empty());
  CHECK(credit_of(game.game_session.record()) == Credit::practice);
}

TEST_CASE("undoing the end of a game plays on in a practice copy") {
  GameSessionDriver game(Game::slide5, test::x_wins);
  game.game_session.stamp(100, 7);
  CHECK(game.game_session.record().ended == 100);
  game.send(Verb::undo);
  game.game_session.stamp(200, 8);
  CHECK(game.emitted<PracticeCopy>());
  CHECK(game.game_session.record().id == 8);
  CHECK(game.game_session.record().ended == 0);
  CHECK(credit_of(game.game_session.record()) == Credit::practice);
}

TEST_CASE("resigning asks first, and ends Slide-5 but not Can't Stop") {
  GameSessionDriver slide(Game::slide5, "start then 3");
  GameSessionDriver climb(Game::cantstop, "start");
  for (GameSessionDriver* game : {&slide, &climb}) {
    game->send(Verb::resign);
    REQUIRE(game->has_prompt(Prompt::Kind::resign));
    game->send(Verb::yes);
  }
  CHECK(slide.game_session.record().winning_player() == 0);
  CHECK(climb.actions() == "resign");
  CHECK_FALSE(climb.game_session.is_over());
}

TEST_CASE("resigning waits until a roll has been paired") {
  GameSessionDriver game(Game::cantstop, "start then roll:1536");
  game.send(Verb::resign);
  CHECK(game.emitted(Ignored::resign_before_pairing));
  CHECK_FALSE(game.has_prompt(Prompt::Kind::resign));
}

TEST_CASE("a draw can be called only after a third repetition") {
  GameSessionDriver game(Game::slide5, "start then 1 1 1 1 1 1 1 1");
  game.send(Verb::draw);
  CHECK(game.emitted(Ignored::no_draw_yet));
  game.choose("1");
  CHECK(game.emitted<DrawPossible>());
  game.send(Verb::draw);
  game.send(Verb::yes);
  CHECK(game.game_session.record().drawn);
}

TEST_CASE("the coach watches only those who want it, and a warning counts as help") {
  GameSessionDriver game(Game::slide5, "start");
  game.game_session.set_coached(0b10);
  game.choose("1");
  game.choose("2");
  game.judge("2", Grade::inaccuracy);
  game.choose("3");
  CHECK(credit_of(game.game_session.record()) == Credit::clean);
  game.choose("4");
  game.judge("4", Grade::blunder);
  REQUIRE(game.has_prompt(Prompt::Kind::coach));
  game.send(Verb::why);
  CHECK(game.emitted<ObjectionExplained>());
  game.send(Verb::yes);
  CHECK(game.actions() == "1 2 3 4");
  CHECK(credit_of(game.game_session.record()) == Credit::helped);
}

TEST_CASE("a choice that the coach is checking can be withdrawn") {
  GameSessionDriver game(Game::slide5, "start");
  game.game_session.set_coached(0b1);
  game.choose("1");
  game.game_session.withdraw();
  game.judge("1", Grade::best);
  CHECK(game.actions() == "");
  CHECK(game.game_session.waits_for() == Wait::person);
}

TEST_CASE("a tip is kept in the record, and a second shows every value") {
  GameSessionDriver game(Game::slide5, "start then 1");
  game.send(Verb::tip);
  game.reply({.tip = {{{game.action("7")}}}});
  CHECK(game.game_session.advice().marked == game.action("7"));
  CHECK(game.game_session.record().tips == std::vector{1});
  game.send(Verb::tip);
  CHECK(game.emitted<ValuesShown>());
}

TEST_CASE("with real dice every roll is asked for, a computer's too") {
  Record record = test::record_of(Game::cantstop, "start", "cpu:hard,Bob");
  record.typed_dice = true;
  GameSessionDriver game(record);
  game.reply({.action = game.action("roll")});
  game.send(Verb::proceed);
  REQUIRE(game.has_prompt(Prompt::Kind::dice));
  game.choose("roll:1111");
  CHECK(game.actions() == "roll:1111");
}

TEST_CASE("a rematch keeps the rules and head starts, and the next player goes first") {
  const auto seats = *parse_seats(Game::slide5, "Ada,Bob");
  const Record slide = rematch_of(new_game(Game::slide5, seats, {.head_starts = {1}}, 1), 2);
  CHECK(slide.seats == std::vector{seats[1], seats[0]});
  CHECK(start_of(slide.history.start()) == Start{.head_starts = {0, 1}});

  const Record climb = rematch_of(test::record_of(Game::cantstop, "start goal=4 towers=7:1"), 2);
  CHECK(climb.history == *parse_history(Game::cantstop, "start goal=4 turn=2"));
  CHECK(credit_of(climb) == Credit::clean);
}

}  // namespace slidestop::session
