#include "os/parallel.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <latch>
#include <thread>
#include <vector>

namespace slidestop::os {

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

int run_on_threads(int threads, const std::function<void()>& work) {
  std::latch all_started(1);
  int helpers_kept = std::max(threads - 1, 0);
  std::vector<std::jthread> helpers;
  // The C library keeps the stacks of dropped threads, so address space for the work is set aside.
  constexpr std::size_t reserve_bytes = 16 << 20;
  void* const reserve = mmap(nullptr, reserve_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (reserve == MAP_FAILED) helpers_kept = 0;
  try {
    for (int helper = 0; helper < helpers_kept; ++helper) {
      helpers.emplace_back([&, helper] {
        all_started.wait();
        if (helper < helpers_kept) work();
      });
    }
  } catch (const std::exception&) {
    // The threads have exhausted some resource, so drop half of them to leave enough for the work.
    helpers_kept = static_cast<int>(helpers.size()) / 2;
  }
  if (reserve != MAP_FAILED) munmap(reserve, reserve_bytes);
  all_started.count_down();
  helpers.resize(helpers_kept);
  work();
  return helpers_kept + 1;
}

void parallel_for(std::size_t count, const std::stop_token& stop,
                  const std::function<std::function<void(std::size_t)>()>& make_worker,
                  int threads) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr first_failure;
  run_on_threads(static_cast<int>(std::min<std::size_t>(threads, count)), [&] {
    try {
      const auto worker = make_worker();
      while (!stop.stop_requested() && !has_failed) {
        const std::size_t number = next++;
        if (number >= count) return;
        worker(number);
      }
    } catch (...) {
      if (!has_failed.exchange(true)) first_failure = std::current_exception();
    }
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace slidestop::os
