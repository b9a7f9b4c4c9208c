#include "net/discovery.hpp"

#include <fmt/format.h>

#include <array>

#include "net/messages.hpp"

namespace slidestop::net {
namespace {

/// Longer than any reply, so that a host cannot be used for traffic amplification.
constexpr std::string_view probe_text = "slide-stop who is hosting?";
constexpr Milliseconds probe_interval = 700;

/// An empty endpoint, which no socket accepts, if the system does not know that kind of address.
Endpoint endpoint_at(std::string_view host, int port) {
  return endpoint_of(Address{std::string(host), port}).value_or(Endpoint{});
}

/// Nullopt if no datagram is waiting.
std::optional<std::string> receive(const os::Descriptor& socket, Endpoint& sender) {
  std::array<char, 64> block{};
  const auto count =
      recvfrom(socket.number(), block.data(), block.size(), 0, sender.raw(), &sender.size);
  if (count < 0) return std::nullopt;
  return std::string(block.data(), is_loopback_only() && !sender.is_loopback() ? 0 : count);
}

void send_to(const os::Descriptor& socket, const Endpoint& receiver, std::string_view text) {
  sendto(socket.number(), text.data(), text.size(), 0, receiver.raw(), receiver.size);
}

void read_replies(const os::Descriptor& socket, std::vector<Endpoint>& hosts) {
  constexpr int max_at_once = 32;
  for (int read = 0; read < max_at_once; ++read) {
    Endpoint host;
    const std::optional<std::string> answer = receive(socket, host);
    if (!answer) return;
    Fields fields(*answer);
    if (fields.word() != greeting_word || fields.word() != "here") continue;
    const int port = fields.number(1, UINT16_MAX);
    if (fields.is_valid()) hosts.push_back(endpoint_at(host.address().host, port));
  }
}

}  // namespace

DiscoveryResponder::DiscoveryResponder(const Endpoint& listening_at)
    : port_(listening_at.address().port) {
  const auto open_at = [](std::string_view host) {
    return open_datagrams(endpoint_at(host, default_port));
  };
  if (listening_at.is_loopback()) {
    sockets_[0] = open_at(loopback_broadcast);
    // macOS has no such address. There, a probe finds only one of the hosts on loopback.
    if (!sockets_[0]) sockets_[0] = open_at(loopback_host);
    return;
  }
  const bool is_ipv6 = listening_at.storage.ss_family == AF_INET6;
  if (!is_ipv6 || listening_at.is_any()) sockets_[0] = open_at(any_ipv4_host);
  if (is_ipv6) sockets_[1] = open_at(any_address().host);
}

void DiscoveryResponder::watch(os::PollSet& polls) const {
  for (const os::Descriptor& socket : sockets_) polls.add(socket.number());
}

void DiscoveryResponder::answer(const os::PollSet& polls) const {
  for (const os::Descriptor& socket : sockets_) {
    Endpoint sender;
    if (!polls.is_ready(socket.number()) || receive(socket, sender) != probe_text) continue;
    send_to(socket, sender, fmt::format("{} here {}", greeting_word, port_));
  }
}

DiscoveryProbe::DiscoveryProbe() {
  sockets_[0] = open_datagrams(endpoint_at(is_loopback_only() ? loopback_host : any_ipv4_host, 0));
  sockets_[1] = open_datagrams(endpoint_at(any_address().host, 0));
}

void DiscoveryProbe::watch(os::PollSet& polls) const {
  for (const os::Descriptor& socket : sockets_) polls.add(socket.number());
  polls.wake_by(next_probe_at_);
}

std::vector<Endpoint> DiscoveryProbe::advance(const os::PollSet& polls, Milliseconds now) {
  if (next_probe_at_ <= now) {
    next_probe_at_ = now + probe_interval;
    for (const Interface& each : interfaces()) {
      if (each.broadcast.empty()) continue;
      const Endpoint everyone = endpoint_at(each.broadcast, default_port);
      send_to(sockets_.at(everyone.storage.ss_family == AF_INET6 ? 1 : 0), everyone, probe_text);
    }
    send_to(sockets_[0], endpoint_at(loopback_host, default_port), probe_text);
  }
  std::vector<Endpoint> hosts;
  for (const os::Descriptor& socket : sockets_) {
    if (polls.is_ready(socket.number())) read_replies(socket, hosts);
  }
  return hosts;
}

}  // namespace slidestop::net
