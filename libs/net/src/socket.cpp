#include "net/socket.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "os/portable.hpp"

namespace slidestop::net {
namespace {

bool set_option(const os::Descriptor& socket, int level, int option, int value = 1) {
  return setsockopt(socket.number(), level, option, &value, sizeof value) == 0;
}

os::Descriptor wrap_socket(int number) {
  os::Descriptor socket(number);
  if (!socket) return socket;
  socket.set_nonblocking();
  fcntl(number, F_SETFD, FD_CLOEXEC);
  return socket;
}

/// Moves are small, so disable Nagle's algorithm. Keepalive detects a laptop that went to sleep.
void set_tcp_options(const os::Descriptor& socket) {
  set_option(socket, IPPROTO_TCP, TCP_NODELAY);
  os::enable_keepalive(socket.number());
}

std::vector<Endpoint> resolve(const Address& address, int flags) {
  const std::string host(address.host == "localhost" ? loopback_host : address.host);
  addrinfo wanted{};
  wanted.ai_flags = flags | AI_NUMERICSERV;
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), fmt::to_string(address.port).c_str(), &wanted, &found) != 0)
    return {};
  std::vector<Endpoint> endpoints;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    Endpoint& endpoint = endpoints.emplace_back(Endpoint{.size = each->ai_addrlen});
    std::memcpy(endpoint.raw(), each->ai_addr, each->ai_addrlen);
  }
  freeaddrinfo(found);
  return endpoints;
}

Address numeric_address(const sockaddr* address, socklen_t size) {
  std::array<char, 128> host{};
  std::array<char, 8> port{};
  getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
              NI_NUMERICHOST | NI_NUMERICSERV);
  std::string_view text = host.data();
  // An IPv6 socket shows an IPv4 peer as ::ffff:192.168.1.5.
  constexpr std::string_view mapped_prefix = "::ffff:";
  if (text.starts_with(mapped_prefix) && text.find('.') != std::string_view::npos)
    text.remove_prefix(mapped_prefix.size());
  return {std::string(text), parse_number(port.data()).value_or(0)};
}

Interface ipv4_interface(const ifaddrs& entry) {
  // An address may have been set up with no broadcast address, but its mask always gives one.
  sockaddr_in broadcast{};
  sockaddr_in mask{};
  std::memcpy(&broadcast, entry.ifa_addr, sizeof broadcast);
  std::memcpy(&mask, entry.ifa_netmask, sizeof mask);
  broadcast.sin_addr.s_addr |= ~mask.sin_addr.s_addr;
  Interface found{entry.ifa_name, numeric_address(entry.ifa_addr, sizeof broadcast).host};
  if ((entry.ifa_flags & IFF_BROADCAST) != 0)
    found.broadcast =
        numeric_address(reinterpret_cast<sockaddr*>(&broadcast), sizeof broadcast).host;
  return found;
}

Interface ipv6_interface(const ifaddrs& entry) {
  Interface found{entry.ifa_name, numeric_address(entry.ifa_addr, sizeof(sockaddr_in6)).host};
  // Every interface has one link-local address, so each network is probed once.
  const bool is_link_local = found.address.starts_with("fe80:");
  if (is_link_local && (entry.ifa_flags & IFF_BROADCAST) != 0)
    found.broadcast = fmt::format("ff02::1%{}", found.name);
  return found;
}

/// Whether it is a network for this machine's own containers or virtual machines.
bool is_virtual_network(std::string_view name) {
  constexpr std::array<std::string_view, 10> prefixes{
      "docker", "br-", "virbr", "lxcbr", "lxdbr", "podman", "cni", "vboxnet", "vmnet", "bridge1"};
  return std::ranges::any_of(prefixes,
                             [name](std::string_view prefix) { return name.starts_with(prefix); });
}

bool is_forbidden(const Endpoint& endpoint) {
  return is_loopback_only() && !endpoint.is_loopback();
}

}  // namespace

Address Endpoint::address() const { return numeric_address(raw(), size); }

bool Endpoint::is_loopback() const {
  const std::string host = address().host;
  return host.starts_with("127.") || host == "::1";
}

bool Endpoint::is_any() const { return address().host == "0.0.0.0" || address().host == "::"; }

bool is_loopback_only() {
  return lower_case(trim(environment_variable("SLIDESTOP_NETWORK"))) == "loopback";
}

std::optional<Endpoint> endpoint_of(const Address& address) {
  const std::vector<Endpoint> found = resolve(address, AI_NUMERICHOST);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Endpoint> look_up(const Address& address) {
  // A DNS query would be network traffic too.
  return resolve(address, is_loopback_only() ? AI_NUMERICHOST : 0);
}

Result<os::Descriptor> listen_at(const Address& wanted) {
  const auto listen_error = [&](const Phrase& cause) {
    return failure(ErrorKind::unavailable,
                   phrase("cannot listen at {address}: {cause}",
                          {{"address", to_string(wanted)}, {"cause", cause}}));
  };
  std::optional<Endpoint> local = endpoint_of(wanted);
  if (!local) return listen_error(phrase("give the address as numbers"));
  if (is_loopback_only() && local->is_any()) {
    local = endpoint_of(Address{std::string(loopback_host), wanted.port});
  }
  if (is_forbidden(*local)) return listen_error(phrase("SLIDESTOP_NETWORK allows only loopback"));
  os::Descriptor listener = wrap_socket(socket(local->storage.ss_family, SOCK_STREAM, 0));
  if (local->storage.ss_family == AF_INET6 && local->is_any() &&
      !(listener && set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0))) {
    // The system has no IPv6, or as on OpenBSD no socket for both.
    return listen_at({std::string(any_ipv4_host), wanted.port});
  }
  // A host that was killed must get its port back at once.
  if (listener) set_option(listener, SOL_SOCKET, SO_REUSEADDR);
  if (!listener || bind(listener.number(), local->raw(), local->size) != 0 ||
      listen(listener.number(), SOMAXCONN) != 0) {
    return listen_error(os::describe_errno());
  }
  return listener;
}

Endpoint endpoint_of(const os::Descriptor& socket) {
  Endpoint local;
  getsockname(socket.number(), local.raw(), &local.size);
  return local;
}

os::Descriptor accept_from(const os::Descriptor& listener, Endpoint& peer) {
  os::Descriptor accepted = wrap_socket(accept(listener.number(), peer.raw(), &peer.size));
  if (!accepted || is_forbidden(peer)) return os::Descriptor();
  set_tcp_options(accepted);
  return accepted;
}

os::Descriptor connect_to(const Endpoint& endpoint) {
  if (is_forbidden(endpoint)) return os::Descriptor();
  os::Descriptor connection = wrap_socket(socket(endpoint.storage.ss_family, SOCK_STREAM, 0));
  if (!connection) return connection;
  set_tcp_options(connection);
  const bool has_started =
      connect(connection.number(), endpoint.raw(), endpoint.size) == 0 || errno == EINPROGRESS;
  return has_started ? std::move(connection) : os::Descriptor();
}

os::Descriptor open_datagrams(const Endpoint& local) {
  if (is_forbidden(local)) return os::Descriptor();
  os::Descriptor opened = wrap_socket(socket(local.storage.ss_family, SOCK_DGRAM, 0));
  if (local.storage.ss_family == AF_INET6) set_option(opened, IPPROTO_IPV6, IPV6_V6ONLY);
  if (local.address().port != 0) {
    set_option(opened, SOL_SOCKET, SO_REUSEADDR);
    set_option(opened, SOL_SOCKET, SO_REUSEPORT);
  }
  set_option(opened, SOL_SOCKET, SO_BROADCAST);
  return bind(opened.number(), local.raw(), local.size) == 0 ? std::move(opened) : os::Descriptor();
}

std::vector<Interface> interfaces() {
  std::vector<Interface> found;
  ifaddrs* all = nullptr;
  if (!is_loopback_only() && getifaddrs(&all) == 0) {
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
      const int family = each->ifa_addr == nullptr ? AF_UNSPEC : each->ifa_addr->sa_family;
      if (family != AF_INET && family != AF_INET6) continue;
      if ((each->ifa_flags & IFF_UP) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
      found.push_back(family == AF_INET ? ipv4_interface(*each) : ipv6_interface(*each));
      found.back().is_shared =
          (each->ifa_flags & IFF_BROADCAST) != 0 && (each->ifa_flags & IFF_RUNNING) != 0;
    }
    freeifaddrs(all);
  }
  found.push_back({"", std::string(loopback_host), std::string(loopback_broadcast)});
  return found;
}

std::string likeliest_address(const std::vector<Interface>& all, bool allows_ipv6) {
  const auto drawbacks = [allows_ipv6](const Interface& each) {
    const bool is_ipv6 = each.address.find(':') != std::string::npos;
    // A link-local address means nothing without the name of the guest's own interface.
    const bool is_useless = is_ipv6 && (!allows_ipv6 || each.address.starts_with("fe80:"));
    return std::array{
        is_useless,      each.address == loopback_host,        is_virtual_network(each.name),
        !each.is_shared, each.address.starts_with("169.254."), is_ipv6};
  };
  return std::ranges::min_element(all, {}, drawbacks)->address;
}

}  // namespace slidestop::net
