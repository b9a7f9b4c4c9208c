#pragma once

#include "server_fixture.hpp"

namespace slidestop::test {

struct TestMember {
  std::string token;
  std::string name;
  net::MemberId id = net::no_member;
};

/// A club of which Ada and Ben are members.
struct ClubFixture : ServerFixture {
  explicit ClubFixture(std::uint64_t seed = 1)
      : ServerFixture({}, seed), ada(enrol("Ada")), ben(enrol("Ben")) {}

  net::Lobby visit(const net::Credentials& credentials) {
    net::LobbyClient client({"club"}, credentials);
    server.browse(client);
    return client.lobby().value();
  }

  net::ClubView view_of(const TestMember& member) {
    return visit({member.name, {}, {member.token}}).club.value();
  }

  TestMember enrol(const std::string& name) {
    const std::string token = server.fresh_token();
    REQUIRE(visit({.name = name, .enrolment = net::Enrolment{token, server.roster().code}}).club);
    return {token, name, server.roster().members.back().id};
  }

  /// Opens a table for that member, or for any, and goes away.
  TestClient& invite(const TestMember& from, net::MemberId to = net::no_member) {
    TestClient& owner = add_client({.token = server.fresh_token(),
                                    .names = {from.name},
                                    .plan = plan_of(Game::slide5, "Someone,guest"),
                                    .member_token = from.token,
                                    .challenged = to});
    disconnect(owner);
    return owner;
  }

  /// Picks the first game in the member's list.
  TestClient& pick(const TestMember& member) {
    const net::ClubGame game = view_of(member).games.at(0);
    if (!game.token.empty()) return add_client({game.token, {member.name}});
    return add_client({.token = server.fresh_token(),
                       .names = {member.name},
                       .table = game.number,
                       .member_token = member.token});
  }

  TestMember ada;
  TestMember ben;
};

}  // namespace slidestop::test
