// Feeds arbitrary input to a guest as lines from its host, and to a server as a table's file.

#include <fmt/format.h>

#include "base/text.hpp"
#include "fuzz.hpp"
#include "net/guest_player.hpp"
#include "rules/record_text.hpp"
#include "support/fake_server.hpp"

namespace slidestop::fuzz {

void try_input(Game game, std::string_view text) {
  if (game == all_games.front()) {
    test::FakeServer server;
    server.files[1] = text;
    server.restart();
    server.say(server.meet(), fmt::format("{}back {}\nagain\ncomputer 0\n", net::greeting_line(0),
                                          std::string(32, 'b')));
    return;
  }
  net::Client client({std::string(32, 'b'), {"Ben"}, "BCDFGH"});
  test::GuestPlayer ben;
  Random random(text.size());
  client.connect();
  client.receive_line("slide-stop 1 0");
  for (const std::string_view line : split(text, '\n')) {
    client.receive_line(line);
    ben.sync(client);
    if (ben.is_to_choose()) ben.choose_at_random(random);
    for (const net::Knock& knock : client.knocks()) require_safe(net::names_text(knock.names));
  }
  require_safe(client.code());
  if (!ben.game_session) return;
  for (const Seat& seat : ben.record().seats) {
    require_safe(seat.name);
    require(seat.kind() != SeatKind::person || seat.name.starts_with("Ben"), "we keep our name");
  }
  const auto saved = parse_record(ben.record().history.game(), record_text(ben.record()), "game");
  require(saved && saved->value.history == ben.record().history,
          "the game can be saved and opened");
}

}  // namespace slidestop::fuzz
