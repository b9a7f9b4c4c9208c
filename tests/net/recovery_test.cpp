// Nothing is lost or played twice, whatever is cut or killed.

#include <fstream>
#include <sstream>

#include "club.hpp"

namespace slidestop::test {

TEST_CASE_FIXTURE(Pair, "a move that is made while cut off is sent on coming back") {
  cut(ada);
  choose(ada, "7");
  CHECK(ben.actions().empty());
  plug(ada);
  CHECK(ben.actions() == "7");
}

TEST_CASE("a roll whose answer is lost is not rolled again") {
  Pair pair(Game::cantstop);
  pair.ada.game_session->handle({Verb::choose, *parse_action(Game::cantstop, "roll")});
  pair.ada.catch_up(pair.ada.client);
  // The server hears it, but the connection is dead before the answer comes.
  const std::string lines = pair.ada.client.take_lines();
  pair.server.server().hear(1, lines.substr(0, lines.size() - 1), 1);
  pair.cut(pair.ada);
  pair.plug(pair.ada);
  CHECK(pair.ada.record().history.size() == 1);
  CHECK(pair.ada.record().history == pair.ben.record().history);
}

TEST_CASE_FIXTURE(Pair, "a second connection with the same token takes over the seat") {
  choose(ada, "1");
  Member& again = come(ben.client.join_request());
  CHECK(ben.is_refused(Refusal::elsewhere));
  choose(again, "2");
  CHECK(ada.actions() == "1 2");
}

TEST_CASE_FIXTURE(Pair, "a full disk leaves no gap in a table's file") {
  server.is_disk_full = true;
  choose(ada, "1");
  server.is_disk_full = false;
  choose(ben, "2");
  server.restart();
  plug(ada);
  CHECK(ada.actions() == "1 2");
}

TEST_CASE_FIXTURE(Pair, "half a line at the end of a table's file is no move") {
  choose(ada, "1");
  server.files.at(1) += "did 1";
  server.restart();
  plug(ben);
  choose(ben, "10");
  server.restart();
  plug(ada);
  CHECK(ada.actions() == "1 10");
}

TEST_CASE("the sample of a table's file opens, and one that makes no sense is left alone") {
  std::ostringstream sample;
  sample << std::ifstream(TESTS_FOLDER "/samples/table-1.txt").rdbuf();
  Club club;
  club.server.files = {{1, sample.str()}, {2, "slide-stop table 2\n"}};
  club.server.restart();
  const Member& ben = club.come({.token = std::string(32, 'b'), .names = {"Ben"}});
  CHECK(ben.actions() == "roll:1536 6+9 stop");
  CHECK(ben.is_to_choose());
  club.host(Game::slide5);
  CHECK(club.server.files.at(2) == "slide-stop table 2\n");
}

namespace {

void risk_mishap(Club& club, Member& member, Random& random) {
  const int mishap = random.below(40);
  if (mishap == 0) club.server.restart();
  if (mishap == 1) club.server.cut(member.client);
  if (mishap > 30 && member.client.state() == State::cut_off) club.server.plug(member.client);
  if (mishap % 2 == 0) club.server.pump();
}

}  // namespace

TEST_CASE("whole games end alike for everyone, through cuts and kills of either side") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Club club({}, seed);
    Member& ada =
        seed % 2 == 0 ? club.host(Game::slide5) : club.host(Game::cantstop, "Ada,guest,cpu:easy");
    Member& ben = club.join(ada.client.code());
    Random random(seed);
    History longest = ada.record().history;
    for (int step = 0;
         step < 20'000 && !(ada.game_session->is_over() && ben.game_session->is_over()); ++step) {
      Member& member = random.below(2) == 0 ? ada : ben;
      if (member.is_to_choose()) member.choose_at_random(random);
      member.catch_up(member.client);
      risk_mishap(club, member, random);
      // Whatever anyone has seen stays part of the game.
      const std::vector<Action>& seen = member.record().history.actions();
      const auto [own, known] = std::ranges::mismatch(seen, longest.actions());
      REQUIRE((own == seen.end() || known == longest.actions().end()));
      if (own != seen.end()) longest = member.record().history;
    }
    REQUIRE(ada.game_session->is_over());
    CHECK(ada.record().history == ben.record().history);
  }
}

}  // namespace slidestop::test
