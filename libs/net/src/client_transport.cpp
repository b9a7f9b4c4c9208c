#include "net/client_transport.hpp"

#include <algorithm>

namespace slidestop::net {
namespace {

using State = Client::State;

constexpr Milliseconds answer_timeout = 8000;
constexpr Milliseconds discovery_timeout = 3000;
constexpr Milliseconds max_retry_delay = 1500;
constexpr std::size_t max_candidates = 64;

}  // namespace

ClientTransport::~ClientTransport() {
  if (connection_) connection_->send(client_.take_lines());
}

void ClientTransport::connect(const std::vector<Endpoint>& endpoints, Milliseconds now) {
  add_candidates(endpoints);
  known_ = candidates_.size();
  connect_at_ = 0;
  if (endpoints.empty()) failure_ = Refusal::unknown_name;
  if (is_loopback_only() && std::ranges::none_of(endpoints, &Endpoint::is_loopback)) {
    failure_ = Refusal::not_loopback;
  } else if (client_.may_have_seat() && client_.code().empty()) {
    start_search(now);
  }
}

void ClientTransport::connect_by_discovery(Milliseconds now) {
  probe_.emplace();
  connect_at_ = discovery_deadline_ = now + discovery_timeout;
  failure_ = Refusal::none_discovered;
}

/// A host on this machine keeps its address. A watcher has no token to know its host by.
void ClientTransport::start_search(Milliseconds now) {
  const bool is_here = !candidates_.empty() && candidates_.front().is_loopback();
  if (!may_search_ || is_here || client_.join_request().is_watcher()) return;
  probe_.emplace();
  discovery_deadline_ = now + discovery_timeout;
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

/// When the current connection is given up, unless the host sends something.
Milliseconds ClientTransport::deadline() const {
  if (client_.state() == State::seated) {
    return client_.unanswered_since() == never ? never
                                               : client_.unanswered_since() + answer_timeout;
  }
  // A host that asks its players, or checks a code, may rightly take long.
  const bool is_checking = client_.state() != State::reconnecting && !client_.may_have_seat();
  if (client_.is_greeted() && is_checking) return never;
  const bool has_others = tried_ < candidates_.size() && !client_.is_greeted();
  return connected_at_ + (has_others ? discovery_timeout : answer_timeout);
}

void ClientTransport::watch(os::PollSet& polls) {
  if (client_.state() == State::refused) return connection_.reset();
  if (probe_) probe_->watch(polls);
  if (!connection_) return polls.wake_by(connect_at_);
  connection_->send(client_.take_lines());
  connection_->watch(polls);
  polls.wake_by(std::min(client_.next_tick(), deadline()));
}

bool ClientTransport::advance(const os::PollSet& polls, Milliseconds now) {
  const State before = client_.state();
  if (before == State::refused) return false;
  const bool has_ticked = client_.next_tick() <= now;
  client_.set_time(now);
  if (probe_) add_candidates(probe_->advance(polls, now));
  const bool has_received = connection_ && read_lines(polls, now);
  const bool has_searched = discovery_deadline_ <= now && client_.state() != State::reconnecting;
  if (has_searched || client_.state() == State::seated) probe_.reset();
  if (!connection_ && connect_at_ <= now) connect_next(now);
  return has_received || has_ticked || client_.state() != before;
}

bool ClientTransport::read_lines(const os::PollSet& polls, Milliseconds now) {
  connection_->pump(polls);
  bool has_received = false;
  for (; const auto line = connection_->next_line(); has_received = true) {
    const State before = client_.state();
    client_.receive_line(*line);
    connected_at_ = now;
    if (client_.state() == State::seated && before != State::seated) {
      was_discovered_ = was_discovered_ || tried_ > known_;
      candidates_ = {endpoint_};
      known_ = tried_ = 1;
    }
    if (client_.state() != State::refused) continue;
    handle_refusal(before);
    disconnect(now);
    return true;
  }
  if (connection_->has_ended() || deadline() <= now) disconnect(now);
  return has_received;
}

/// Decides whether a refusal is final.
void ClientTransport::handle_refusal(State before) {
  const Refusal refusal = client_.refusal();
  const bool is_known = tried_ <= known_;
  // A club has all its tables, but a player's own host may open ours again later.
  if (refusal == Refusal::seat_not_found && is_known && client_.is_at_club())
    return client_.give_up(Refusal::closed);
  if (before == State::seated || before == State::reconnecting) {
    // A busy host may have capacity soon, and it keeps our seat meanwhile.
    if (!is_known || refusal == Refusal::busy || refusal == Refusal::seat_not_found)
      client_.retry(State::reconnecting);
  } else if (before == State::connecting && discovery_deadline_ != never &&
             refusal != Refusal::full) {
    // Only one of the discovered hosts knows the code or the token, so try the next.
    if (is_known || known_ == 0) failure_ = refusal;
    client_.retry(State::connecting);
  }
}

void ClientTransport::disconnect(Milliseconds now) {
  const bool was_seated = client_.state() == State::seated;
  // After the game has ended, assume that a host that does not reply has quit.
  if (client_.has_ended() && client_.state() == State::reconnecting)
    client_.give_up(Refusal::closed);
  connection_.reset();
  client_.disconnect();
  connect_at_ = client_.state() == State::refused ? never : now;
  if (client_.state() != State::reconnecting || tried_ < candidates_.size()) return;
  retry_delay_ =
      was_seated ? 100 : std::clamp<Milliseconds>(2 * retry_delay_, 200, max_retry_delay);
  connect_at_ += retry_delay_;
  if (!was_seated && !probe_) start_search(now);
}

void ClientTransport::connect_next(Milliseconds now) {
  if (tried_ == candidates_.size() && client_.state() == State::reconnecting) {
    // The next round begins at the last address that worked. A discovered host answers again.
    candidates_.resize(known_);
    tried_ = 0;
  }
  connect_at_ = discovery_deadline_;
  if (tried_ == candidates_.size()) return probe_ ? void() : client_.give_up(failure_);
  endpoint_ = candidates_[tried_++];
  connection_.emplace(connect_to(endpoint_));
  connected_at_ = now;
  client_.connect();
}

}  // namespace slidestop::net
