// How the server handles lines that no well-behaved client sends, and the client a bad host's.

#include <fmt/format.h>

#include "net/invitation.hpp"
#include "net/socket.hpp"
#include "server_fixture.hpp"

namespace slidestop::test {
namespace {

const std::string hello = net::greeting_line(0, 0);
const std::string some_token(32, 'c');

/// Cy has the second seat, and sends raw protocol lines.
struct RawClientFixture : ServerFixture {
  explicit RawClientFixture(Game game = Game::cantstop) : ada(host(game)), cy(server.meet()) {
    join_reply = server.say(
        cy, fmt::format("{}join {} 1 {}\nnames Cy\n", hello, some_token, ada.client.code()));
    settle();
  }

  /// The sequence number after the last `word` in `lines`.
  static std::string sequence_in(const std::string& lines, const std::string& word) {
    return std::string(
        net::Fields(std::string_view(lines).substr(lines.rfind(word) + word.size() + 1)).word());
  }

  TestClient& ada;
  net::ConnectionId cy;
  std::string join_reply;
};

}  // namespace

TEST_CASE_FIXTURE(RawClientFixture, "nobody moves out of turn, or for another seat") {
  const std::string sequence = sequence_in(join_reply, "ready");
  for (const char* const rest : {" 1 roll\n", " 0 roll\n", " 3 roll\n"}) {
    CHECK(server.say(cy, fmt::format("choose {}{}", sequence, rest)) == "ignored\n");
  }
  CHECK(server.say(cy, fmt::format("resign {} 0\n", sequence)) == "ignored\n");
  settle();
  CHECK(ada.actions().empty());
}

TEST_CASE_FIXTURE(RawClientFixture, "nobody chooses their dice, or has a command obeyed twice") {
  Random random(1);
  while (ada.is_to_choose()) {
    ada.choose_at_random(random);
    settle();
  }
  const int before = ada.record().history.size();
  const std::string sequence = sequence_in(server.say(cy, ""), "news");
  CHECK(server.say(cy, fmt::format("choose {} 1 roll:6666\n", sequence)) == "ignored\n");
  server.say(cy, fmt::format("choose {} 1 roll\n", sequence));
  CHECK(server.say(cy, fmt::format("choose {} 1 roll\n", sequence)) == "ignored\n");
  settle();
  CHECK(ada.record().history.size() == before + 1);
}

TEST_CASE_FIXTURE(RawClientFixture,
                  "no seed is stored or sent, and nobody is sent another's token") {
  CHECK(ada.record().seed == 0);
  CHECK(join_reply.find(ada.client.join_request().token) == std::string::npos);
  for (const std::string& line : server.logged)
    CHECK(line.find(ada.client.code()) == std::string::npos);
}

TEST_CASE_FIXTURE(RawClientFixture, "the code and a player's name do not get their seat") {
  disconnect(ada);
  CHECK(join(ada.client.code(), "Ada").is_refused(Refusal::full));
  CHECK(add_client({.token = server.fresh_token()}).is_refused(Refusal::seat_not_found));
  const net::ConnectionId watcher = server.meet();
  server.say(watcher, fmt::format("{}watch {}\nnames Eve\n", hello, ada.client.code()));
  CHECK(server.say(watcher, "computer 0\n") == "refused nonsense\n");
}

TEST_CASE_FIXTURE(ServerFixture, "anything but a greeting of our version is refused") {
  CHECK(server.say(server.meet(), "GET / HTTP/1.1\n") == "refused nonsense\n");
  CHECK(server.say(server.meet(), "slide-stop 1 0\n").ends_with("\nrefused version\n"));
  CHECK(server.say(server.meet(), hello + "a-later-word 7\n").ends_with("\nrefused nonsense\n"));
  const std::string code = host(Game::slide5).client.code();
  const std::string join_as = fmt::format("{}join {} 1 {}\nnames ", hello, some_token, code);
  for (const char* const name :
       {"\x1b[2J", "\xff", "cpu:hard", "a name that is far too long", "A,B,C,D,E"}) {
    CHECK(server.say(server.meet(), fmt::format("{}{}\n", join_as, name))
              .ends_with("refused nonsense\n"));
  }
}

TEST_CASE_FIXTURE(TwoPlayers, "wrong codes are slowed, and turn nobody else away") {
  for (int guess = 0; guess < 10; ++guess) CHECK(join("BBBBBBBB").is_refused(Refusal::wrong_code));
  const TestClient& eleventh = join("BBBBBBBB");
  for (int guess = 0; guess < 4; ++guess) join("BBBBBBBB");
  const TestClient& same_address = watch(ada.client.code());
  const TestClient& elsewhere = watch(ada.client.code(), "10.0.0.2");
  CHECK(come_back(ben).client.state() == State::seated);
  CHECK(eleventh.client.state() == State::connecting);
  advance_time(2000);
  CHECK(elsewhere.client.state() == State::seated);
  CHECK(eleventh.is_refused(Refusal::wrong_code));
  for (int turn = 0; turn < 5; ++turn) advance_time(2000);
  CHECK(same_address.client.state() == State::seated);
}

TEST_CASE("a server refuses past its limits on connections") {
  ServerFixture fixture({.connections = 4, .connections_per_address = 2});
  const std::string code = fixture.host(Game::slide5).client.code();
  for (int count = 0; count < 2; ++count)
    CHECK(fixture.watch(code, "10.0.0.1").client.state() == State::seated);
  CHECK(fixture.watch(code, "10.0.0.1").is_refused(Refusal::busy));
  CHECK(fixture.watch(code).client.state() == State::seated);
  CHECK(fixture.watch(code).is_refused(Refusal::busy));
}

TEST_CASE("abandoned games give way, are in no list, and cost nobody else theirs") {
  ServerFixture fixture({.tables = 5, .tables_per_origin = 3});
  const auto abandon = [&](const std::string& address) -> const TestClient& {
    TestClient& owner = fixture.add_client({.token = fixture.server.fresh_token(),
                                            .names = {"Ada"},
                                            .plan = plan_of(Game::slide5, "Ada,cpu:easy")},
                                           address);
    CHECK(owner.client.state() == State::seated);
    fixture.disconnect(owner);
    return owner;
  };
  const TestClient& oldest = abandon("10.0.0.1");
  for (int count = 0; count < 20; ++count) abandon("10.0.0.2");
  CHECK(fixture.server.files.size() == 4);
  abandon("10.0.0.3");
  abandon("10.0.0.4");
  CHECK(fixture.server.files.size() == 5);
  CHECK(fixture.server.say(fixture.server.meet(), hello + "tables\n").find("\ntable ") ==
        std::string::npos);
  CHECK(fixture.come_back(oldest).client.state() == State::seated);
}

TEST_CASE("idle connections give way to a player, and time out") {
  ServerFixture fixture({.unattached = 3});
  const net::ConnectionId first = fixture.server.meet();
  for (int count = 0; count < 3; ++count) fixture.server.meet();
  const net::ConnectionId last = fixture.server.meet();
  CHECK(fixture.host(Game::slide5).client.state() == State::seated);
  CHECK(fixture.server.say(first, "") == "refused busy\n");
  CHECK(fixture.server.say(last, "").empty());
  fixture.advance_time(10'000);
  CHECK(fixture.server.say(last, "") == "refused busy\n");
}

TEST_CASE_FIXTURE(RawClientFixture, "a flood of lines ends the connection") {
  std::string flood;
  for (int count = 0; count < 2001; ++count) flood += "here\n";
  CHECK(server.say(cy, flood) == "refused busy\n");
}

TEST_CASE("a player's own host lets nobody else open a table") {
  ServerFixture fixture({}, 1, FakeServer::Kind::home);
  CHECK(fixture.host(Game::slide5).is_refused(Refusal::nonsense));
}

TEST_CASE("a client gives up a host that makes no sense") {
  const auto is_rejected = [](std::initializer_list<const char*> ending) {
    TestClient ben({some_token, {"Ben"}, "BCDFGH"});
    ben.client.connect();
    for (const char* const line :
         {"slide-stop 2 0 1", "welcome", "game cantstop 5 0 0 0 start", "seat red other Ada"}) {
      ben.client.receive_line(line);
    }
    for (const char* const line : ending) ben.client.receive_line(line);
    ben.sync(ben.client);
    return ben.is_refused(Refusal::nonsense);
  };
  const char* const seat = "seat yellow mine Ben";
  const char* const ready = "ready 1 BCDFGH 0 0 0 0 0";
  CHECK_FALSE(is_rejected({seat, ready, "news 2 acted 0 0 roll:1234", "a-later-word 7"}));
  CHECK(is_rejected({ready}));
  CHECK(is_rejected({"seat yellow other \x1b]0;title\a", ready}));
  CHECK(is_rejected({seat, "did roll:1234 6+9", ready}));
  CHECK(is_rejected({seat, "ready 1 \x1b[2J 0 0 0 0 0"}));
  CHECK(is_rejected({seat, ready, "news 2 acted 0 0 roll"}));
  CHECK(is_rejected({seat, ready, "news 2 acted 0 1 roll:1234"}));
  CHECK(is_rejected({seat, ready, "said 3 0"}));
  CHECK(is_rejected({seat, ready, "said 0 12"}));
}

TEST_CASE("an invitation holds an address that a guest can use") {
  const net::Interface loopback{"", "127.0.0.1"};
  const net::Interface docker{"docker0", "172.17.0.1", "", true};
  const net::Interface tunnel{"tun0", "10.8.0.2"};
  const net::Interface link_local{"eth0", "fe80::1%eth0", "", true};
  const net::Interface ipv6{"eth0", "fd00::5", "", true};
  const net::Interface ipv4{"eth0", "192.168.1.5", "", true};
  CHECK(net::likeliest_address({docker, tunnel, link_local, ipv6, ipv4, loopback}, true) ==
        ipv4.address);
  CHECK(net::likeliest_address({docker, link_local, ipv6, loopback}, true) == ipv6.address);
  CHECK(net::likeliest_address({docker, ipv6, tunnel, loopback}, false) == tunnel.address);
}

TEST_CASE("an invitation is read as people type it") {
  const auto read = [](std::string_view text) {
    const auto invitation = net::parse_invitation(text);
    return invitation ? to_string(*invitation) : "refused";
  };
  CHECK(read(" bcd-fgh ") == "BCDFGH");
  CHECK(read("--join 192.168.1.5:80/bcdf ghjk") == "192.168.1.5:80/BCDFGHJK");
  CHECK(read("Laptop/BCDFGH") == "laptop:7355/BCDFGH");
  CHECK(read("[::1]:9/BCDFGH") == "[::1]:9/BCDFGH");
  CHECK(read("club.example") == "club.example:7355");
  for (const char* const text :
       {"", "ABCDEF", "BCDFG", "a:70000/BCDFGH", "a b:1/BCDFGH", "/BCDFGH", "::1/BCDFGH", "a:1/"}) {
    CHECK(read(text) == "refused");
  }
}

}  // namespace slidestop::test
