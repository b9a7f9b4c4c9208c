#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace slidestop::runtime {

/// A thread that does jobs in order. It starts with the first job, and does them all before it
/// ends.
class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void add(std::function<void()> job);

  /// Waits for the jobs, for at most that long.
  void wait(std::chrono::milliseconds limit);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;  ///< The one being done is still at the front.
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace slidestop::runtime
