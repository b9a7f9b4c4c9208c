#include "socket_table_connection.hpp"

#include <ctime>
#include <utility>

#include "os/clock.hpp"

namespace slidestop::runtime {

SocketTableConnection::SocketTableConnection(Registry& socket_users,
                                             const storage::Folders& folders,
                                             storage::Ticket ticket, net::JoinRequest join_request,
                                             std::unique_ptr<ServerHost> server_host,
                                             bool may_search)
    : SocketUser(socket_users),
      folders_(folders),
      ticket_(std::move(ticket)),
      server_host_(std::move(server_host)),
      transport_(std::move(join_request), may_search) {
  update_ticket();
}

/// Keeps the ticket until a host refuses it: the host may have seated us in a reply that was lost.
/// Our own finished table is kept until every guest has fetched the ending.
bool SocketTableConnection::is_ticket_obsolete() {
  using net::Refusal;
  if (client().has_ended()) {
    const net::Presence& presence = client().presence();
    return !server_host_ || (presence.end_unseen & ~client().own_seats()).none();
  }
  if (client().state() != net::Client::State::refused)
    return server_host_ && has_left_ && ticket_.game_id == 0;
  const Refusal refusal = client().refusal();
  if (refusal == Refusal::closed || refusal == Refusal::removed) return true;
  if (server_host_) return refusal == Refusal::seat_not_found;
  return ticket_.game_id == 0 && (refusal == Refusal::full || refusal == Refusal::declined ||
                                  refusal == Refusal::wrong_code);
}

SocketTableConnection::~SocketTableConnection() {
  if (!saved_ || !is_ticket_obsolete()) return;
  if (server_host_) {
    os::PollSet unused;
    server_host_->server().close_table(own_table);
    server_host_->watch(unused);
  }
  storage::remove_ticket(folders_, ticket_);
}

void SocketTableConnection::discover_host() {
  transport_.connect_by_discovery(os::steady_milliseconds());
}

void SocketTableConnection::on_resolved(const std::vector<net::Endpoint>& endpoints) {
  transport_.connect(endpoints, os::steady_milliseconds());
}

void SocketTableConnection::set_suspended(bool is_suspended) {
  client().set_suspended(is_suspended);
  os::PollSet polls;
  watch(polls);
  // Our own server has to pass it on before it stops too.
  polls.wake_by(0);
  polls.sleep();
  if (server_host_) server_host_->advance(polls);
}

void SocketTableConnection::watch(os::PollSet& polls) {
  // Save the ticket before sending what takes a seat, so that a lost token never holds one.
  update_ticket();
  transport_.watch(polls);
  if (server_host_) server_host_->watch(polls);
}

bool SocketTableConnection::advance(const os::PollSet& polls) {
  if (server_host_) server_host_->advance(polls);
  const bool has_changed = transport_.advance(polls, os::steady_milliseconds());
  update_ticket();
  return has_changed;
}

net::Address SocketTableConnection::address() const {
  if (server_host_) return server_host_->transport().public_address();
  const net::Address connected = transport_.endpoint().address();
  return transport_.endpoint().is_loopback()
             ? transport_.client().info().address.value_or(connected)
             : connected;
}

void SocketTableConnection::leave() {
  if (std::exchange(has_left_, true)) return;
  client().leave();
  update_ticket();
}

void SocketTableConnection::update_ticket() {
  const bool is_seated = client().state() == net::Client::State::seated;
  if (is_seated) {
    ticket_.code = client().code();
    ticket_.game_id = client().game_id();
    ticket_.colors = client().own_colors();
    ticket_.has_ended = client().has_ended();
  }
  // A host's name is kept in place of its address, for as long as it leads there.
  if (is_seated && !server_host_ && (ticket_.address.empty() || transport_.was_discovered())) {
    ticket_.address = to_string(transport_.endpoint().address());
  }
  ticket_.is_inactive =
      has_left_ || (client().has_ended() && client().presence().end_unseen.none());
  if (!(server_host_ || client().may_have_seat()) || saved_ == ticket_) return;
  ticket_.used = std::time(nullptr);
  saved_ = ticket_;
  // Ignore a disk error and play on: the player is told when saving the game fails.
  static_cast<void>(storage::save_ticket(folders_, ticket_));
}

}  // namespace slidestop::runtime
