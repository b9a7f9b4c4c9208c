#pragma once

#include <doctest/doctest.h>

#include <list>

#include "player.hpp"
#include "support/fake_server.hpp"

namespace slidestop::test {

using net::Refusal;
using State = net::Client::State;
using Verb = session::Command::Verb;

struct Member : Follower {
  explicit Member(net::JoinRequest join_request) : client(std::move(join_request)) {}

  bool is_refused(Refusal why) const {
    return client.state() == State::refused && client.refusal() == why;
  }
  std::string actions() const {
    std::string text;
    for (const Action& action : record().history.actions())
      text += (text.empty() ? "" : " ") + to_string(action);
    return text;
  }

  net::Client client;
};

/// A server, and everyone who has come to it.
struct Club {
  explicit Club(net::Limits limits = {}, std::uint64_t seed = 1) : server(limits, seed) {}

  Member& come(net::JoinRequest join_request, const std::string& address = "") {
    Member& member = members.emplace_back(std::move(join_request));
    server.plug(member.client, address);
    settle();
    return member;
  }
  Member& host(Game game, std::string_view seats = "Ada,guest", net::TableRules rules = {}) {
    return come(
        {.token = server.fresh_token(), .names = {"Ada"}, .plan = plan_of(game, seats, rules)});
  }
  Member& join(const std::string& code, const std::string& name = "Ben") {
    return come({server.fresh_token(), {name}, code});
  }

  void settle() {
    do {
      for (Member& member : members) member.catch_up(member.client);
    } while (server.pump());
  }
  void give(Member& member, const session::Command& command) {
    member.game_session->handle(command);
    settle();
  }
  void choose(Member& member, std::string_view action) {
    give(member, {Verb::choose, *parse_action(member.record().history.game(), action)});
  }
  void pass(net::Milliseconds time) {
    server.pass(time);
    settle();
  }
  void cut(Member& member) {
    server.cut(member.client);
    settle();
  }
  void plug(Member& member) {
    server.plug(member.client);
    settle();
  }

  FakeServer server;
  std::list<Member> members;
};

/// Ada has hosted a game for two, and Ben has joined it.
struct Pair : Club {
  explicit Pair(Game game = Game::slide5, net::TableRules rules = {})
      : ada(host(game, "Ada,guest", rules)), ben(join(ada.client.code())) {}

  /// Ada wins it.
  void play_to_end() {
    for (int move = 0; move < 9; ++move)
      choose(move % 2 == 0 ? ada : ben, move % 2 == 0 ? "1" : "2");
  }

  Member& ada;
  Member& ben;
};

}  // namespace slidestop::test
