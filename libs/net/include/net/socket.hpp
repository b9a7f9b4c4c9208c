#pragma once

#include <sys/socket.h>

#include <optional>
#include <string>
#include <vector>

#include "net/invitation.hpp"
#include "os/descriptor.hpp"

// Sockets, none of which ever waits. With SLIDESTOP_NETWORK=loopback, these functions see to it
// that nothing goes to or comes from another machine.

namespace slidestop::net {

/// An address as the system has it.
struct Endpoint {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;

  sockaddr* raw() { return reinterpret_cast<sockaddr*>(&storage); }
  const sockaddr* raw() const { return reinterpret_cast<const sockaddr*>(&storage); }
  Address address() const;
  bool is_loopback() const;

  /// It stands for every address that this machine has.
  bool is_any() const;
};

bool is_loopback_only();

/// Nothing unless the host is a number, or `localhost`.
std::optional<Endpoint> endpoint_of(const Address& address);

/// It may wait for a name server. Empty if the name is unknown.
std::vector<Endpoint> look_up(const Address& address);

Result<os::Descriptor> listen_at(const Address& wanted);
Endpoint endpoint_of(const os::Descriptor& socket);

/// A closed descriptor if nobody is waiting, and errno says why.
os::Descriptor accept_from(const os::Descriptor& listener, Endpoint& peer);

/// The connection is made in the background. If it fails, reading from it does.
os::Descriptor connect_to(const Endpoint& endpoint);

/// For datagrams. Several programs may share its port.
os::Descriptor open_datagrams(const Endpoint& local);

/// The networks that this machine is on, with the likeliest first and loopback last.
struct Interface {
  std::string address;
  std::string broadcast;  ///< Empty if it has none.
};
std::vector<Interface> interfaces();

inline constexpr std::string_view loopback_host = "127.0.0.1";
inline constexpr std::string_view loopback_broadcast = "127.255.255.255";

}  // namespace slidestop::net
