// A host and two guests, connected only by their commands and events.

#include "driver.hpp"

namespace slidestop::session {
namespace {

Record seen_by(Record record, int local_seat) {
  for (int seat = 0; seat < std::ssize(record.seats); ++seat) {
    if (seat != local_seat) record.seats[seat].occupant = RemotePerson{};
  }
  return record;
}

struct HostAndGuests {
  HostAndGuests(Game game, std::string_view history, bool allows_help = false)
      : record(test::record_of(game, history)),
        host(seen_by(record, any_local_seat), Role::host, allows_help),
        ada(seen_by(record, 0), Role::guest, allows_help),
        bob(seen_by(record, 1), Role::guest, allows_help) {}

  Record record;
  GameSessionDriver host;
  GameSessionDriver ada;
  GameSessionDriver bob;

  void send(GameSessionDriver& guest, const Command& command) {
    guest.send(command);
    for (const Request& request : std::vector(guest.requests)) {
      if (request.kind == Request::Kind::send) host.send(request.command);
    }
    if (host.requested(Request::Kind::roll)) {
      host.game_session.roll_with(1);
      host.collect();
    }
    for (const Event& event : std::exchange(host.events, {})) {
      if (game_change_in(event) == nullptr) continue;
      REQUIRE(ada.game_session.apply_host_event(event));
      REQUIRE(bob.game_session.apply_host_event(event));
    }
  }
};

}  // namespace

TEST_CASE("a guest's choice changes nothing until the host has taken it") {
  HostAndGuests game(Game::cantstop, "start");
  game.send(game.bob, {Verb::choose, game.bob.action("roll")});
  CHECK(game.host.actions().empty());
  game.send(game.ada, {Verb::choose, game.ada.action("roll")});
  CHECK(game.host.actions() == to_string(nth_roll_of(1, 0)));
  CHECK(game.bob.actions() == game.host.actions());
  CHECK(game.bob.game_session.waits_for() == Wait::others);
}

TEST_CASE("a host lets nobody move out of turn, choose dice or get a tip that is not allowed") {
  HostAndGuests game(Game::cantstop, "start");
  game.host.choose("stop", 1);
  game.host.choose("roll:6666", 0);
  game.host.send({Verb::resign, {}, 1, true});
  CHECK(game.host.actions().empty());
  game.ada.send(Verb::tip);
  CHECK(game.ada.emitted(Ignored::no_help_allowed));
}

TEST_CASE("an undo needs the other's yes") {
  HostAndGuests game(Game::slide5, "start then 1 2");
  game.send(game.ada, {Verb::undo});
  REQUIRE(game.bob.has_prompt(Prompt::Kind::allow_undo));
  game.send(game.bob, {Verb::no});
  CHECK(game.ada.actions() == "1 2");
  CHECK(game.ada.game_session.waits_for() == Wait::person);
  game.send(game.ada, {Verb::undo});
  game.send(game.bob, {Verb::yes});
  for (const GameSessionDriver* each : {&game.host, &game.ada, &game.bob}) {
    CHECK(each->actions() == "");
    CHECK(each->game_session.record().helped);
  }
}

TEST_CASE("a draw needs the other's yes, and resigning does not") {
  HostAndGuests drawn(Game::slide5, "start then 1 1 1 1 1 1 1 1 1");
  drawn.send(drawn.bob, {Verb::draw});
  CHECK_FALSE(drawn.host.game_session.is_over());
  drawn.send(drawn.ada, {Verb::yes});
  CHECK(drawn.bob.game_session.record().drawn);

  HostAndGuests resigned(Game::slide5, "start");
  resigned.send(resigned.ada, {.verb = Verb::resign, .sure = true});
  CHECK(resigned.bob.game_session.record().winning_player() == 1);
}

TEST_CASE("a guest refuses an event that does not follow from the game") {
  HostAndGuests game(Game::slide5, "start then 1");
  for (const Event& event : std::vector<Event>{Acted{{1}, 0, game.ada.action("2")}, Drawn{{7}},
                                               WentBack{{0}, 5}, Solved{}}) {
    CHECK_FALSE(game.ada.game_session.apply_host_event(event));
  }
  CHECK(game.ada.actions() == "1");
}

}  // namespace slidestop::session
