#include "slide5/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace slidestop::slide5 {

std::size_t core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

void share_out(std::size_t count, const std::stop_token& stop,
               const std::function<Worker()>& make_worker) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr first_failure;
  const auto work = [&] {
    try {
      const Worker worker = make_worker();
      while (!stop.stop_requested() && !has_failed) {
        const std::size_t number = next++;
        if (number >= count) return;
        worker(number);
      }
    } catch (...) {
      if (!has_failed.exchange(true)) first_failure = std::current_exception();
    }
  };

  std::vector<std::thread> threads;
  while (threads.size() + 1 < std::min(core_count(), count)) {
    try {
      threads.emplace_back(work);
    } catch (const std::exception&) {
      break;  // The threads that did start, and this one, do all the work.
    }
  }
  work();
  for (std::thread& thread : threads) thread.join();
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace slidestop::slide5
