#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace slidestop::os {

/// At least 1.
int core_count();

/// Runs `work` on `threads` threads, including the caller's, and joins them. Uses fewer if the
/// system cannot start that many. Returns the number used.
int run_on_threads(int threads, const std::function<void()>& work);

/// Hands out the indices below `count`, in order, to `threads` threads. Each thread makes one
/// worker and calls it for each of its indices. An exception ends the loop and is rethrown here.
void parallel_for(std::size_t count, const std::stop_token& stop,
                  const std::function<std::function<void(std::size_t)>()>& make_worker,
                  int threads = core_count());

}  // namespace slidestop::os
