// A turn a day in a club: members, challenges, invitations and standings.

#include <fstream>
#include <sstream>

#include "club_fixture.hpp"
#include "support/seat_names.hpp"

namespace slidestop::test {

using Status = net::ClubGame::Status;

TEST_CASE_FIXTURE(ClubFixture,
                  "two members who are never there together play a game, and it counts") {
  invite(ada, ben.id);
  CHECK(view_of(ada).games.at(0).status == Status::not_begun);
  CHECK(view_of(ben).games.at(0).status == Status::challenge);
  CHECK(view_of(enrol("Cy")).games.empty());
  disconnect(pick(ben));
  for (int move = 0; move < 9; ++move) {
    advance_time(day);
    server.restart();
    const TestMember& mover = move % 2 == 0 ? ada : ben;
    CHECK(view_of(mover).games.at(0).status == Status::own_turn);
    TestClient& player = pick(mover);
    choose(player, move % 2 == 0 ? "1" : "2");
    disconnect(player);
  }
  CHECK(view_of(ada).games.empty());
  CHECK(view_of(ben).games.at(0).status == Status::ended);
  server.restart();
  const std::vector<net::Standing> standings = view_of(ben).standings;
  REQUIRE(standings.size() == 2);
  CHECK(standings[0].name == "Ada");
  CHECK(standings[0].won == 1);
  CHECK(standings[0].rating > standings[1].rating);
  TestClient& loser = pick(ben);
  CHECK(loser.record().winning_player() == 0);
  CHECK(server.archived.at(loser.record().id).history == loser.record().history);
  disconnect(loser);
  CHECK(server.files.empty());
}

TEST_CASE_FIXTURE(ClubFixture, "the games that wait for a member come first") {
  invite(ben);
  disconnect(pick(ada));
  invite(ben);
  invite(ada);
  const std::vector<net::ClubGame> games = view_of(ben).games;
  REQUIRE(games.size() == 3);
  CHECK(games[0].status == Status::own_turn);
  CHECK(games[0].names == std::vector<std::string>{"Ada"});
  CHECK(games[1].status == Status::not_begun);
  CHECK(games[2].status == Status::invitation);
}

TEST_CASE_FIXTURE(ClubFixture, "only the member who is challenged can accept or decline") {
  invite(ada, ben.id);
  const TestMember cy = enrol("Cy");
  CHECK(add_client(
            {.token = server.fresh_token(), .names = {"Cy"}, .table = 1, .member_token = cy.token})
            .is_refused(Refusal::closed));
  for (const TestMember& member : {cy, ben}) {
    CHECK(server.files.size() == 1);
    net::LobbyClient client({"club"}, {member.name, {}, {member.token}});
    server.browse(client, [&] { client.decline_challenge(1); });
  }
  CHECK(server.files.empty());
}

TEST_CASE_FIXTURE(ClubFixture,
                  "a member who is removed from a table cannot take its invitation again") {
  TestClient& owner = add_client({.token = server.fresh_token(),
                                  .names = {ada.name},
                                  .plan = plan_of(Game::cantstop, "Ada,guest,guest"),
                                  .member_token = ada.token});
  pick(ben);
  owner.client.remove_player(1);
  settle();
  CHECK(pick(ben).is_refused(Refusal::declined));
  CHECK(pick(enrol("Cy")).client.state() == State::seated);
}

TEST_CASE_FIXTURE(ClubFixture, "a member's name is theirs, whatever anyone types") {
  CHECK(view_of(enrol("ada")).name == "ada 2");
  const std::string code = invite(ben).client.code();
  CHECK(names_of(join(code, "Ada").record().seats) == std::vector<std::string>{"Ben", "Ada 3"});
  CHECK(view_of({ben.token, "Zed"}).name == "Ben");
  CHECK(view_of({enrol("Player").token, "Dee"}).name == "Dee");
}

TEST_CASE_FIXTURE(
    ClubFixture,
    "a game that the other has left can be closed, but not early, and gets no stand-in") {
  invite(ada);
  disconnect(pick(ben));
  advance_time((net::days_to_move - 1) * day);
  TestClient& early = pick(ben);
  early.client.claim_overdue_game();
  early.client.seat_computer(0);
  settle();
  CHECK_FALSE(early.client.info().is_overdue);
  CHECK(early.actions().empty());
  CHECK_FALSE(early.record().is_finished());
  advance_time(day);
  TestClient& late = pick(ben);
  CHECK(late.client.info().is_overdue);
  late.client.claim_overdue_game();
  settle();
  CHECK(pick(ada).record().winning_player() == 1);
}

TEST_CASE_FIXTURE(ClubFixture, "a game can be closed though the other left a roll unpaired") {
  TestClient& leaver = add_client({.token = server.fresh_token(),
                                   .names = {ada.name},
                                   .plan = plan_of(Game::cantstop, "Ada,guest"),
                                   .member_token = ada.token});
  disconnect(pick(ben));
  choose(leaver, "roll");
  disconnect(leaver);

  advance_time(net::days_to_move * day);
  pick(ben).client.claim_overdue_game();
  settle();
  server.restart();
  const TestClient& stayer = pick(ben);
  CHECK(has_resigned(stayer.record().history.current(), 0));
  CHECK(stayer.is_to_choose());
}

TEST_CASE_FIXTURE(ClubFixture, "the operator removes a member, who cannot come back") {
  invite(ada);
  const TestClient& seated = pick(ben);
  invite(ben);
  const net::Roster before = server.roster();
  const auto expel = [&](const std::string& token) {
    return server.say(server.meet(),
                      fmt::format("{}expel {} {}\n", net::greeting_line(0, 0), token, ben.id));
  };
  CHECK(expel(ada.token).ends_with("refused nonsense\n"));
  CHECK(expel(before.operator_token).ends_with("expelled\n"));
  CHECK(seated.is_refused(Refusal::removed));
  server.restart();
  CHECK(come_back(seated).is_refused(Refusal::seat_not_found));
  CHECK(visit({"Ben", {}, {ben.token}, net::Enrolment{ben.token, before.ssh_pass}}).refusal ==
        Refusal::removed);
  CHECK(visit({.name = "Ben", .enrolment = net::Enrolment{server.fresh_token(), before.code}})
            .refusal == Refusal::wrong_code);
  CHECK(view_of(ada).others.empty());
  CHECK(view_of(ada).games.size() == 1);
}

TEST_CASE("the sample of a club's file opens whole") {
  std::ostringstream sample;
  sample << std::ifstream(TESTS_FOLDER "/samples/club-1.txt").rdbuf();
  const auto roster = net::parse_roster(sample.str());
  REQUIRE(roster);
  CHECK(roster->members.at(1).is_removed);
  CHECK(net::roster_text(*roster) == sample.str());
  CHECK_FALSE(net::parse_roster("slide-stop club 2\n"));
}

}  // namespace slidestop::test
