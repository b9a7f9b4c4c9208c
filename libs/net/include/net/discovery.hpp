#pragma once

#include <vector>

#include "net/protocol.hpp"
#include "net/socket.hpp"
#include "os/poll_set.hpp"

// Finding hosts on the local network. An answer gives away a port, and nothing more.

namespace slidestop::net {

/// Answers those who ask who is hosting.
class DiscoveryResponder {
 public:
  /// If the system has no socket for it, guests can still type the address.
  explicit DiscoveryResponder(const Endpoint& listening_at);

  void watch(os::PollSet& polls) const { polls.add(socket_.number()); }
  void answer(const os::PollSet& polls) const;

 private:
  os::Descriptor socket_;
  int port_;
};

/// Asks who is hosting, again and again, since any datagram may be lost.
class DiscoveryProbe {
 public:
  DiscoveryProbe();

  void watch(os::PollSet& polls) const;

  /// Returns the hosts that have just answered. One may answer many times.
  std::vector<Endpoint> advance(const os::PollSet& polls, Milliseconds now);

 private:
  os::Descriptor socket_;
  Milliseconds next_probe_at_ = 0;
};

}  // namespace slidestop::net
