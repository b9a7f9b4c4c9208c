#include "net/discovery.hpp"

#include <fmt/format.h>

#include <array>

#include "net/messages.hpp"

namespace slidestop::net {
namespace {

/// Longer than any reply, so that a host cannot be used for traffic amplification.
constexpr std::string_view probe_text = "slide-stop who is hosting?";
constexpr Milliseconds probe_interval = 700;

Endpoint endpoint_at(std::string_view host, int port) {
  return *endpoint_of(Address{std::string(host), port});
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

}  // namespace

DiscoveryResponder::DiscoveryResponder(const Endpoint& listening_at)
    : socket_(open_datagrams(endpoint_at(
          listening_at.is_loopback() ? loopback_broadcast : any_address().host, default_port))),
      port_(listening_at.address().port) {}

void DiscoveryResponder::answer(const os::PollSet& polls) const {
  Endpoint sender;
  if (!polls.is_ready(socket_.number()) || receive(socket_, sender) != probe_text) return;
  send_to(socket_, sender, fmt::format("{} here {}", greeting_word, port_));
}

DiscoveryProbe::DiscoveryProbe()
    : socket_(
          open_datagrams(endpoint_at(is_loopback_only() ? loopback_host : any_address().host, 0))) {
}

void DiscoveryProbe::watch(os::PollSet& polls) const {
  polls.add(socket_.number());
  polls.wake_by(next_probe_at_);
}

std::vector<Endpoint> DiscoveryProbe::advance(const os::PollSet& polls, Milliseconds now) {
  if (next_probe_at_ <= now) {
    next_probe_at_ = now + probe_interval;
    for (const Interface& each : interfaces()) {
      if (!each.broadcast.empty())
        send_to(socket_, endpoint_at(each.broadcast, default_port), probe_text);
    }
  }
  constexpr std::size_t max_at_once = 32;
  std::vector<Endpoint> hosts;
  for (std::size_t read = 0; read < max_at_once && polls.is_ready(socket_.number()); ++read) {
    Endpoint host;
    const std::optional<std::string> answer = receive(socket_, host);
    if (!answer) break;
    Fields fields(*answer);
    if (fields.word() != greeting_word || fields.word() != "here") continue;
    const int port = fields.number(1, UINT16_MAX);
    if (fields.is_valid()) hosts.push_back(endpoint_at(host.address().host, port));
  }
  return hosts;
}

}  // namespace slidestop::net
