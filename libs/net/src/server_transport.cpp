#include "net/server_transport.hpp"

namespace slidestop::net {

Hosting::Hosting(Server& server, os::Descriptor listener)
    : server_(server),
      listener_(std::move(listener)),
      listening_at_(endpoint_of(listener_)),
      beacon_(listening_at_) {}

Address Hosting::public_address() const {
  const Address bound = listening_at_.address();
  return listening_at_.is_any() ? Address{interfaces().front().own, bound.port} : bound;
}

Endpoint Hosting::own_endpoint() const {
  if (!listening_at_.is_any()) return listening_at_;
  return *endpoint_of(Address{std::string(loopback_host), listening_at_.address().port});
}

void Hosting::watch(os::Watchlist& list, Milliseconds now) {
  send_letters();
  accepts_at_ <= now ? list.add(listener_.number()) : list.wake_by(accepts_at_);
  beacon_.watch(list);
  for (const auto& [visitor, connection] : connections_) connection.watch(list);
  list.wake_by(server_.next_wake());
}

void Hosting::advance(const os::Watchlist& list, Milliseconds now) {
  std::vector<Visitor> stirring;
  for (auto& [visitor, connection] : connections_) {
    if (connection.pump(list) || connection.has_ended()) stirring.push_back(visitor);
  }
  for (const Visitor visitor : stirring) {
    // Any line may be the last that the server will have from them.
    while (connections_.contains(visitor)) {
      const std::optional<std::string> line = connections_.at(visitor).next_line();
      if (!line) break;
      server_.hear(visitor, *line, now);
      send_letters();
    }
    if (!connections_.contains(visitor) || !connections_.at(visitor).has_ended()) continue;
    connections_.erase(visitor);
    server_.part_with(visitor, now);
  }
  if (list.is_ready(listener_.number())) accept_visitors(now);
  beacon_.answer(list);
  if (list.is_due(now)) server_.wake(now);
  send_letters();
}

/// Only a few come in at a time, so that a crowd at the door does not hold up the games.
void Hosting::accept_visitors(Milliseconds now) {
  constexpr int most_at_once = 16;
  for (int count = 0; count < most_at_once; ++count) {
    Endpoint peer;
    os::Descriptor socket = accept_from(listener_, peer);
    if (!socket) {
      // With no descriptor to spare, the listener stays ready and the loop would spin.
      if (errno == EMFILE || errno == ENFILE) accepts_at_ = now + 100;
      return;
    }
    connections_.emplace(++last_visitor_, std::move(socket));
    server_.meet(last_visitor_, peer.is_loopback() ? "" : peer.address().host, now);
  }
}

void Hosting::send_letters() {
  for (const Letter& letter : server_.take_letters()) {
    const auto found = connections_.find(letter.to);
    if (found == connections_.end()) continue;
    found->second.send(letter.lines);
    if (letter.is_last) connections_.erase(found);
  }
}

}  // namespace slidestop::net
