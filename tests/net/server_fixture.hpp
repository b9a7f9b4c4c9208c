#pragma once

#include <doctest/doctest.h>

#include <list>

#include "guest_player.hpp"
#include "support/fake_server.hpp"

namespace slidestop::test {

using net::Refusal;
using State = net::Client::State;
using Verb = session::Command::Verb;

inline constexpr net::Milliseconds day = 86'400'000;

struct TestClient : GuestPlayer {
  explicit TestClient(net::JoinRequest join_request) : client(std::move(join_request)) {}

  bool is_refused(Refusal why) const {
    return client.state() == State::refused && client.refusal() == why;
  }
  std::string actions() const {
    std::string text;
    for (const Action& action : record().history.actions())
      text += fmt::format("{}{}", text.empty() ? "" : " ", to_string(action));
    return text;
  }

  net::Client client;
};

/// A server and its clients.
struct ServerFixture {
  explicit ServerFixture(net::Limits limits = {}, std::uint64_t seed = 1,
                         FakeServer::Kind kind = FakeServer::Kind::club)
      : server(limits, seed, kind) {}

  TestClient& add_client(net::JoinRequest join_request, const std::string& address = "") {
    TestClient& member = members.emplace_back(std::move(join_request));
    server.connect_client(member.client, address);
    settle();
    return member;
  }
  TestClient& host(Game game, std::string_view seats = "Ada,guest", net::TableRules rules = {}) {
    return add_client(
        {.token = server.fresh_token(), .names = {"Ada"}, .plan = plan_of(game, seats, rules)});
  }
  TestClient& join(const std::string& code, const std::string& name = "Ben") {
    return add_client({server.fresh_token(), {name}, code});
  }

  TestClient& watch(const std::string& code, const std::string& address = "") {
    return add_client({.names = {"Eve"}, .code = code}, address);
  }

  TestClient& knock(const std::string& address, const std::string& name = "Ben", int animal = 3) {
    return add_client(
        {.token = server.fresh_token(), .names = {name}, .table = 1, .animal = animal}, address);
  }

  /// As after quitting and starting again, with nothing but the ticket.
  TestClient& come_back(const TestClient& earlier) {
    const net::JoinRequest& request = earlier.client.join_request();
    return add_client({request.token, request.names});
  }

  void settle() {
    do {
      for (TestClient& member : members) member.sync(member.client);
    } while (server.pump());
  }
  void send(TestClient& member, const session::Command& command) {
    member.game_session->handle(command);
    settle();
  }
  void choose(TestClient& member, std::string_view action) {
    send(member, {Verb::choose, *parse_action(member.record().history.game(), action)});
  }
  void advance_time(net::Milliseconds time) {
    server.advance_clock(time);
    settle();
  }
  void disconnect(TestClient& member) {
    server.drop_client(member.client);
    settle();
  }
  void reconnect(TestClient& member) {
    server.connect_client(member.client);
    settle();
  }

  FakeServer server;
  std::list<TestClient> members;
};

/// Ada has hosted a game for two, and Ben has joined it.
struct TwoPlayers : ServerFixture {
  explicit TwoPlayers(Game game = Game::slide5, net::TableRules rules = {})
      : ada(host(game, "Ada,guest", rules)), ben(join(ada.client.code())) {}

  /// Ada wins.
  void play_to_end() {
    for (int move = 0; move < 9; ++move)
      choose(move % 2 == 0 ? ada : ben, move % 2 == 0 ? "1" : "2");
  }

  TestClient& ada;
  TestClient& ben;
};

}  // namespace slidestop::test
