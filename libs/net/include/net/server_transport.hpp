#pragma once

#include <map>

#include "net/connection.hpp"
#include "net/discovery.hpp"
#include "net/server.hpp"

namespace slidestop::net {

/// Runs a Server over sockets.
class ServerTransport {
 public:
  ServerTransport(Server& server, os::Descriptor listener);

  /// An address that a guest can connect to, so never 0.0.0.0.
  Address public_address() const;

  /// The endpoint for a client on this machine.
  Endpoint own_endpoint() const;

  /// Sends the server's pending messages, and adds what to wait for to `polls`.
  void watch(os::PollSet& polls, Milliseconds now);
  void advance(const os::PollSet& polls, Milliseconds now);

 private:
  void accept_connections(Milliseconds now);
  void send_messages();

  Server& server_;
  os::Descriptor listener_;
  Endpoint listening_at_;
  DiscoveryResponder responder_;
  std::map<ConnectionId, Connection> connections_;
  ConnectionId last_id_ = 0;
  Milliseconds accepts_at_ = 0;
};

}  // namespace slidestop::net
