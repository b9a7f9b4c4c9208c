#include "socket_network.hpp"

#include <unistd.h>

#include <algorithm>

#include "net/table_search.hpp"
#include "os/clock.hpp"
#include "os/portable.hpp"
#include "socket_table_connection.hpp"

namespace slidestop::runtime {
namespace {

using Purpose = app::Journey::Kind;

class Scan final : public app::Lookout, public Line {
 public:
  Scan(Register& lines, bool asks_around) : Line(lines), search_(asks_around) {}

  void reach(const std::vector<net::Endpoint>& endpoints) override { search_.ask(endpoints); }
  void watch(os::Watchlist& list) override { search_.watch(list); }
  bool advance(const os::Watchlist& list) override {
    return search_.advance(list, os::steady_milliseconds());
  }
  std::vector<net::Lobby> lobbies() const override { return search_.lobbies(); }
  bool has_looked() const override { return search_.has_looked(); }

 private:
  net::Search search_;
};

/// Two plans have the same if they ask for the same game with the same seats.
std::string description_of(const net::Sitting& plan) {
  std::string text = net::sitting_lines(plan);
  std::ranges::replace(text, '\n', ';');
  return text;
}

bool is_for(const storage::Ticket& ticket, const app::Journey& journey) {
  const net::Approach& approach = journey.approach;
  if (!std::ranges::is_permutation(ticket.names, approach.names, is_same_name)) return false;
  switch (journey.kind) {
    case Purpose::go_back: return ticket.game_id == journey.game_id;
    case Purpose::host_again:
      return !ticket.is_put_away && ticket.hosted == description_of(approach.plan.value());
    case Purpose::join: break;
    default: return false;
  }
  if (!ticket.hosted.empty()) return false;
  if (!approach.code.empty()) return ticket.code == approach.code;
  return ticket.game_id == 0 && journey.address && ticket.address == to_string(*journey.address);
}

}  // namespace

void Wire::watch(os::Watchlist& list) {
  for (const auto& [id, line] : lines_.open) line->watch(list);
}

bool Wire::advance(const os::Watchlist& list) {
  bool has_changed = false;
  for (const auto& [id, line] : lines_.open) has_changed = line->advance(list) || has_changed;
  return has_changed;
}

/// A guest who has come by ssh must not use this machine to call any other.
std::optional<net::Address> Wire::allowed(const std::optional<net::Address>& address) const {
  return address && flags_.mode != cli::Apart::Mode::guest ? address : flags_.server;
}

bool Wire::keeps_seat(std::uint64_t game_id, const std::vector<std::string>& names) {
  const app::Journey back{Purpose::go_back, std::nullopt, {.names = names}, game_id};
  return ticket_for(back).game_id == game_id;
}

/// The one that these players have, or else a new one.
storage::Ticket Wire::ticket_for(const app::Journey& journey) const {
  if (journey.kind == Purpose::watch) return {};
  for (const storage::Ticket& ticket : storage::load_tickets(folders_)) {
    if (net::is_token(ticket.token) && is_for(ticket, journey)) return ticket;
  }
  return {.token = net::make_token(os::random_bits(), os::random_bits()),
          .names = journey.approach.names,
          .code = journey.approach.code};
}

Result<std::unique_ptr<app::Visit>> Wire::set_out(app::Journey journey) {
  journey.address = allowed(journey.address);
  storage::Ticket ticket = ticket_for(journey);
  net::Approach& approach = journey.approach;
  approach.token = ticket.token;
  if (journey.kind == Purpose::go_back) {
    approach = {.token = ticket.token, .names = approach.names, .pace = approach.pace};
    if (const auto address = net::parse_address(ticket.address))
      journey.address = allowed(*address);
  } else if (approach.plan && !journey.address) {
    ticket.hosted = description_of(*approach.plan);
  }
  if (!ticket.hosted.empty()) return host(std::move(ticket), std::move(approach));
  ticket.address = journey.address ? to_string(*journey.address) : "";
  auto stay =
      std::make_unique<Stay>(lines_, folders_, std::move(ticket), std::move(approach), nullptr);
  journey.address ? look_up(*journey.address, *stay) : stay->look_nearby();
  return std::unique_ptr<app::Visit>(std::move(stay));
}

Result<std::unique_ptr<app::Visit>> Wire::host(storage::Ticket ticket, net::Approach approach) {
  auto folder = storage::TableFolder::open(folder_of(folders_, ticket));
  if (!folder && folder.error().kind == ErrorKind::out_of_order) {
    // Another window has that table. The same command a second time means a second table.
    if (!approach.plan) return folder.error();
    return set_out({Purpose::host, std::nullopt, std::move(approach)});
  }
  auto listener = listen_for(ticket);
  auto doorbell = os::Doorbell::open();
  if (!listener || !doorbell) {
    if (ticket.address.empty()) storage::remove_ticket(folders_, ticket);
    return listener ? doorbell.error() : listener.error();
  }
  ticket.address = to_string(net::endpoint_of(*listener).address());
  auto venue = std::make_unique<Venue>(
      Venue::Setup{kits_,
                   *std::move(listener),
                   *std::move(doorbell),
                   folder ? std::optional(*std::move(folder)) : std::nullopt,
                   folders_.cache.string(),
                   {.tables = 1, .connections = 200, .strangers = 64},
                   [](const std::string&) {}});
  if (auto plan = std::exchange(approach.plan, std::nullopt)) {
    venue->server().open(ticket.token, *std::move(plan));
  }
  const net::Endpoint own = venue->hosting().own_endpoint();
  auto stay = std::make_unique<Stay>(lines_, folders_, std::move(ticket), std::move(approach),
                                     std::move(venue));
  stay->reach({own});
  return std::unique_ptr<app::Visit>(std::move(stay));
}

/// Guests look for a table where it was before. Failing that, any port is better than none.
Result<os::Descriptor> Wire::listen_for(const storage::Ticket& ticket) const {
  if (flags_.listen && flags_.listen->port != 0) return net::listen_at(*flags_.listen);
  const auto before = net::parse_address(ticket.address);
  net::Address wanted = flags_.listen.value_or(before ? *before : net::everywhere());
  if (before) wanted.port = before->port;
  auto listener = net::listen_at(wanted);
  if (listener) return listener;
  return net::listen_at({flags_.listen.value_or(net::everywhere()).host, 0});
}

std::unique_ptr<app::Lookout> Wire::look_out(const std::optional<net::Address>& address) {
  const std::optional<net::Address> where = allowed(address);
  auto scan = std::make_unique<Scan>(lines_, !where);
  if (where) look_up(*where, *scan);
  return scan;
}

void Wire::look_up(const net::Address& address, Line& line) {
  if (const auto endpoint = net::endpoint_of(address)) return line.reach({*endpoint});
  name_finder_.add([this, address, id = line.id()] {
    mailbox_.post([this, id, endpoints = net::look_up(address)] {
      if (lines_.open.contains(id)) lines_.open.at(id)->reach(endpoints);
    });
  });
}

void Wire::ring_bell() {
  if (isatty(STDOUT_FILENO) != 0) os::write_all(STDOUT_FILENO, "\a");
}

}  // namespace slidestop::runtime
