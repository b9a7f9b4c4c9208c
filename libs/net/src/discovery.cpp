#include "net/discovery.hpp"

#include <fmt/format.h>

#include <array>

#include "net/messages.hpp"

namespace slidestop::net {
namespace {

/// It is longer than any answer, so that nobody can use a host to multiply their traffic.
constexpr std::string_view who_is_hosting = "slide-stop who is hosting?";
constexpr Milliseconds time_between_asking = 700;

Endpoint at(std::string_view host, int port) {
  return *endpoint_of(Address{std::string(host), port});
}

/// Nothing if no datagram is waiting.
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
    : socket_(open_datagrams(
          at(listening_at.is_loopback() ? loopback_broadcast : everywhere().host, usual_port))),
      port_(listening_at.address().port) {}

void DiscoveryResponder::answer(const os::PollSet& polls) const {
  Endpoint asker;
  if (!polls.is_ready(socket_.number()) || receive(socket_, asker) != who_is_hosting) return;
  send_to(socket_, asker, fmt::format("{} here {}", greeting_word, port_));
}

DiscoveryProbe::DiscoveryProbe()
    : socket_(open_datagrams(at(is_loopback_only() ? loopback_host : everywhere().host, 0))) {}

void DiscoveryProbe::watch(os::PollSet& polls) const {
  polls.add(socket_.number());
  polls.wake_by(asks_at_);
}

std::vector<Endpoint> DiscoveryProbe::advance(const os::PollSet& polls, Milliseconds now) {
  if (asks_at_ <= now) {
    asks_at_ = now + time_between_asking;
    for (const Interface& each : interfaces()) {
      if (!each.broadcast.empty()) send_to(socket_, at(each.broadcast, usual_port), who_is_hosting);
    }
  }
  constexpr std::size_t most_at_once = 32;
  std::vector<Endpoint> hosts;
  for (std::size_t read = 0; read < most_at_once && polls.is_ready(socket_.number()); ++read) {
    Endpoint host;
    const std::optional<std::string> answer = receive(socket_, host);
    if (!answer) break;
    Fields fields(*answer);
    if (fields.word() != greeting_word || fields.word() != "here") continue;
    const int port = fields.number(1, UINT16_MAX);
    if (fields.is_sound()) hosts.push_back(at(host.address().host, port));
  }
  return hosts;
}

}  // namespace slidestop::net
