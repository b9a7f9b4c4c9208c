// Feeds arbitrary input to a guest as lines from its host, and to a server as a table's file.

#include <fmt/format.h>

#include "base/text.hpp"
#include "fuzz.hpp"
#include "net/guest_player.hpp"
#include "rules/record_text.hpp"
#include "support/fake_server.hpp"

namespace slidestop::fuzz {

namespace {

void browse(std::string_view text) {
  net::LobbyClient client({"club"}, {"Ben", {std::string(32, 'a')}, {std::string(32, 'b')}});
  client.connect();
  client.receive_line("slide-stop 2 1 1");
  for (const std::string_view line : split(text, '\n')) client.receive_line(line);
  if (!client.lobby() || !client.lobby()->club) return;
  const net::ClubView& club = *client.lobby()->club;
  require_safe(club.name);
  for (const auto& [id, name] : club.others) require_safe(name);
  for (const net::ClubGame& game : club.games) {
    for (const std::string& name : game.names) require_safe(name);
  }
  for (const net::Standing& standing : club.standings) require_safe(standing.name);
}

}  // namespace

void try_input(Game game, std::string_view text) {
  if (game == all_games.front()) {
    test::FakeServer server;
    static_cast<void>(net::parse_roster(text));
    server.files[1] = text;
    server.restart();
    server.say(server.meet(), fmt::format("{}back {}\nagain\ncomputer 0\n",
                                          net::greeting_line(0, 0), std::string(32, 'b')));
    return;
  }
  net::Client client({std::string(32, 'b'), {"Ben"}, "BCDFGH"});
  test::GuestPlayer ben;
  Random random(text.size());
  client.connect();
  client.receive_line("slide-stop 2 1 1");
  for (const std::string_view line : split(text, '\n')) {
    client.receive_line(line);
    ben.sync(client);
    if (ben.is_to_choose()) ben.choose_at_random(random);
    for (const net::Watcher& watcher : client.watchers()) require_safe(watcher.name);
  }
  browse(text);
  require_safe(client.code());
  if (!ben.game_session) return;
  for (const Seat& seat : ben.record().seats) {
    require_safe(seat.name);
  }
  require(client.own_seats().count() <= 1, "we get no more seats than we asked for");
  const auto saved = parse_record(ben.record().history.game(), record_text(ben.record()), "game");
  require(saved && saved->value.history == ben.record().history,
          "the game can be saved and opened");
}

}  // namespace slidestop::fuzz
