#include "net/client_transport.hpp"

#include <algorithm>

namespace slidestop::net {
namespace {

using State = Client::State;

constexpr Milliseconds patience_with_host = 8000;
constexpr Milliseconds patience_with_search = 3000;
constexpr Milliseconds longest_pause = 1500;
constexpr std::size_t most_candidates = 32;

}  // namespace

ClientTransport::~ClientTransport() {
  if (connection_) connection_->send(client_.take_lines());
}

void ClientTransport::call(const std::vector<Endpoint>& endpoints) {
  note(endpoints);
  dials_at_ = 0;
  if (endpoints.empty()) failure_ = Refusal::unknown_name;
  if (is_loopback_only() && std::ranges::none_of(endpoints, &Endpoint::is_loopback)) {
    failure_ = Refusal::not_loopback;
  }
}

void ClientTransport::call_whoever_is_near(Milliseconds now) {
  probe_.emplace();
  dials_at_ = probes_until_ = now + patience_with_search;
  failure_ = Refusal::nobody_near;
}

void ClientTransport::note(const std::vector<Endpoint>& endpoints) {
  for (const Endpoint& endpoint : endpoints) {
    const auto is_it = [&](const Endpoint& known) {
      return to_string(known.address()) == to_string(endpoint.address());
    };
    if (candidates_.size() == most_candidates || std::ranges::any_of(candidates_, is_it)) continue;
    candidates_.push_back(endpoint);
    dials_at_ = 0;
  }
}

void ClientTransport::watch(os::PollSet& polls) {
  if (client_.state() == State::refused) return connection_.reset();
  if (probe_) probe_->watch(polls);
  if (!connection_) return polls.wake_by(dials_at_);
  connection_->send(client_.take_lines());
  connection_->watch(polls);
  polls.wake_by(client_.is_greeted() ? client_.next_tick() : hangs_up_at_);
}

bool ClientTransport::advance(const os::PollSet& polls, Milliseconds now) {
  const State before = client_.state();
  if (before == State::refused) return false;
  const bool has_ticked = client_.next_tick() <= now;
  client_.set_time(now);
  if (probe_) note(probe_->advance(polls, now));
  const bool has_heard = connection_ && listen(polls, now);
  if (probes_until_ <= now || client_.state() == State::seated) probe_.reset();
  if (!connection_ && dials_at_ <= now) dial_next(now);
  return has_heard || has_ticked || client_.state() != before;
}

bool ClientTransport::listen(const os::PollSet& polls, Milliseconds now) {
  connection_->pump(polls);
  bool has_heard = false;
  for (; const auto line = connection_->next_line(); has_heard = true) {
    const State before = client_.state();
    client_.hear(*line);
    const bool is_refused = client_.state() == State::refused;
    // A host that is busy now may have room soon, and the seat is kept for us.
    const bool may_wait = before == State::seated || before == State::cut_off;
    if (is_refused && may_wait && client_.refusal() == Refusal::busy)
      client_.try_again(State::cut_off);
    // Of the hosts that are near, only one has the code.
    if (is_refused && before == State::calling && probes_until_ != never &&
        client_.refusal() != Refusal::full) {
      failure_ = client_.refusal();
      client_.try_again(State::calling);
    }
    if (!is_refused) continue;
    hang_up(now);
    return true;
  }
  if (connection_->has_ended() || (!client_.is_greeted() && hangs_up_at_ <= now)) hang_up(now);
  return has_heard;
}

void ClientTransport::hang_up(Milliseconds now) {
  pause_ = client_.state() == State::seated
               ? 100
               : std::clamp<Milliseconds>(2 * pause_, 200, longest_pause);
  // Once the game is over, a host who does not answer has simply gone.
  if (client_.has_ended() && client_.state() == State::cut_off) client_.give_up(Refusal::closed);
  connection_.reset();
  client_.disconnect();
  dials_at_ = client_.state() == State::refused ? never : now;
  if (client_.state() == State::cut_off) dials_at_ += pause_;
}

void ClientTransport::dial_next(Milliseconds now) {
  if (client_.state() != State::cut_off) {
    dials_at_ = probes_until_;
    if (tried_ == candidates_.size()) return probe_ ? void() : client_.give_up(failure_);
    endpoint_ = candidates_[tried_++];
  }
  connection_.emplace(dial(endpoint_));
  hangs_up_at_ = now + patience_with_host;
  client_.connect();
}

}  // namespace slidestop::net
