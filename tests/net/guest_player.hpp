#pragma once

#include <algorithm>
#include <memory>

#include "base/random.hpp"
#include "net/client.hpp"
#include "support/stub_tutor.hpp"

namespace slidestop::test {

/// A table for those seats, as in `--host --players`.
inline net::TableSnapshot plan_of(Game game, std::string_view seats, net::TableRules rules = {}) {
  net::TableSnapshot plan{{.seats = *parse_seats(game, seats)}, rules};
  plan.record.history = History(*start_position(game, static_cast<int>(plan.record.seats.size())));
  for (Seat& seat : plan.record.seats) {
    if (seat.name.starts_with("guest")) seat.occupant = RemotePerson{};
  }
  return plan;
}

/// Keeps a guest's session in step with a client, as the app does for a real player.
class GuestPlayer {
 public:
  /// Applies the client's events to the session, and sends the session's commands to the client.
  void sync(net::Client& client) {
    while (const auto event = client.take_event()) {
      received.push_back(*event);
      const auto* const snapshot = std::get_if<net::TableSnapshot>(&*event);
      const bool is_next_game =
          snapshot != nullptr && (!game_session || snapshot->record.id != record().id);
      if (is_next_game && snapshot->has_begun()) begin(*snapshot);
      if (!is_next_game && game_session) follow(client, *event, *game_session);
      send(client);
    }
    send(client);
    if (game_session && game_session->is_over()) client.confirm_end();
  }

  bool is_to_choose() const {
    return game_session && game_session->waits_for() == session::Session::Wait::person;
  }

  void choose_at_random(Random& random) const {
    const std::vector<Action> choices = choices_of(game_session->position());
    const Action& action = choices.at(random.below(static_cast<int>(choices.size())));
    game_session->handle({session::Command::Verb::choose, action});
  }

  const Record& record() const { return game_session->record(); }

  std::unique_ptr<session::GameSession> game_session;
  template <typename Kind>
  auto count_received() const {
    return std::ranges::count_if(
        received, [](const net::ClientEvent& each) { return std::holds_alternative<Kind>(each); });
  }

  std::vector<net::ClientEvent> received;

 private:
  void begin(const net::TableSnapshot& snapshot) {
    game_session = std::make_unique<session::GameSession>(
        stub_tutor(snapshot.record.history.game()), snapshot.record, session::Role::guest,
        snapshot.rules.allows_help);
    game_session->begin();
  }

  void send(net::Client& client) const {
    if (!game_session) return;
    game_session->take_events();
    for (const session::Request& request : game_session->take_requests()) {
      if (request.kind == session::Request::Kind::send) client.send(request.command);
    }
  }
};

}  // namespace slidestop::test
