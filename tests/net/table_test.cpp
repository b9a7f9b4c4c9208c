// What happens at a table, through real clients and a real server with no sockets between them.

#include <algorithm>

#include "rules/record_text.hpp"
#include "server_fixture.hpp"
#include "session/summary.hpp"
#include "support/seat_names.hpp"

namespace slidestop::test {

TEST_CASE("a game begins when the last seat is taken, and each sees their own seat as theirs") {
  ServerFixture fixture;
  TestClient& ada = fixture.host(Game::cantstop, "Ada,guest,cpu:fox,guest");
  const TestClient& ben = fixture.join(ada.client.code());
  CHECK_FALSE(ada.game_session);
  const TestClient& cy = fixture.join(ada.client.code(), "Cy");
  CHECK(names_of(ada.record().seats) == std::vector<std::string>{"Ada", "Ben", "Fox", "Cy"});
  CHECK(ben.record().seats[0].kind() == SeatKind::remote);
  CHECK(ben.record().seats[1].kind() == SeatKind::person);
  CHECK(computer_id(ben.record().seats[2]) == "fox");
  CHECK(cy.record().id == ada.record().id);
  CHECK(fixture.join(ada.client.code(), "Dee").is_refused(Refusal::full));
}

TEST_CASE("two people of one name are told apart in the same way at both ends") {
  ServerFixture fixture;
  const TestClient& first = fixture.host(Game::slide5);
  const TestClient& second = fixture.join(first.client.code(), "Ada");
  CHECK(names_of(first.record().seats) == std::vector<std::string>{"Ada", "Ada 2"});
  CHECK(names_of(second.record().seats) == std::vector<std::string>{"Ada", "Ada 2"});
}

TEST_CASE("a guest who leaves before the game frees the seat, and an owner closes the table") {
  ServerFixture fixture;
  TestClient& ada = fixture.host(Game::cantstop, "Ada,guest,guest");
  fixture.join(ada.client.code()).client.leave();
  fixture.settle();
  const TestClient& cy = fixture.join(ada.client.code(), "Cy");
  CHECK_FALSE(cy.game_session);
  ada.client.leave();
  fixture.settle();
  CHECK(cy.is_refused(Refusal::closed));
  CHECK(fixture.server.files.empty());
}

TEST_CASE_FIXTURE(TwoPlayers, "a watcher gets the whole game, and then each move") {
  choose(ada, "1");
  const TestClient& watcher = watch(ada.client.code());
  choose(ben, "2");
  CHECK(watcher.actions() == "1 2");
  CHECK_FALSE(watcher.is_to_choose());
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "an undo needs the other's yes, and cannot be asked for again and again") {
  choose(ada, "1");
  send(ada, {Verb::undo});
  send(ben, {Verb::no});
  send(ada, {Verb::undo});
  CHECK_FALSE(ben.game_session->prompt());
  choose(ben, "2");
  send(ben, {Verb::undo});
  disconnect(ada);
  reconnect(ada);
  send(ada, {Verb::yes});
  CHECK(ben.actions() == "1");
  CHECK(session::credit_of(ada.record()) == session::Credit::helped);
}

TEST_CASE_FIXTURE(TwoPlayers, "a rematch begins when both have asked, with the other going first") {
  play_to_end();
  const std::uint64_t first_id = ada.record().id;
  ada.client.ask_for_rematch();
  settle();
  CHECK(ben.client.presence().wants_rematch == session::Seats(1));
  CHECK(ben.record().id == first_id);
  ben.client.ask_for_rematch();
  settle();
  CHECK(ada.record().id != first_id);
  choose(ben, "3");
  CHECK(ada.actions() == "3");
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "a computer stands in only for someone who is away, until they are back") {
  choose(ada, "1");
  ada.client.seat_computer(1);
  settle();
  CHECK(ada.actions() == "1");
  disconnect(ben);
  CHECK(ada.client.presence().away[1]);
  ada.client.seat_computer(1);
  settle();
  CHECK(ada.record().history.size() == 2);
  reconnect(ben);
  CHECK(ben.record().history == ada.record().history);
  CHECK(ben.record().seats[1].kind() == SeatKind::person);
  CHECK(ada.record().seats[1].name == "Ben");
  CHECK(ada.record().stand_in_actions == std::vector{1});
  CHECK(ben.record().stand_in_actions == std::vector{1});
  choose(ada, "1");
  CHECK(ben.is_to_choose());
}

TEST_CASE_FIXTURE(TwoPlayers, "a stand-in that never moves is no rival, and takes nobody's game") {
  for (int move = 0; move < 8; ++move) choose(move % 2 == 0 ? ada : ben, move % 2 == 0 ? "1" : "2");
  disconnect(ben);
  ada.client.seat_computer(1);
  choose(ada, "1");
  CHECK(ada.record().seats[1].kind() == SeatKind::remote);
  ada.client.ask_for_rematch();
  settle();
  const TestClient& back = come_back(ben);
  CHECK(back.record().id == ben.record().id);
  CHECK(back.record().winning_player() == 0);
}

TEST_CASE_FIXTURE(TwoPlayers, "a player can resign out of turn, and the record says who did") {
  disconnect(ada);
  send(ben, {.verb = Verb::resign, .sure = true});
  server.restart();
  reconnect(ada);
  for (const TestClient* const player : {&ada, &ben, &come_back(ada)}) {
    CHECK(player->record().winning_player() == 0);
  }
  const auto saved = parse_record(Game::slide5, record_text(ben.record()), "game");
  CHECK(saved->value.winning_player() == 0);
}

TEST_CASE_FIXTURE(TwoPlayers, "a dead link shows at both ends within three seconds of a move") {
  server.cut_off.insert(&ben.client);
  choose(ada, "1");
  advance_time(2900);
  CHECK(ada.client.presence().away[1]);
  CHECK_FALSE(ada.client.is_host_silent());
  server.cut_off = {&ada.client};
  reconnect(ben);
  send(ada, {Verb::undo});
  advance_time(2900);
  CHECK(ada.client.is_host_silent());
}

TEST_CASE_FIXTURE(TwoPlayers, "a late answer to one move does not hide a dead link at the next") {
  server.cut_off.insert(&ben.client);
  choose(ada, "1");
  send(ada, {Verb::undo});
  server.cut_off.clear();
  ben.client.set_suspended(false);  // Says "here" once.
  settle();
  advance_time(2900);
  CHECK(ada.client.presence().away[1]);
}

TEST_CASE_FIXTURE(TwoPlayers, "a player whose program is suspended is away until it goes on") {
  for (const bool is_suspended : {true, false}) {
    ben.client.set_suspended(is_suspended);
    settle();
    CHECK(ada.client.presence().away[1] == is_suspended);
  }
}

TEST_CASE("the clock has a computer choose, but waits for someone who is away") {
  TwoPlayers players(Game::slide5, {.clock = 30});
  players.advance_time(29'000);
  CHECK(players.ben.client.seconds_left() == 1);
  CHECK(players.ben.actions().empty());
  players.advance_time(1000);
  CHECK(players.ben.record().history.size() == 1);
  const auto saved = parse_record(Game::slide5, record_text(players.ada.record()), "game");
  CHECK(saved->value.stand_in_actions == std::vector{0});
  players.disconnect(players.ben);
  players.advance_time(600'000);
  CHECK(players.ada.record().history.size() == 1);
  CHECK_FALSE(players.ada.client.seconds_left());
}

TEST_CASE("a loser cannot void a game by the clock, and a winner gains nothing by it") {
  for (const bool is_loser_late : {true, false}) {
    CAPTURE(is_loser_late);
    TwoPlayers players(Game::slide5, {.clock = 30});
    players.advance_time(30'000);
    players.server.restart();
    players.reconnect(players.ada);
    players.reconnect(players.ben);
    players.send(is_loser_late ? players.ada : players.ben, {.verb = Verb::resign, .sure = true});

    for (const TestClient* const player : {&players.ada, &players.ben}) {
      const auto saved = parse_record(Game::slide5, record_text(player->record()), "game");
      CHECK(saved->value.stand_in_actions == std::vector{0});
      CHECK(session::credit_of(saved->value) ==
            (is_loser_late ? session::Credit::clean : session::Credit::practice));
    }
  }
}

TEST_CASE("a computer waits until people have had time to see the last action") {
  ServerFixture fixture;
  TestClient& ada = fixture.add_client({.token = fixture.server.fresh_token(),
                                        .names = {"Ada"},
                                        .plan = plan_of(Game::slide5, "Ada,cpu:easy"),
                                        .pace = 1000});
  fixture.choose(ada, "1");
  fixture.advance_time(999);
  CHECK(ada.record().history.size() == 1);
  fixture.advance_time(1);
  CHECK(ada.record().history.size() == 2);
}

TEST_CASE_FIXTURE(TwoPlayers, "phrases get through, but not in a flood") {
  for (int count = 0; count < 10; ++count) ada.client.say(0, 1);
  ada.client.say(1, 1);
  settle();
  CHECK(ben.count_received<net::PhraseSaid>() == 3);
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "a table at rest never wakes the server, and an abandoned one is cleared") {
  CHECK(server.server().next_wake() == net::never);
  disconnect(ada);
  disconnect(ben);
  advance_time((net::days_kept - 1) * day);
  server.restart();
  CHECK(server.files.size() == 1);
  advance_time(day);
  CHECK(server.files.empty());
  reconnect(ben);
  CHECK(ben.is_refused(Refusal::seat_not_found));
}

TEST_CASE_FIXTURE(TwoPlayers, "a finished table is kept until everyone has seen the end") {
  for (int move = 0; move < 8; ++move) choose(move % 2 == 0 ? ada : ben, move % 2 == 0 ? "1" : "2");
  disconnect(ben);
  choose(ada, "1");
  CHECK(ada.client.awaits_end_acks());
  disconnect(ada);
  advance_time(100 * day);
  server.restart();
  reconnect(ben);
  CHECK(ben.record().winning_player() == 0);
  disconnect(ben);
  CHECK(server.files.empty());
}

}  // namespace slidestop::test
