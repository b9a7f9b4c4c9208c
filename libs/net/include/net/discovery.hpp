#pragma once

#include <vector>

#include "net/protocol.hpp"
#include "net/socket.hpp"
#include "os/poll_set.hpp"

// Finding hosts on the local network by UDP broadcast. A reply reveals only a port.

namespace slidestop::net {

/// Replies to discovery probes.
class DiscoveryResponder {
 public:
  /// Failing to open the socket is not an error: guests can still type the address.
  explicit DiscoveryResponder(const Endpoint& listening_at);

  void watch(os::PollSet& polls) const { polls.add(socket_.number()); }
  void answer(const os::PollSet& polls) const;

 private:
  os::Descriptor socket_;
  int port_;
};

/// Broadcasts a probe repeatedly, since any datagram may be lost.
class DiscoveryProbe {
 public:
  DiscoveryProbe();

  void watch(os::PollSet& polls) const;

  /// Returns the hosts that have just replied. A host may reply many times.
  std::vector<Endpoint> advance(const os::PollSet& polls, Milliseconds now);

 private:
  os::Descriptor socket_;
  Milliseconds next_probe_at_ = 0;
};

}  // namespace slidestop::net
