// What happens at a table, through real clients and a real server with no sockets between them.

#include <algorithm>

#include "club.hpp"
#include "session/summary.hpp"

namespace slidestop::test {

TEST_CASE("a game begins when the last seat is taken, and each sees their own seat as theirs") {
  Club club;
  Member& ada = club.host(Game::cantstop, "Ada,guest,cpu:fox,guest");
  const Member& ben = club.join(ada.client.code());
  CHECK_FALSE(ada.game_session);
  const Member& cy = club.join(ada.client.code(), "Cy");
  CHECK(names_of(ada.record().seats) == std::vector<std::string>{"Ada", "Ben", "Fox", "Cy"});
  CHECK(ben.record().seats[0].kind() == SeatKind::remote);
  CHECK(ben.record().seats[1].kind() == SeatKind::person);
  CHECK(computer_id(ben.record().seats[2]) == "fox");
  CHECK(cy.record().id == ada.record().id);
  CHECK(club.join(ada.client.code(), "Dee").is_refused(Refusal::full));
}

TEST_CASE("two people of one name are each that name at home") {
  Club club;
  const Member& first = club.host(Game::slide5);
  const Member& second = club.join(first.client.code(), "Ada");
  CHECK(names_of(first.record().seats) == std::vector<std::string>{"Ada", "Ada 2"});
  CHECK(names_of(second.record().seats) == std::vector<std::string>{"Ada 2", "Ada"});
}

TEST_CASE("someone who picks a table from the list needs a member's yes") {
  Club club;
  Member& ada = club.host(Game::slide5);
  const auto knock = [&](bool lets_in) -> const Member& {
    const Member& guest =
        club.come({.token = club.server.fresh_token(), .names = {"Ben"}, .table = 1});
    CHECK(guest.client.state() == State::asking);
    CHECK(guest.client.code().empty());
    REQUIRE(ada.client.knocks().size() == 1);
    ada.client.answer_knock(ada.client.knocks().front().peer, lets_in);
    club.settle();
    return guest;
  };
  CHECK(knock(false).is_refused(Refusal::declined));
  CHECK(knock(true).game_session);
}

TEST_CASE("a guest who leaves before the game frees the seat, and an owner closes the table") {
  Club club;
  Member& ada = club.host(Game::cantstop, "Ada,guest,guest");
  club.join(ada.client.code()).client.leave();
  club.settle();
  const Member& cy = club.join(ada.client.code(), "Cy");
  CHECK_FALSE(cy.game_session);
  ada.client.leave();
  club.settle();
  CHECK(cy.is_refused(Refusal::closed));
  CHECK(club.server.files.empty());
}

TEST_CASE_FIXTURE(Pair, "a watcher gets the whole game, and then each move") {
  choose(ada, "1");
  const Member& watcher = come({.code = ada.client.code()});
  choose(ben, "2");
  CHECK(watcher.actions() == "1 2");
  CHECK_FALSE(watcher.is_to_choose());
}

TEST_CASE_FIXTURE(Pair, "an undo needs the other's yes, and cannot be asked for again and again") {
  choose(ada, "1");
  give(ada, {Verb::undo});
  give(ben, {Verb::no});
  give(ada, {Verb::undo});
  CHECK_FALSE(ben.game_session->prompt());
  choose(ben, "2");
  give(ben, {Verb::undo});
  cut(ada);
  plug(ada);
  give(ada, {Verb::yes});
  CHECK(ben.actions() == "1");
  CHECK(session::credit_of(ada.record()) == session::Credit::helped);
}

TEST_CASE_FIXTURE(Pair, "a rematch begins when both have asked, with the other going first") {
  play_to_end();
  const std::uint64_t first_id = ada.record().id;
  ada.client.ask_for_rematch();
  settle();
  CHECK(ben.client.presence().eager == session::Seats(1));
  CHECK(ben.record().id == first_id);
  ben.client.ask_for_rematch();
  settle();
  CHECK(ada.record().id != first_id);
  choose(ben, "3");
  CHECK(ada.actions() == "3");
}

TEST_CASE_FIXTURE(Pair, "a computer stands in only for someone who is away, until they are back") {
  choose(ada, "1");
  ada.client.seat_computer(1);
  settle();
  CHECK(ada.actions() == "1");
  cut(ben);
  CHECK(ada.client.presence().away[1]);
  ada.client.seat_computer(1);
  settle();
  CHECK(ada.record().history.size() == 2);
  plug(ben);
  CHECK(ben.record().history == ada.record().history);
  CHECK(ben.record().seats[1].kind() == SeatKind::person);
  CHECK(ada.record().seats[1].name == "Ben");
  CHECK(session::credit_of(ben.record()) == session::Credit::helped);
}

TEST_CASE("the clock has a computer choose, but waits for someone who is away") {
  Pair pair(Game::slide5, {.clock = 30});
  pair.pass(29'000);
  CHECK(pair.ben.client.seconds_left() == 1);
  CHECK(pair.ben.actions().empty());
  pair.pass(1000);
  CHECK(pair.ben.record().history.size() == 1);
  pair.cut(pair.ben);
  pair.pass(600'000);
  CHECK(pair.ada.record().history.size() == 1);
  CHECK_FALSE(pair.ada.client.seconds_left());
}

TEST_CASE("a computer waits until people have had time to see the last action") {
  Club club;
  Member& ada = club.come({.token = club.server.fresh_token(),
                           .names = {"Ada"},
                           .plan = plan_of(Game::slide5, "Ada,cpu:easy"),
                           .pace = 1000});
  club.choose(ada, "1");
  club.pass(999);
  CHECK(ada.record().history.size() == 1);
  club.pass(1);
  CHECK(ada.record().history.size() == 2);
}

TEST_CASE_FIXTURE(Pair, "phrases get through, but not in a flood") {
  for (int count = 0; count < 10; ++count) ada.client.say(0, 1);
  ada.client.say(1, 1);
  settle();
  CHECK(ben.times_heard<net::PhraseSaid>() == 3);
}

TEST_CASE_FIXTURE(Pair, "a table at rest never wakes the server, and an abandoned one is cleared") {
  CHECK(server.server().next_wake() == net::never);
  cut(ada);
  cut(ben);
  constexpr net::Milliseconds day = 86'400'000;
  pass(6 * day);
  CHECK(server.files.size() == 1);
  pass(day);
  CHECK(server.files.empty());
  plug(ben);
  CHECK(ben.is_refused(Refusal::closed));
}

TEST_CASE_FIXTURE(Pair, "a finished table is kept until everyone has seen the end") {
  for (int move = 0; move < 8; ++move) choose(move % 2 == 0 ? ada : ben, move % 2 == 0 ? "1" : "2");
  cut(ben);
  choose(ada, "1");
  CHECK(ada.client.awaits_stragglers());
  cut(ada);
  plug(ben);
  CHECK(ben.record().winning_player() == 0);
  cut(ben);
  CHECK(server.files.empty());
}

}  // namespace slidestop::test
