#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <stop_token>
#include <thread>
#include <vector>

namespace slidestop::slide5 {

inline std::size_t core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Hands out the numbers below `count`, in order, to a thread a core. Each thread calls
/// `make_worker()` once, and the worker that it gets with each of its numbers.
template <typename MakeWorker>
void share_out(std::size_t count, const std::stop_token& stop, const MakeWorker& make_worker) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    auto worker = make_worker();
    while (!stop.stop_requested()) {
      const std::size_t number = next++;
      if (number >= count) return;
      worker(number);
    }
  };
  std::vector<std::jthread> helpers;
  while (helpers.size() + 1 < std::min(core_count(), count)) helpers.emplace_back(work);
  work();
}

}  // namespace slidestop::slide5
