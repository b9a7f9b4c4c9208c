#pragma once

#include <memory>

#include "base/random.hpp"
#include "net/client.hpp"
#include "support/plain_tutor.hpp"

namespace slidestop::test {

/// A table for those seats, as in `--host --players`.
inline net::Sitting plan_of(Game game, std::string_view seats, net::Terms terms = {}) {
  net::Sitting plan{{.seats = *parse_seats(game, seats)}, terms};
  plan.record.history = History(*start_position(game, static_cast<int>(plan.record.seats.size())));
  for (Seat& seat : plan.record.seats) {
    if (seat.name.starts_with("guest")) seat.occupant = RemotePerson{};
  }
  return plan;
}

/// Keeps a game in step with a client, as the menus do for a real player.
class Follower {
 public:
  /// Takes in the client's tidings, and hands it the contest's commands.
  void catch_up(net::Client& client) {
    while (const auto tiding = client.take_tiding()) {
      heard.push_back(*tiding);
      const auto* const sitting = std::get_if<net::Sitting>(&*tiding);
      const bool is_next_game =
          sitting != nullptr && (!contest || sitting->record.id != record().id);
      if (is_next_game && sitting->has_begun()) begin(*sitting);
      if (!is_next_game && contest) follow(client, *tiding, *contest);
      send(client);
    }
    send(client);
    if (contest && contest->is_over()) client.confirm_end();
  }

  bool is_to_choose() const {
    return contest && contest->waits_for() == session::Session::Wait::person;
  }

  void choose_at_random(Random& random) const {
    const std::vector<Action> choices = choices_of(contest->position());
    const Action& action = choices.at(random.below(static_cast<int>(choices.size())));
    contest->handle({session::Command::Verb::choose, action});
  }

  const Record& record() const { return contest->record(); }

  std::unique_ptr<session::Contest> contest;
  template <typename Kind>
  auto times_heard() const {
    return std::ranges::count_if(
        heard, [](const net::Tiding& each) { return std::holds_alternative<Kind>(each); });
  }

  std::vector<net::Tiding> heard;

 private:
  void begin(const net::Sitting& sitting) {
    contest = std::make_unique<session::Contest>(plain_tutor(sitting.record.history.game()),
                                                 sitting.record, session::Role::guest,
                                                 sitting.terms.allows_help);
    contest->begin();
  }

  void send(net::Client& client) const {
    if (!contest) return;
    contest->take_events();
    for (const session::Request& request : contest->take_requests()) {
      if (request.kind == session::Request::Kind::send) client.send(request.command);
    }
  }
};

}  // namespace slidestop::test
