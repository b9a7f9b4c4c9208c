#pragma once

#include <sys/socket.h>

#include <optional>
#include <string>
#include <vector>

#include "net/invitation.hpp"
#include "os/descriptor.hpp"

// Non-blocking sockets. With SLIDESTOP_NETWORK=loopback, these functions allow no traffic to or
// from another machine.

namespace slidestop::net {

/// A resolved socket address.
struct Endpoint {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;

  sockaddr* raw() { return reinterpret_cast<sockaddr*>(&storage); }
  const sockaddr* raw() const { return reinterpret_cast<const sockaddr*>(&storage); }
  Address address() const;
  bool is_loopback() const;

  /// Whether this is the wildcard address, 0.0.0.0 or ::.
  bool is_any() const;
};

bool is_loopback_only();

/// Nullopt unless the host is a numeric address or `localhost`.
std::optional<Endpoint> endpoint_of(const Address& address);

/// May block on DNS. Empty if the name is unknown.
std::vector<Endpoint> look_up(const Address& address);

Result<os::Descriptor> listen_at(const Address& wanted);
Endpoint endpoint_of(const os::Descriptor& socket);

/// Returns a closed descriptor if no connection is pending; errno has the cause.
os::Descriptor accept_from(const os::Descriptor& listener, Endpoint& peer);

/// A non-blocking connect. A failure shows up on a later read.
os::Descriptor connect_to(const Endpoint& endpoint);

/// Opens a UDP socket. Several processes may share its port.
os::Descriptor open_datagrams(const Endpoint& local);

/// One of this machine's addresses.
struct Interface {
  std::string name{};
  std::string address{};
  std::string broadcast{};  ///< Reaches every machine on its network. Empty if there is none.
  bool is_shared = false;   ///< It is a live local network, and not a tunnel.
};

/// Loopback comes last.
std::vector<Interface> interfaces();

/// The address at which a guest is most likely to reach this machine.
std::string likeliest_address(const std::vector<Interface>& all, bool allows_ipv6);

inline constexpr std::string_view any_ipv4_host = "0.0.0.0";
inline constexpr std::string_view loopback_host = "127.0.0.1";
inline constexpr std::string_view loopback_broadcast = "127.255.255.255";

}  // namespace slidestop::net
