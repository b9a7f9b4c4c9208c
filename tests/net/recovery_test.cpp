// No move is lost or played twice, whichever connection drops or process is killed.

#include <fstream>
#include <sstream>

#include "server_fixture.hpp"

namespace slidestop::test {

TEST_CASE_FIXTURE(TwoPlayers, "a move that is made while cut off is sent on coming back") {
  disconnect(ada);
  choose(ada, "7");
  CHECK(ben.actions().empty());
  reconnect(ada);
  CHECK(ben.actions() == "7");
}

TEST_CASE("a roll whose answer is lost is not rolled again") {
  TwoPlayers players(Game::cantstop);
  players.ada.game_session->handle({Verb::choose, *parse_action(Game::cantstop, "roll")});
  players.ada.sync(players.ada.client);
  // The server receives the roll, but the connection drops before the reply arrives.
  const std::string lines = players.ada.client.take_lines();
  players.server.server().receive_line(1, lines.substr(0, lines.size() - 1), 1);
  players.disconnect(players.ada);
  players.reconnect(players.ada);
  CHECK(players.ada.record().history.size() == 1);
  CHECK(players.ada.record().history == players.ben.record().history);
}

TEST_CASE_FIXTURE(TwoPlayers, "a second connection with the same token takes over the seat") {
  choose(ada, "1");
  TestClient& again = come_back(ben);
  CHECK(ben.is_refused(Refusal::elsewhere));
  choose(again, "2");
  CHECK(ada.actions() == "1 2");
}

TEST_CASE_FIXTURE(TwoPlayers, "a full disk leaves no gap in a table's file") {
  server.is_disk_full = true;
  choose(ada, "1");
  server.is_disk_full = false;
  choose(ben, "2");
  server.restart();
  reconnect(ada);
  CHECK(ada.actions() == "1 2");
}

TEST_CASE_FIXTURE(TwoPlayers, "half a line at the end of a table's file is no move") {
  choose(ada, "1");
  server.files.at(1) += "did 1";
  server.restart();
  reconnect(ben);
  choose(ben, "10");
  server.restart();
  reconnect(ada);
  CHECK(ada.actions() == "1 10");
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "a table's file that a power cut ends anywhere opens at an earlier state") {
  choose(ada, "1");
  const std::size_t flushed = server.files.at(1).size();
  ada.client.set_muted(true);
  choose(ben, "2");
  const std::string whole = server.files.at(1);
  for (std::size_t size = flushed; size <= whole.size(); ++size) {
    ServerFixture later;
    later.server.files[1] = whole.substr(0, size);
    later.server.restart();
    later.server.restart();
    CHECK(later.come_back(ada).actions() == (size == whole.size() ? "1 2" : "1"));
  }
}

TEST_CASE("a seat that version 1 gave to a stand-in is its player's again") {
  ServerFixture fixture;
  const std::string token(32, 'b');
  fixture.server.files[1] = fmt::format(
      "slide-stop table 1\nowner {0} BCDFGH\nholder 0 {0} Ada\nholder 1 {1} Ben\n"
      "game slide5 7 1931260000 0 0 start\nseat red other Ada\nseat blue cpu:cat Cat\ndid 1 2\n",
      std::string(32, 'a'), token);
  fixture.server.restart();
  const TestClient& ben = fixture.add_client({token, {"Ben"}});
  CHECK(ben.record().seats[1].name == "Ben");
  CHECK(ben.record().seats[1].kind() == SeatKind::person);
  CHECK(ben.record().practice);
}

TEST_CASE("the samples of a table's file open, and one that makes no sense is left alone") {
  const char* file = TESTS_FOLDER "/samples/table-1.txt";
  SUBCASE("version 1") {}
  SUBCASE("version 2") { file = TESTS_FOLDER "/samples/table-2.txt"; }
  std::ostringstream sample;
  sample << std::ifstream(file).rdbuf();
  ServerFixture fixture;
  fixture.server.files = {{1, sample.str()}, {2, "slide-stop table 3\n"}};
  fixture.server.restart();
  const TestClient& ben = fixture.add_client({.token = std::string(32, 'b'), .names = {"Ben"}});
  CHECK(ben.actions() == "roll:1536 6+9 stop");
  CHECK(ben.is_to_choose());
  fixture.host(Game::slide5);
  CHECK(fixture.server.files.at(2) == "slide-stop table 3\n");
}

namespace {

void inject_fault(ServerFixture& fixture, TestClient& member, Random& random) {
  const int fault = random.below(40);
  if (fault == 0) fixture.server.restart();
  if (fault == 1) fixture.server.drop_client(member.client);
  if (fault > 30 && member.client.state() == State::reconnecting)
    fixture.server.connect_client(member.client);
  if (fault % 2 == 0) fixture.server.pump();
}

}  // namespace

TEST_CASE("whole games end alike for everyone, through cuts and kills of either side") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    ServerFixture fixture({}, seed);
    TestClient& ada = seed % 2 == 0 ? fixture.host(Game::slide5)
                                    : fixture.host(Game::cantstop, "Ada,guest,cpu:easy");
    TestClient& ben = fixture.join(ada.client.code());
    Random random(seed);
    History longest = ada.record().history;
    for (int step = 0;
         step < 20'000 && !(ada.game_session->is_over() && ben.game_session->is_over()); ++step) {
      TestClient& member = random.below(2) == 0 ? ada : ben;
      if (member.is_to_choose()) member.choose_at_random(random);
      member.sync(member.client);
      inject_fault(fixture, member, random);
      // Whatever anyone has seen stays part of the game.
      const std::vector<Action>& seen = member.record().history.actions();
      const auto [own, known] = std::ranges::mismatch(seen, longest.actions());
      const bool one_is_prefix = own == seen.end() || known == longest.actions().end();
      REQUIRE_MESSAGE(one_is_prefix, to_string(member.record().history), " diverges from ",
                      to_string(longest));
      if (own != seen.end()) longest = member.record().history;
    }
    REQUIRE(ada.game_session->is_over());
    CHECK(ada.record().history == ben.record().history);
  }
}

}  // namespace slidestop::test
