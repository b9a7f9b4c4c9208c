#include "os/poll_set.hpp"

#include "os/clock.hpp"
#include "os/portable.hpp"

namespace slidestop::os {

void PollSet::clear() {
  watched_.clear();
  ready_.clear();
  deadline_ = INT64_MAX;
}

void PollSet::add(int descriptor, bool to_write) {
  if (descriptor < 0) return;
  watched_.push_back({descriptor, static_cast<short>(to_write ? POLLIN | POLLOUT : POLLIN), 0});
}

void PollSet::sleep() {
  const std::int64_t left =
      std::clamp<std::int64_t>(deadline_ - steady_milliseconds(), 0, INT32_MAX);
  poll_devices(watched_, deadline_ == INT64_MAX ? -1 : static_cast<int>(left));
  for (const pollfd& each : watched_) {
    if (each.revents == 0) continue;
    ready_.resize(std::max<std::size_t>(ready_.size(), each.fd + 1));
    ready_[each.fd] = 1;
  }
}

bool PollSet::is_ready(int descriptor) const {
  return descriptor >= 0 && descriptor < std::ssize(ready_) && ready_[descriptor] != 0;
}

}  // namespace slidestop::os
