#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace slidestop::slide5 {

std::size_t core_count();

using Worker = std::function<void(std::size_t number)>;

/// Hands out the numbers below `count`, in order, to a thread a core, or to as many threads as the
/// system allows. Each thread makes one worker and calls it with each of its numbers. What a worker
/// throws ends the work, and is thrown again from here.
void share_out(std::size_t count, const std::stop_token& stop,
               const std::function<Worker()>& make_worker);

}  // namespace slidestop::slide5
