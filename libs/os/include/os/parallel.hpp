#pragma once

#include <functional>

namespace slidestop {

/// At least 1.
int core_count();

/// Runs the work on so many threads at once, this one among them, and waits for them all. If the
/// system has not so many to give, it uses fewer. Returns how many there were.
int run_side_by_side(int threads, const std::function<void()>& work);

}  // namespace slidestop
