// Both sides quit at random, for up to weeks on a fake clock, and the host is killed too.

#include <array>
#include <optional>

#include "rules/record_text.hpp"
#include "server_fixture.hpp"

namespace slidestop::test {
namespace {

/// A person, who has only a ticket and a saved game while their program is not running.
struct StormPlayer {
  net::JoinRequest ticket{};
  std::optional<TestClient> running = std::nullopt;
  std::optional<Record> saved = std::nullopt;

  bool is_done() const { return saved && saved->is_finished() && !running; }
};

class Storm {
 public:
  explicit Storm(std::uint64_t seed)
      : random_(seed),
        is_at_home_(seed % 4 < 2),
        server_({}, seed, is_at_home_ ? FakeServer::Kind::home : FakeServer::Kind::club) {
    const net::TableSnapshot plan =
        plan_of(all_games.at(seed % 2), "Sam,guest", {.clock = seed % 5 == 0 ? 30 : 0});
    for (StormPlayer& player : players) player.ticket = {server_.fresh_token(), {"Sam"}};
    if (is_at_home_) server_.server().open(1, players[0].ticket.token, 0, plan);
    net::JoinRequest request = players[0].ticket;
    if (!is_at_home_) request.plan = plan;
    start(players[0], request);
    request = players[1].ticket;
    request.code = players[0].running->client.code();
    start(players[1], request);
  }

  void step() {
    StormPlayer& player = players.at(static_cast<std::size_t>(random_.below(2)));
    const int dice = random_.below(100);
    if (!player.running) {
      if (dice < 50 && !player.is_done() && is_host_up(player)) start(player, player.ticket);
    } else if (dice < 4 || (dice < 50 && player.running->client.has_ended())) {
      quit(player);
    } else {
      act(*player.running, dice);
      keep(player);
    }
    if (dice == 99) server_.restart();
    if (dice == 98) server_.advance_clock(random_.below(20) * day + 30'000);
    if (dice % 3 != 0) server_.pump();
  }

  std::array<StormPlayer, 2> players;

 private:
  /// At home the table runs in its owner's program, which also serves an ending later.
  bool is_host_up(const StormPlayer& player) const {
    return !is_at_home_ || &player == players.data() || players[0].running || players[0].is_done();
  }

  void start(StormPlayer& player, const net::JoinRequest& request) {
    server_.connect_client(player.running.emplace(request).client);
    server_.pump();
    keep(player);
  }

  static void keep(StormPlayer& player) {
    player.running->sync(player.running->client);
    REQUIRE(player.running->client.state() != State::refused);
    if (player.running->game_session) player.saved = player.running->record();
  }

  void quit(StormPlayer& player) {
    server_.drop_client(player.running->client);
    player.running.reset();
    if (is_at_home_ && &player == players.data()) server_.restart();
  }

  void act(TestClient& player, int dice) {
    const bool may_call = !is_at_home_ || players[0].running || players[0].is_done();
    if (player.client.state() == State::reconnecting && may_call && !player.client.has_ended())
      server_.connect_client(player.client);
    if (!player.game_session) return;
    if (dice == 4) player.client.seat_computer(player.client.own_seats()[0] ? 1 : 0);
    if (dice == 5 && random_.below(4) == 0)
      player.game_session->handle({.verb = Verb::resign, .sure = true});
    if (player.is_to_choose()) player.choose_at_random(random_);
    if (player.client.has_ended()) player.client.confirm_end();
  }

  Random random_;
  bool is_at_home_;
  FakeServer server_;
};

/// Each player is local in their own copy.
std::string shared_text(Record record) {
  for (Seat& seat : record.seats) seat.occupant = RemotePerson{};
  return record_text(record);
}

}  // namespace

TEST_CASE("whoever quits and however long they stay away, both end with the same finished record") {
  int with_stand_in = 0;
  int conceded = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Storm storm(seed);
    auto& [host, guest] = storm.players;
    for (int step = 0; step < 100'000 && !(host.is_done() && guest.is_done()); ++step) storm.step();
    REQUIRE(host.is_done());
    REQUIRE(guest.is_done());
    CHECK(shared_text(*host.saved) == shared_text(*guest.saved));
    with_stand_in += host.saved->stand_in_actions.empty() ? 0 : 1;
    conceded += host.saved->conceded ? 1 : 0;
  }
  CHECK(with_stand_in > 10);
  CHECK(conceded > 10);
}

}  // namespace slidestop::test
