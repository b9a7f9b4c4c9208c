#include "socket_network.hpp"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "os/portable.hpp"
#include "socket_table_browser.hpp"
#include "socket_table_connection.hpp"

namespace slidestop::runtime {
namespace {

using RequestKind = app::TableRequest::Kind;

/// Equal for two plans that ask for the same game with the same seats.
std::string description_of(const net::TableSnapshot& plan) {
  std::string text = net::snapshot_lines(plan);
  std::ranges::replace(text, '\n', ';');
  return text;
}

bool has_names(const storage::Ticket& ticket, const std::vector<std::string>& names) {
  return std::ranges::is_permutation(ticket.names, names, is_same_name);
}

bool is_for(const storage::Ticket& ticket, const app::TableRequest& request) {
  const net::JoinRequest& join_request = request.join_request;
  if (request.kind == RequestKind::reconnect) return ticket.token == join_request.token;
  if (ticket.member || !has_names(ticket, join_request.names)) return false;
  if (request.kind == RequestKind::resume_hosting) {
    return !ticket.is_inactive && ticket.hosted == description_of(join_request.plan.value());
  }
  return request.kind == RequestKind::join && ticket.hosted.empty() && !join_request.code.empty() &&
         ticket.code == join_request.code;
}

bool holds_ending(const storage::Ticket& ticket) {
  return !ticket.hosted.empty() && ticket.has_ended;
}

/// False if a server has the table already. Removes the ticket of a table that has closed.
bool needs_serving(const storage::Folders& folders, const storage::Ticket& ticket) {
  const auto folder = storage::TableFolder::open(folder_of(folders, ticket));
  if (!folder) return false;
  const bool has_closed = folder->read_all().empty();
  if (has_closed) storage::remove_ticket(folders, ticket);
  return !has_closed;
}

int port_of(const storage::Ticket& ticket) {
  const auto address = net::parse_address(ticket.address);
  return address ? address->port : net::default_port;
}

/// Prefers the table's earlier address, where guests will reconnect. Falls back to any free port.
Result<os::Descriptor> open_listener(const std::optional<net::Address>& required,
                                     const std::string& earlier) {
  if (required && required->port != 0) return net::listen_at(*required);
  const auto before = net::parse_address(earlier);
  net::Address wanted = required.value_or(before ? *before : net::any_address());
  if (before) wanted.port = before->port;
  if (auto listener = net::listen_at(wanted)) return listener;
  auto listener = net::listen_at({wanted.host, 0});
  if (listener || required || !before) return listener;
  // This machine no longer has that address.
  return open_listener(std::nullopt, to_string(net::Address{net::any_address().host, wanted.port}));
}

}  // namespace

void SocketNetwork::watch(os::PollSet& polls) {
  may_have_endings_ = std::exchange(socket_users_.has_closed_one, false) || may_have_endings_;
  if (std::exchange(may_have_endings_, false)) serve_endings();
  for (const auto& [id, user] : socket_users_.open) user->watch(polls);
  for (const auto& server_host : ending_hosts_) server_host->watch(polls);
}

bool SocketNetwork::advance(const os::PollSet& polls) {
  for (const auto& server_host : ending_hosts_) server_host->advance(polls);
  const auto is_empty = [](const auto& server_host) {
    return server_host->server().table_count() == 0;
  };
  may_have_endings_ = std::erase_if(ending_hosts_, is_empty) > 0 || may_have_endings_;
  bool has_changed = false;
  for (const auto& [id, user] : socket_users_.open)
    has_changed = user->advance(polls) || has_changed;
  return has_changed;
}

void SocketNetwork::set_suspended(bool is_suspended) {
  for (const auto& [id, user] : socket_users_.open) user->set_suspended(is_suspended);
}

/// An ssh guest must not use this machine to connect to any other.
std::optional<net::Address> SocketNetwork::allowed_address(
    const std::optional<net::Address>& address) const {
  return address && !is_ssh_guest() ? address : flags_.server;
}

std::vector<storage::Ticket> SocketNetwork::tickets() const {
  std::vector<storage::Ticket> found = storage::load_tickets(folders_, std::time(nullptr));
  std::erase_if(found, [](const storage::Ticket& ticket) { return !net::is_token(ticket.token); });
  return found;
}

/// An ssh key is one member, whoever plays. A membership with no profile passes to the first person
/// who uses it.
std::vector<storage::Ticket> SocketNetwork::memberships_of(ProfileId profile) const {
  std::vector<storage::Ticket> found = tickets();
  std::erase_if(found, [&](const storage::Ticket& ticket) {
    return !ticket.member ||
           (!is_ssh_guest() && ticket.member != profile && ticket.member != ProfileId::nameless);
  });
  return found;
}

std::string SocketNetwork::token_for(const Record& record) {
  std::vector<std::string> names;
  for (const Seat& seat : record.seats) {
    if (seat.kind() == SeatKind::person) names.push_back(seat.name);
  }
  for (const storage::Ticket& ticket : tickets()) {
    // Two windows may each have a seat in one game. A ticket of version 1 has only names.
    const bool has_seats = ticket.colors == 0 ? has_names(ticket, names)
                                              : ticket.colors == net::local_colors(record.seats);
    if (ticket.game_id == record.id && has_seats) return ticket.token;
  }
  return "";
}

std::optional<storage::Ticket> SocketNetwork::ticket_for(const app::TableRequest& request) const {
  for (const storage::Ticket& ticket : tickets()) {
    if (is_for(ticket, request)) return ticket;
  }
  return std::nullopt;
}

/// A club that does not know the token never sees it, so a guess does no harm.
std::string SocketNetwork::member_token_for(const app::TableRequest& request) const {
  const std::vector<storage::Ticket> memberships = memberships_of(request.profile);
  const auto there = std::ranges::find(
      memberships, request.address ? to_string(*request.address) : "", &storage::Ticket::address);
  if (there != memberships.end()) return there->token;
  return memberships.empty() ? "" : memberships.front().token;
}

Result<std::unique_ptr<app::TableConnection>> SocketNetwork::connect(app::TableRequest request) {
  const std::optional<storage::Ticket> earlier = ticket_for(request);
  net::JoinRequest& join_request = request.join_request;
  const bool is_returning = request.kind == RequestKind::reconnect;
  if (!is_returning)
    join_request.token = request.kind == RequestKind::watch
                             ? ""
                             : net::make_token(os::random_bits(), os::random_bits());
  storage::Ticket ticket = earlier.value_or(
      storage::Ticket{join_request.token, join_request.names, "", join_request.code});
  join_request.token = ticket.token;
  join_request.may_have_seat = earlier || is_returning;
  join_request.member_token = member_token_for(request);
  if (is_returning || ticket.game_id != 0) {
    join_request = {.token = ticket.token,
                    .names = ticket.names,
                    .plan = join_request.plan,
                    .pace = join_request.pace,
                    .may_have_seat = true};
    if (const auto address = net::parse_address(ticket.address); address && !request.address)
      request.address = *address;
  }
  request.address = allowed_address(request.address);
  if (join_request.plan && !request.address) ticket.hosted = description_of(*join_request.plan);
  if (!ticket.hosted.empty()) return host(std::move(ticket), std::move(join_request));
  ticket.address = request.address ? to_string(*request.address) : "";
  auto connection = std::make_unique<SocketTableConnection>(
      socket_users_, folders_, std::move(ticket), std::move(join_request), nullptr, !flags_.server);
  request.address ? look_up(*request.address, *connection) : connection->discover_host();
  return std::unique_ptr<app::TableConnection>(std::move(connection));
}

Result<std::unique_ptr<ServerHost>> SocketNetwork::start_server(
    const std::optional<net::Address>& required, const std::string& earlier) const {
  auto listener = open_listener(required, earlier);
  if (!listener) return listener.error();
  auto wake_pipe = os::WakePipe::open();
  if (!wake_pipe) return wake_pipe.error();
  const net::Limits limits{.connections = 200, .unattached = 64};
  return std::make_unique<ServerHost>(
      ServerHost::Config{modules_, *std::move(listener), *std::move(wake_pipe),
                         folders_.cache.string(), limits, [](const std::string&) {}});
}

Result<std::unique_ptr<app::TableConnection>> SocketNetwork::host(storage::Ticket ticket,
                                                                  net::JoinRequest join_request) {
  // They may have this table, or its port.
  ending_hosts_.clear();
  may_have_endings_ = true;
  auto folder = storage::TableFolder::open(folder_of(folders_, ticket));
  if (!folder && folder.error().kind == ErrorKind::out_of_order) {
    // Another window has that table. The same command a second time means a second table.
    if (!join_request.plan) return folder.error();
    return connect({RequestKind::host, std::nullopt, std::move(join_request)});
  }
  auto started = start_server(flags_.listen, ticket.address);
  if (!started) {
    if (ticket.address.empty()) storage::remove_ticket(folders_, ticket);
    return started.error();
  }
  std::unique_ptr<ServerHost> server_host = *std::move(started);
  ticket.address = to_string(server_host->transport().listening_at());
  if (folder) server_host->add_folder(own_table, *std::move(folder));
  add_endings(*server_host, port_of(ticket));
  if (auto plan = std::exchange(join_request.plan, std::nullopt)) {
    server_host->server().open(own_table, ticket.token, join_request.animal, *std::move(plan));
  }
  const net::Endpoint own = server_host->transport().own_endpoint();
  auto connection = std::make_unique<SocketTableConnection>(
      socket_users_, folders_, std::move(ticket), std::move(join_request), std::move(server_host),
      false);
  connection->on_resolved({own});
  return std::unique_ptr<app::TableConnection>(std::move(connection));
}

/// Gives a server the finished tables whose guests will call at that port.
void SocketNetwork::add_endings(ServerHost& server_host, int port) const {
  int table = own_table;
  for (const storage::Ticket& ticket : tickets()) {
    if (!holds_ending(ticket) || port_of(ticket) != port) continue;
    if (auto folder = storage::TableFolder::open(folder_of(folders_, ticket)))
      server_host.add_folder(++table, *std::move(folder));
  }
}

void SocketNetwork::serve_endings() {
  for (const storage::Ticket& ticket : tickets()) {
    if (!holds_ending(ticket) || !needs_serving(folders_, ticket)) continue;
    auto server_host = start_server(std::nullopt, ticket.address);
    if (!server_host) continue;
    add_endings(**server_host, port_of(ticket));
    if ((*server_host)->server().table_count() > 0)
      ending_hosts_.push_back(*std::move(server_host));
  }
}

std::unique_ptr<app::TableBrowser> SocketNetwork::browse_tables(
    const std::optional<net::Address>& address, const Seat& person) {
  const std::optional<net::Address> where = allowed_address(address);
  std::vector<storage::Ticket> seats = tickets();
  std::erase_if(
      seats, [](const storage::Ticket& ticket) { return ticket.member || !ticket.hosted.empty(); });
  SocketTableBrowser::Config config{folders_,         person,
                                    std::move(seats), memberships_of(person.profile()),
                                    flags_.club_pass, !where};
  auto browser = std::make_unique<SocketTableBrowser>(socket_users_, std::move(config));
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
