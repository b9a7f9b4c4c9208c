#include "net/server_transport.hpp"

namespace slidestop::net {

ServerTransport::ServerTransport(Server& server, os::Descriptor listener)
    : server_(server),
      listener_(std::move(listener)),
      listening_at_(endpoint_of(listener_)),
      responder_(listening_at_) {}

Address ServerTransport::public_address() const {
  const Address bound = listening_at_.address();
  return listening_at_.is_any() ? Address{interfaces().front().address, bound.port} : bound;
}

Endpoint ServerTransport::own_endpoint() const {
  if (!listening_at_.is_any()) return listening_at_;
  return *endpoint_of(Address{std::string(loopback_host), listening_at_.address().port});
}

void ServerTransport::watch(os::PollSet& polls, Milliseconds now) {
  send_messages();
  accepts_at_ <= now ? polls.add(listener_.number()) : polls.wake_by(accepts_at_);
  responder_.watch(polls);
  for (const auto& [peer, connection] : connections_) connection.watch(polls);
  polls.wake_by(server_.next_wake());
}

void ServerTransport::advance(const os::PollSet& polls, Milliseconds now) {
  std::vector<ConnectionId> active;
  for (auto& [peer, connection] : connections_) {
    if (connection.pump(polls) || connection.has_ended()) active.push_back(peer);
  }
  for (const ConnectionId peer : active) {
    // Any line may make the server close this connection.
    while (connections_.contains(peer)) {
      const std::optional<std::string> line = connections_.at(peer).next_line();
      if (!line) break;
      server_.receive_line(peer, *line, now);
      send_messages();
    }
    if (!connections_.contains(peer) || !connections_.at(peer).has_ended()) continue;
    connections_.erase(peer);
    server_.on_disconnect(peer, now);
  }
  if (polls.is_ready(listener_.number())) accept_connections(now);
  responder_.answer(polls);
  if (polls.is_due(now)) server_.wake(now);
  send_messages();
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
    connections_.emplace(++last_id_, std::move(socket));
    server_.on_connect(last_id_, peer.is_loopback() ? "" : peer.address().host, now);
  }
}

void ServerTransport::send_messages() {
  for (const OutgoingMessage& message : server_.take_messages()) {
    const auto found = connections_.find(message.to);
    if (found == connections_.end()) continue;
    found->second.send(message.lines);
    if (message.is_last) connections_.erase(found);
  }
}

}  // namespace slidestop::net
