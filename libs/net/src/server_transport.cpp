#include "net/server_transport.hpp"

namespace slidestop::net {

ServerTransport::ServerTransport(Server& server, os::Descriptor listener)
    : server_(server),
      listener_(std::move(listener)),
      listening_at_(endpoint_of(listener_)),
      responder_(listening_at_) {}

Address ServerTransport::public_address() const {
  Address bound = listening_at_.address();
  if (!listening_at_.is_any()) return bound;
  const bool has_ipv6 = listening_at_.storage.ss_family == AF_INET6;
  return {likeliest_address(interfaces(), has_ipv6), bound.port};
}

Endpoint ServerTransport::own_endpoint() const {
  if (!listening_at_.is_any()) return listening_at_;
  return *endpoint_of(Address{std::string(loopback_host), listening_at_.address().port});
}

void ServerTransport::watch(os::PollSet& polls, Milliseconds now) {
  send_messages(now);
  accepts_at_ <= now ? polls.add(listener_.number()) : polls.wake_by(accepts_at_);
  responder_.watch(polls);
  ready_.watch(polls);
  polls.wake_by(server_.next_wake());
}

void ServerTransport::advance(const os::PollSet& polls, Milliseconds now) {
  for (const ConnectionId peer : ready_.ready(polls)) read_from(peer, now);
  if (polls.is_ready(listener_.number())) accept_connections(now);
  responder_.answer(polls);
  if (server_.next_wake() <= now) server_.wake(now);
  send_messages(now);
}

void ServerTransport::read_from(ConnectionId peer, Milliseconds now) {
  const auto found = connections_.find(peer);
  if (found == connections_.end()) return;
  Connection& connection = found->second;
  connection.pump();
  // The server ignores what comes after a line that it has refused.
  while (const auto line = connection.next_line()) server_.receive_line(peer, *line, now);
  ready_.set(connection.descriptor(), peer, connection.has_unsent());
  const bool has_ended = connection.has_ended();
  send_messages(now);
  if (has_ended) close(peer, now);
}

void ServerTransport::close(ConnectionId peer, Milliseconds now) {
  const auto found = connections_.find(peer);
  if (found == connections_.end()) return;
  ready_.remove(found->second.descriptor());
  connections_.erase(found);
  server_.on_disconnect(peer, now);
}

/// Accepts only a few at a time, so that a flood of connections does not stall the games.
void ServerTransport::accept_connections(Milliseconds now) {
  constexpr int max_at_once = 16;
  for (int count = 0; count < max_at_once; ++count) {
    Endpoint peer;
    os::Descriptor socket = accept_from(listener_, peer);
    if (!socket) {
      // With no descriptor to spare, the listener stays ready and the loop would spin.
      if (errno == EMFILE || errno == ENFILE) accepts_at_ = now + 100;
      return;
    }
    ready_.set(socket.number(), ++last_id_, false);
    connections_.emplace(last_id_, std::move(socket));
    server_.on_connect(last_id_, peer.is_loopback() ? "" : peer.address().host, now);
  }
}

void ServerTransport::send_messages(Milliseconds now) {
  std::map<ConnectionId, bool> is_last_for;
  for (const OutgoingMessage& message : server_.take_messages()) {
    const auto found = connections_.find(message.to);
    if (found == connections_.end() || is_last_for[message.to]) continue;
    found->second.queue(message.lines);
    is_last_for[message.to] = message.is_last;
  }
  bool has_closed = false;
  for (const auto& [peer, is_last] : is_last_for) {
    Connection& connection = connections_.at(peer);
    connection.send("");
    ready_.set(connection.descriptor(), peer, connection.has_unsent());
    if (!is_last && !connection.has_ended()) continue;
    close(peer, now);
    has_closed = true;
  }
  // The others at the table are told who has gone.
  if (has_closed) send_messages(now);
}

}  // namespace slidestop::net
