#include "os/parallel.hpp"

#include <algorithm>
#include <exception>
#include <latch>
#include <thread>
#include <vector>

namespace slidestop {

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

int run_side_by_side(int threads, const std::function<void()>& work) {
  std::latch all_started(1);
  int helpers_kept = std::max(threads - 1, 0);
  std::vector<std::jthread> helpers;
  try {
    for (int helper = 0; helper < helpers_kept; ++helper) {
      helpers.emplace_back([&, helper] {
        all_started.wait();
        if (helper < helpers_kept) work();
      });
    }
  } catch (const std::exception&) {
    // The threads have used up all that there is, so half of them make room for the work.
    helpers_kept = static_cast<int>(helpers.size()) / 2;
  }
  all_started.count_down();
  helpers.resize(helpers_kept);
  work();
  return helpers_kept + 1;
}

}  // namespace slidestop
