#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace slidestop::os {

/// At least 1.
int core_count();

/// Runs the work on so many threads at once, this one among them, and waits for them all. If the
/// system has not so many to give, it uses fewer. Returns how many there were.
int run_on_threads(int threads, const std::function<void()>& work);

/// Hands out the numbers below `count`, in order, to so many threads. Each thread makes one worker
/// and calls it with each of its numbers. An exception ends the loop, and is thrown again here.
void parallel_for(std::size_t count, const std::stop_token& stop,
                  const std::function<std::function<void(std::size_t)>()>& make_worker,
                  int threads = core_count());

}  // namespace slidestop::os
