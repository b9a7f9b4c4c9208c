#include "socket_table_connection.hpp"

#include "os/clock.hpp"

namespace slidestop::runtime {

SocketTableConnection::SocketTableConnection(Registry& socket_users,
                                             const storage::Folders& folders,
                                             storage::Ticket ticket, net::JoinRequest join_request,
                                             std::unique_ptr<ServerHost> server_host)
    : SocketUser(socket_users),
      folders_(folders),
      ticket_(std::move(ticket)),
      is_reconnect_(ticket_.game_id != 0),
      server_host_(std::move(server_host)),
      transport_(std::move(join_request)) {
  // Save the token before any host sees it, so that a lost token never holds a seat.
  update_ticket();
}

/// Before the game begins, keep the ticket until a remote host refuses it: the host may have seated
/// us in a reply that was lost.
bool SocketTableConnection::is_ticket_obsolete() {
  const bool has_stopped_connecting = has_left_ || client().state() == net::Client::State::refused;
  const net::Refusal refusal = client().refusal();
  if (client().has_ended() || (has_stopped_connecting && refusal == net::Refusal::closed))
    return true;
  return has_stopped_connecting && ticket_.game_id == 0 &&
         (server_host_ || refusal == net::Refusal::full || refusal == net::Refusal::declined);
}

SocketTableConnection::~SocketTableConnection() {
  if (ticket_.token.empty() || !is_ticket_obsolete()) return;
  if (server_host_) {
    os::PollSet unused;
    server_host_->server().close_tables();
    server_host_->watch(unused);
  }
  storage::remove_ticket(folders_, ticket_);
}

void SocketTableConnection::discover_host() {
  transport_.connect_by_discovery(os::steady_milliseconds());
}

void SocketTableConnection::watch(os::PollSet& polls) {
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
  return server_host_ ? server_host_->transport().public_address()
                      : transport_.endpoint().address();
}

void SocketTableConnection::leave() {
  if (std::exchange(has_left_, true)) return;
  client().leave();
  update_ticket();
}

void SocketTableConnection::update_ticket() {
  if (client().state() == net::Client::State::seated) {
    ticket_.code = client().code();
    ticket_.game_id = client().game_id();
    if (ticket_.address.empty()) ticket_.address = to_string(address());
  }
  ticket_.is_inactive =
      has_left_ || (client().has_ended() && client().presence().end_unseen.none());
  if (ticket_.token.empty() || saved_ == ticket_) return;
  saved_ = ticket_;
  // Ignore a disk error and play on: the player is told when saving the game fails.
  static_cast<void>(storage::save_ticket(folders_, ticket_));
}

}  // namespace slidestop::runtime
