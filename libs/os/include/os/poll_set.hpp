#pragma once

#include <poll.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace slidestop::os {

/// The descriptors and the deadline for one poll(), and afterwards which descriptors are ready.
class PollSet {
 public:
  /// Resets the descriptors, the deadline and the results.
  void clear();

  /// Always polls for reading. A negative descriptor is ignored.
  void add(int descriptor, bool to_write = false);

  /// `time` is in milliseconds on the steady clock.
  void wake_by(std::int64_t time) { deadline_ = std::min(deadline_, time); }

  void sleep();
  bool is_ready(int descriptor) const;

 private:
  std::vector<pollfd> watched_;
  std::vector<char> ready_;  ///< Indexed by descriptor.
  std::int64_t deadline_ = INT64_MAX;
};

}  // namespace slidestop::os
