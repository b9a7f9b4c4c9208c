// Nothing that a person typed crosses before a yes or a right code, in either direction.

#include "base/text.hpp"
#include "club_fixture.hpp"
#include "support/seat_names.hpp"

namespace slidestop::test {
namespace {

constexpr std::string_view rude_word = "Rudeword";

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Every word of the protocol, with every row of up to three arguments that a stranger could know.
std::vector<std::string> requests_of_a_stranger() {
  const std::vector<std::string> arguments{"",
                                           " 1",
                                           " 2",
                                           " BBBBBBBB",
                                           fmt::format(" {}", std::string(32, 'c')),
                                           fmt::format(" {}", rude_word)};
  std::vector<std::string> requests;
  for (const char* const word :
       {"tables", "seek",   "back",    "join",  "knock", "watch",  "open",   "names",
        "enrol",  "member", "decline", "expel", "admit", "refuse", "say",    "computer",
        "remove", "mute",   "seen",    "again", "claim", "leave",  "choose", "here"}) {
    for (std::size_t row = 0; row < 216; ++row) {
      const bool has_gap = (row % 6 == 0 && row >= 6) || (row / 6 % 6 == 0 && row >= 36);
      if (!has_gap)
        requests.push_back(fmt::format("{}{}{}{}", word, arguments[row % 6], arguments[row / 6 % 6],
                                       arguments[row / 36]));
    }
  }
  return requests;
}

/// Returns every byte that the stranger gets. Each request is followed by all that might add text.
std::string pester(FakeServer& server) {
  std::string got;
  for (const std::string& request : requests_of_a_stranger()) {
    const net::ConnectionId peer = server.meet("10.0.0.66");
    got += server.say(peer, fmt::format("{}{} {}\n", net::greeting_line(0, 0), request, rude_word));
    got += server.say(peer, fmt::format("tables\nnames {0}\nsay 0 {0}\n", rude_word));
    server.server().on_disconnect(peer, 1);
    server.advance_clock(2000);
  }
  return got;
}

}  // namespace

TEST_CASE(
    "a stranger gets no name, code or token by any request, and none of their words is passed on") {
  ClubFixture fixture;
  const std::string token(32, 'a');
  FakeServer home({}, 1, FakeServer::Kind::home);
  home.server().open(1, token, 0, plan_of(Game::cantstop, "Zelda,guest,guest"));
  FakeServer* server = &home;
  std::string request = fmt::format("back {}\n", token);
  SUBCASE("at a player's own host") {}
  SUBCASE("at a club") {
    server = &fixture.server;
    request = fmt::format("{}open {}\n",
                          net::snapshot_lines(plan_of(Game::cantstop, "Zelda,guest")), token);
  }
  const net::ConnectionId host = server->meet();
  REQUIRE(has(server->say(host, net::greeting_line(0, 0) + request), "Zelda"));
  const std::string code = fixture.invite(fixture.ada).client.code();

  const std::string got = pester(*server);
  CHECK(has(got, "table 1 cantstop"));
  CHECK(has(got, "asking"));
  const net::Roster roster = fixture.server.roster();
  for (const std::string& secret : std::vector<std::string>{
           "Zelda", "Ada", "Ben", "slide5", "ready", code, "aaaa", fixture.ada.token, roster.code,
           roster.ssh_pass, roster.operator_token}) {
    CHECK_MESSAGE(!has(got, secret), secret);
  }
  std::string passed_on = server->say(host, "");
  CHECK(has(passed_on, "knock"));
  for (const std::string& line : server->logged) passed_on += line;
  for (const auto& [table, text] : server->files) passed_on += text;
  CHECK_FALSE(has(passed_on + server->club_file, rude_word));
}

TEST_CASE(
    "a guest gives no name or seat to a host that has not let them in, and takes no name from it") {
  const std::string token = "0123456789abcdef0123456789abcdef";
  const std::string game = fmt::format(
      "game slide5 7 0 0 0 start\nseat red other {}\nseat blue mine Ben\nready 1 BCDFGH 0 0 0 0 0",
      rude_word);
  for (const net::JoinRequest& request :
       {net::JoinRequest{token, {"Ben"}, "BCDFGH"}, net::JoinRequest{token, {"Ben"}, "", 1},
        net::JoinRequest{"", {"Ben"}, "BCDFGH"}, net::JoinRequest{token, {"Ben"}}}) {
    net::Client client(request);
    client.connect();
    const std::string lines =
        fmt::format("slide-stop 2 0 1\nasking 12\n{0}\nfound 0123456789ab 00000000\n{0}", game);
    std::string sent;
    for (const std::string_view line : split(lines, '\n')) {
      client.receive_line(line);
      sent += client.take_lines();
    }
    CHECK_FALSE(has(sent, "Ben"));
    CHECK_FALSE(has(sent, "back"));
    CHECK_FALSE(client.take_event());
  }
}

TEST_CASE("the list of tables gives no name to a club that is not ours, and takes none from it") {
  const std::string token(32, 'b');
  net::LobbyClient client({"elsewhere"}, {"Ben", {}, {token}});
  client.connect();
  for (const char* const line : {"slide-stop 2 1 1", "found bbbbbbbbbbbb 00000000", "welcome",
                                 "club Rudeword", "member 1 Rudeword", "listed"}) {
    client.receive_line(line);
  }
  const std::string sent = client.take_lines();
  CHECK_FALSE(has(sent, "Ben"));
  CHECK_FALSE(has(sent, token));
  CHECK_FALSE(client.lobby().value().club);
}

TEST_CASE_FIXTURE(ServerFixture,
                  "a knock is an animal and a number, and a No holds for the table's life") {
  TestClient& ada = host(Game::slide5);
  const TestClient& stranger = knock("10.0.0.66");
  REQUIRE(ada.client.knocks().size() == 1);
  CHECK(ada.client.knocks()[0].animal == 3);
  CHECK(ada.client.knocks()[0].number == stranger.client.knock_number());
  ada.client.answer_knock(ada.client.knocks()[0].peer, false);
  settle();
  CHECK(stranger.is_refused(Refusal::declined));
  server.restart();
  reconnect(ada);
  CHECK(knock("10.0.0.66", "Other").is_refused(Refusal::declined));
  CHECK(ada.client.knocks().empty());
  const TestClient& ben = knock("10.0.0.2");
  ada.client.answer_knock(ada.client.knocks().at(0).peer, true);
  settle();
  CHECK(names_of(ben.record().seats) == std::vector<std::string>{"Ada", "Ben"});
}

TEST_CASE_FIXTURE(ServerFixture, "a No does not turn away someone else at the same address") {
  std::string address = "10.0.0.66";
  SUBCASE("behind one router") {}
  SUBCASE("on loopback, as ssh guests are") { address.clear(); }
  TestClient& ada = host(Game::slide5);
  knock(address);
  const TestClient& waiting = knock(address, "Cy", 4);
  ada.client.answer_knock(ada.client.knocks().at(0).peer, false);
  settle();
  CHECK(waiting.client.state() == State::awaiting_approval);

  server.restart();
  reconnect(ada);
  CHECK(knock(address).is_refused(Refusal::declined));
  CHECK(knock(address, "Dee", 5).client.state() == State::awaiting_approval);
}

TEST_CASE_FIXTURE(ServerFixture, "unanswered knocks do not turn away someone else's") {
  TestClient& ada = host(Game::slide5);
  for (int count = 0; count < 20; ++count) knock("10.0.0.66");
  const TestClient& ben = knock("10.0.0.2");
  for (int count = 0; count < 20; ++count) knock("10.0.0.66");
  CHECK(ben.client.state() == State::awaiting_approval);
  ada.client.answer_knock(ada.client.knocks().back().peer, false);
  settle();
  REQUIRE(ada.client.knocks().size() == 1);
  CHECK(ada.client.knocks()[0].number == ben.client.knock_number());
}

TEST_CASE_FIXTURE(TwoPlayers, "only the owner removes a player, who cannot come back by any way") {
  const std::string code = ada.client.code();
  ben.client.remove_player(0);
  settle();
  CHECK(ada.client.state() == State::seated);
  bool is_seat_free = true;
  SUBCASE("before they have moved") {}
  SUBCASE("in the middle of the game") {
    choose(ada, "1");
    choose(ben, "2");
    is_seat_free = false;
  }
  ada.client.remove_player(1);
  settle();
  CHECK(ben.is_refused(Refusal::removed));
  CHECK(come_back(ben).is_refused(Refusal::seat_not_found));
  CHECK(watch(code).is_refused(Refusal::wrong_code));
  CHECK(knock("").is_refused(Refusal::declined));
  CHECK((join(ada.client.code(), "Cy").client.state() == State::seated) == is_seat_free);
  CHECK(ada.record().seats[1].name == (is_seat_free ? "Cy" : "Guest"));
  choose(ada, "1");
  CHECK(ada.record().history.size() == (is_seat_free ? 1 : 4));
  CHECK(ada.record().practice == !is_seat_free);
}

TEST_CASE_FIXTURE(TwoPlayers, "players see who is watching, and the owner can remove them") {
  const std::string code = ada.client.code();
  const TestClient& eve = watch(code);
  REQUIRE(ben.client.watchers().size() == 1);
  CHECK(ben.client.watchers()[0].name == "Eve");
  ada.client.remove_watcher(ada.client.watchers().at(0).peer);
  settle();
  CHECK(eve.is_refused(Refusal::removed));
  CHECK(ben.client.watchers().empty());
  CHECK(watch(code).is_refused(Refusal::wrong_code));
}

TEST_CASE_FIXTURE(TwoPlayers, "a player who has muted the phrases gets none, after a restart too") {
  ada.client.set_muted(true);
  settle();
  server.restart();
  reconnect(ada);
  reconnect(ben);
  ben.client.say(1, 0);
  settle();
  CHECK(ada.client.info().is_muted);
  CHECK(ada.count_received<net::PhraseSaid>() == 0);
  CHECK(ben.count_received<net::PhraseSaid>() == 1);
}

}  // namespace slidestop::test
