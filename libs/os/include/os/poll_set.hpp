#pragma once

#include <poll.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace slidestop::os {

/// What a loop is about to sleep for, and afterwards what woke it.
class PollSet {
 public:
  /// Forgets all of the last round.
  void clear();

  /// To be read, and perhaps written too. A negative descriptor is passed over.
  void add(int descriptor, bool to_write = false);

  /// On the steady clock.
  void wake_by(std::int64_t time) { deadline_ = std::min(deadline_, time); }

  void sleep();
  bool is_ready(int descriptor) const;
  bool is_due(std::int64_t now) const { return deadline_ <= now; }

 private:
  std::vector<pollfd> watched_;
  std::vector<char> ready_;  ///< By descriptor.
  std::int64_t deadline_ = INT64_MAX;
};

}  // namespace slidestop::os
