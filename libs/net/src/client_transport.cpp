#include "net/client_transport.hpp"

#include <algorithm>

namespace slidestop::net {
namespace {

using State = Client::State;

constexpr Milliseconds greeting_timeout = 8000;
constexpr Milliseconds discovery_timeout = 3000;
constexpr Milliseconds max_retry_delay = 1500;
constexpr std::size_t max_candidates = 32;

}  // namespace

ClientTransport::~ClientTransport() {
  if (connection_) connection_->send(client_.take_lines());
}

void ClientTransport::connect(const std::vector<Endpoint>& endpoints) {
  add_candidates(endpoints);
  connect_at_ = 0;
  if (endpoints.empty()) failure_ = Refusal::unknown_name;
  if (is_loopback_only() && std::ranges::none_of(endpoints, &Endpoint::is_loopback)) {
    failure_ = Refusal::not_loopback;
  }
}

void ClientTransport::connect_by_discovery(Milliseconds now) {
  probe_.emplace();
  connect_at_ = discovery_deadline_ = now + discovery_timeout;
  failure_ = Refusal::none_discovered;
}

void ClientTransport::add_candidates(const std::vector<Endpoint>& endpoints) {
  for (const Endpoint& endpoint : endpoints) {
    const auto is_same = [&](const Endpoint& known) {
      return to_string(known.address()) == to_string(endpoint.address());
    };
    if (candidates_.size() == max_candidates || std::ranges::any_of(candidates_, is_same)) continue;
    candidates_.push_back(endpoint);
    connect_at_ = 0;
  }
}

void ClientTransport::watch(os::PollSet& polls) {
  if (client_.state() == State::refused) return connection_.reset();
  if (probe_) probe_->watch(polls);
  if (!connection_) return polls.wake_by(connect_at_);
  connection_->send(client_.take_lines());
  connection_->watch(polls);
  polls.wake_by(client_.is_greeted() ? client_.next_tick() : greeting_deadline_);
}

bool ClientTransport::advance(const os::PollSet& polls, Milliseconds now) {
  const State before = client_.state();
  if (before == State::refused) return false;
  const bool has_ticked = client_.next_tick() <= now;
  client_.set_time(now);
  if (probe_) add_candidates(probe_->advance(polls, now));
  const bool has_received = connection_ && read_lines(polls, now);
  if (discovery_deadline_ <= now || client_.state() == State::seated) probe_.reset();
  if (!connection_ && connect_at_ <= now) connect_next(now);
  return has_received || has_ticked || client_.state() != before;
}

bool ClientTransport::read_lines(const os::PollSet& polls, Milliseconds now) {
  connection_->pump(polls);
  bool has_received = false;
  for (; const auto line = connection_->next_line(); has_received = true) {
    const State before = client_.state();
    client_.receive_line(*line);
    const bool is_refused = client_.state() == State::refused;
    // A busy host may have capacity soon, and it keeps our seat meanwhile.
    const bool may_wait = before == State::seated || before == State::reconnecting;
    if (is_refused && may_wait && client_.refusal() == Refusal::busy)
      client_.retry(State::reconnecting);
    // Only one of the discovered hosts knows the code, so try the next.
    if (is_refused && before == State::connecting && discovery_deadline_ != never &&
        client_.refusal() != Refusal::full) {
      failure_ = client_.refusal();
      client_.retry(State::connecting);
    }
    if (!is_refused) continue;
    disconnect(now);
    return true;
  }
  if (connection_->has_ended() || (!client_.is_greeted() && greeting_deadline_ <= now))
    disconnect(now);
  return has_received;
}

void ClientTransport::disconnect(Milliseconds now) {
  retry_delay_ = client_.state() == State::seated
                     ? 100
                     : std::clamp<Milliseconds>(2 * retry_delay_, 200, max_retry_delay);
  // After the game has ended, assume that a host that does not reply has quit.
  if (client_.has_ended() && client_.state() == State::reconnecting)
    client_.give_up(Refusal::closed);
  connection_.reset();
  client_.disconnect();
  connect_at_ = client_.state() == State::refused ? never : now;
  if (client_.state() == State::reconnecting) connect_at_ += retry_delay_;
}

void ClientTransport::connect_next(Milliseconds now) {
  if (client_.state() != State::reconnecting) {
    connect_at_ = discovery_deadline_;
    if (tried_ == candidates_.size()) return probe_ ? void() : client_.give_up(failure_);
    endpoint_ = candidates_[tried_++];
  }
  connection_.emplace(connect_to(endpoint_));
  greeting_deadline_ = now + greeting_timeout;
  client_.connect();
}

}  // namespace slidestop::net
