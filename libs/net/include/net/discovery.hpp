#pragma once

#include <array>
#include <vector>

#include "net/protocol.hpp"
#include "net/socket.hpp"
#include "os/poll_set.hpp"

// Finding hosts on the local network by UDP broadcast, or with IPv6 by multicast. A reply reveals
// only a port.

namespace slidestop::net {

/// Replies to discovery probes.
class DiscoveryResponder {
 public:
  /// Failing to open the socket is not an error: guests can still type the address.
  explicit DiscoveryResponder(const Endpoint& listening_at);

  void watch(os::PollSet& polls) const;
  void answer(const os::PollSet& polls) const;

 private:
  std::array<os::Descriptor, 2> sockets_;  ///< For IPv4 and IPv6.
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
  std::array<os::Descriptor, 2> sockets_;  ///< For IPv4 and IPv6.
  Milliseconds next_probe_at_ = 0;
};

}  // namespace slidestop::net
