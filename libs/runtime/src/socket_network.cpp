#include "socket_network.hpp"

#include <unistd.h>

#include <algorithm>

#include "net/table_search.hpp"
#include "os/clock.hpp"
#include "os/portable.hpp"
#include "socket_table_connection.hpp"

namespace slidestop::runtime {
namespace {

using RequestKind = app::TableRequest::Kind;

class SocketTableBrowser final : public app::TableBrowser, public SocketUser {
 public:
  SocketTableBrowser(Registry& socket_users, bool uses_discovery)
      : SocketUser(socket_users), search_(uses_discovery) {}

  void on_resolved(const std::vector<net::Endpoint>& endpoints) override {
    search_.add_hosts(endpoints);
  }
  void watch(os::PollSet& polls) override { search_.watch(polls); }
  bool advance(const os::PollSet& polls) override {
    return search_.advance(polls, os::steady_milliseconds());
  }
  std::vector<net::Lobby> lobbies() const override { return search_.lobbies(); }
  bool has_looked() const override { return search_.has_looked(); }

 private:
  net::TableSearch search_;
};

/// Equal for two plans that ask for the same game with the same seats.
std::string description_of(const net::TableSnapshot& plan) {
  std::string text = net::snapshot_lines(plan);
  std::ranges::replace(text, '\n', ';');
  return text;
}

bool is_for(const storage::Ticket& ticket, const app::TableRequest& request) {
  const net::JoinRequest& join_request = request.join_request;
  if (!std::ranges::is_permutation(ticket.names, join_request.names, is_same_name)) return false;
  switch (request.kind) {
    case RequestKind::reconnect: return ticket.game_id == request.game_id;
    case RequestKind::resume_hosting:
      return !ticket.is_inactive && ticket.hosted == description_of(join_request.plan.value());
    case RequestKind::join: break;
    default: return false;
  }
  if (!ticket.hosted.empty()) return false;
  if (!join_request.code.empty()) return ticket.code == join_request.code;
  return ticket.game_id == 0 && request.address && ticket.address == to_string(*request.address);
}

}  // namespace

void SocketNetwork::watch(os::PollSet& polls) {
  for (const auto& [id, user] : socket_users_.open) user->watch(polls);
}

bool SocketNetwork::advance(const os::PollSet& polls) {
  bool has_changed = false;
  for (const auto& [id, user] : socket_users_.open)
    has_changed = user->advance(polls) || has_changed;
  return has_changed;
}

/// An ssh guest must not use this machine to connect to any other.
std::optional<net::Address> SocketNetwork::allowed_address(
    const std::optional<net::Address>& address) const {
  return address && flags_.mode != cli::NetworkFlags::Mode::guest ? address : flags_.server;
}

bool SocketNetwork::has_reserved_seat(std::uint64_t game_id,
                                      const std::vector<std::string>& names) {
  const app::TableRequest back{RequestKind::reconnect, std::nullopt, {.names = names}, game_id};
  return ticket_for(back).game_id == game_id;
}

/// The players' existing ticket for this request, or else a new one.
storage::Ticket SocketNetwork::ticket_for(const app::TableRequest& request) const {
  if (request.kind == RequestKind::watch) return {};
  for (const storage::Ticket& ticket : storage::load_tickets(folders_)) {
    if (net::is_token(ticket.token) && is_for(ticket, request)) return ticket;
  }
  return {.token = net::make_token(os::random_bits(), os::random_bits()),
          .names = request.join_request.names,
          .code = request.join_request.code};
}

Result<std::unique_ptr<app::TableConnection>> SocketNetwork::connect(app::TableRequest request) {
  request.address = allowed_address(request.address);
  storage::Ticket ticket = ticket_for(request);
  net::JoinRequest& join_request = request.join_request;
  join_request.token = ticket.token;
  if (request.kind == RequestKind::reconnect) {
    join_request = {.token = ticket.token, .names = join_request.names, .pace = join_request.pace};
    if (const auto address = net::parse_address(ticket.address))
      request.address = allowed_address(*address);
  } else if (join_request.plan && !request.address) {
    ticket.hosted = description_of(*join_request.plan);
  }
  if (!ticket.hosted.empty()) return host(std::move(ticket), std::move(join_request));
  ticket.address = request.address ? to_string(*request.address) : "";
  auto connection = std::make_unique<SocketTableConnection>(
      socket_users_, folders_, std::move(ticket), std::move(join_request), nullptr);
  request.address ? look_up(*request.address, *connection) : connection->discover_host();
  return std::unique_ptr<app::TableConnection>(std::move(connection));
}

Result<std::unique_ptr<app::TableConnection>> SocketNetwork::host(storage::Ticket ticket,
                                                                  net::JoinRequest join_request) {
  auto folder = storage::TableFolder::open(folder_of(folders_, ticket));
  if (!folder && folder.error().kind == ErrorKind::out_of_order) {
    // Another window has that table. The same command a second time means a second table.
    if (!join_request.plan) return folder.error();
    return connect({RequestKind::host, std::nullopt, std::move(join_request)});
  }
  auto listener = open_listener(ticket);
  auto wake_pipe = os::WakePipe::open();
  if (!listener || !wake_pipe) {
    if (ticket.address.empty()) storage::remove_ticket(folders_, ticket);
    return listener ? wake_pipe.error() : listener.error();
  }
  ticket.address = to_string(net::endpoint_of(*listener).address());
  auto server_host = std::make_unique<ServerHost>(
      ServerHost::Config{modules_,
                         *std::move(listener),
                         *std::move(wake_pipe),
                         folder ? std::optional(*std::move(folder)) : std::nullopt,
                         folders_.cache.string(),
                         {.tables = 1, .connections = 200, .unattached = 64},
                         [](const std::string&) {}});
  if (auto plan = std::exchange(join_request.plan, std::nullopt)) {
    server_host->server().open(ticket.token, *std::move(plan));
  }
  const net::Endpoint own = server_host->transport().own_endpoint();
  auto connection = std::make_unique<SocketTableConnection>(
      socket_users_, folders_, std::move(ticket), std::move(join_request), std::move(server_host));
  connection->on_resolved({own});
  return std::unique_ptr<app::TableConnection>(std::move(connection));
}

/// Prefers the table's previous address, where guests will reconnect. Falls back to any free port.
Result<os::Descriptor> SocketNetwork::open_listener(const storage::Ticket& ticket) const {
  if (flags_.listen && flags_.listen->port != 0) return net::listen_at(*flags_.listen);
  const auto before = net::parse_address(ticket.address);
  net::Address wanted = flags_.listen.value_or(before ? *before : net::any_address());
  if (before) wanted.port = before->port;
  auto listener = net::listen_at(wanted);
  if (listener) return listener;
  return net::listen_at({flags_.listen.value_or(net::any_address()).host, 0});
}

std::unique_ptr<app::TableBrowser> SocketNetwork::browse_tables(
    const std::optional<net::Address>& address) {
  const std::optional<net::Address> where = allowed_address(address);
  auto browser = std::make_unique<SocketTableBrowser>(socket_users_, !where);
  if (where) look_up(*where, *browser);
  return browser;
}

void SocketNetwork::look_up(const net::Address& address, SocketUser& user) {
  if (const auto endpoint = net::endpoint_of(address)) return user.on_resolved({*endpoint});
  resolver_.add([this, address, id = user.id()] {
    mailbox_.post([this, id, endpoints = net::look_up(address)] {
      if (socket_users_.open.contains(id)) socket_users_.open.at(id)->on_resolved(endpoints);
    });
  });
}

void SocketNetwork::ring_bell() {
  if (isatty(STDOUT_FILENO) != 0) os::write_all(STDOUT_FILENO, "\a");
}

}  // namespace slidestop::runtime
