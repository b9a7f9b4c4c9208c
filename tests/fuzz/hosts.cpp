// Feeds a server arbitrary lines from several clients. A line's first byte selects the sender, or
// advances time, or kills the server; `$` stands for a table's code, `%` for the club's, and `!`
// for the operator's token.

#include "base/text.hpp"
#include "fuzz.hpp"
#include "net/guest_player.hpp"
#include "support/fake_server.hpp"

namespace slidestop::fuzz {

void try_input(Game game, std::string_view text) {
  test::FakeServer server;
  net::Client honest({.token = server.fresh_token(),
                      .names = {"Ada"},
                      .plan = test::plan_of(game, "guest,Ada", {.allows_help = true, .clock = 5})});
  test::GuestPlayer ada;
  server.connect_client(honest);
  server.pump();
  std::array<net::ConnectionId, 4> peers{};
  for (const std::string_view line : split(text, '\n')) {
    // The fuzzer learns the token by watching comparisons, and whoever holds it is the player.
    if (line.empty() ||
        line.find(net::token_prefix(honest.join_request().token)) != std::string_view::npos)
      continue;
    net::ConnectionId& peer = peers.at(static_cast<unsigned char>(line.front()) % peers.size());
    std::string said(line.substr(1));
    const auto fill = [&said](char blank, const std::string& secret) {
      if (const auto place = said.find(blank); place != std::string::npos)
        said.replace(place, 1, secret);
    };
    fill('$', honest.code());
    fill('%', server.roster().code);
    fill('!', server.roster().operator_token);
    if (line == "t") {
      server.advance_clock(3000);
    } else if (line == "k") {
      server.restart();
      server.connect_client(honest);
    } else if (said.empty()) {
      server.server().on_disconnect(std::exchange(peer, 0), 0);
    } else {
      if (peer == 0) server.say(peer = server.meet(), net::greeting_line(1000, 0));
      const std::string answer = server.say(peer, said + '\n');
      require(answer.find(honest.join_request().token) == std::string::npos,
              "no token is given away");
      for (const std::string_view sent : split(answer, '\n')) {
        require(printable(sent) == sent && sent.size() <= net::max_line_length,
                "a host sends only text");
      }
    }
    Random random(text.size());
    if (ada.is_to_choose()) ada.choose_at_random(random);
    ada.sync(honest);
    server.pump();
    // A restart closes a table whose ending everyone has.
    require(honest.state() == net::Client::State::seated || honest.has_ended(),
            "an honest player keeps their seat");
  }
  for (const std::string& line : server.logged) require_safe(line);
}

}  // namespace slidestop::fuzz
