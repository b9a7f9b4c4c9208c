#pragma once

#include <map>

#include "net/connection.hpp"
#include "net/discovery.hpp"
#include "net/server.hpp"
#include "os/ready_set.hpp"

namespace slidestop::net {

/// Runs a Server over sockets.
class ServerTransport {
 public:
  ServerTransport(Server& server, os::Descriptor listener);

  /// An address that a guest can connect to, so never the wildcard.
  Address public_address() const;

  Address listening_at() const { return listening_at_.address(); }

  /// The endpoint for a client on this machine.
  Endpoint own_endpoint() const;

  /// Sends the server's pending messages, and adds what to wait for to `polls`.
  void watch(os::PollSet& polls, Milliseconds now);
  void advance(const os::PollSet& polls, Milliseconds now);

 private:
  void accept_connections(Milliseconds now);
  void read_from(ConnectionId peer, Milliseconds now);
  void send_messages(Milliseconds now);
  void close(ConnectionId peer, Milliseconds now);

  Server& server_;
  os::Descriptor listener_;
  Endpoint listening_at_;
  DiscoveryResponder responder_;
  std::map<ConnectionId, Connection> connections_;
  os::ReadySet ready_;
  ConnectionId last_id_ = 0;
  Milliseconds accepts_at_ = 0;
};

}  // namespace slidestop::net
