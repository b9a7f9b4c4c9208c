#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "os/descriptor.hpp"

namespace slidestop::os {

using Task = std::function<void()>;

/// A thread that runs tasks in order. It starts with the first task, and finishes them all before
/// it is destroyed. If no thread can be started, `add` runs the task synchronously.
class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void add(Task task);

  /// Waits until the queue is empty, or until the timeout.
  void wait(int microseconds);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> tasks_;  ///< The running task stays at the front.
  bool closing_ = false;
  std::thread thread_;
};

/// Carries tasks from any thread to a loop that polls `descriptor`.
class Mailbox {
 public:
  explicit Mailbox(WakePipe wake_pipe) : wake_pipe_(std::move(wake_pipe)) {}

  int descriptor() const { return wake_pipe_.descriptor(); }
  void post(Task task);

  /// Runs the posted tasks. Returns whether there were any.
  bool deliver();

 private:
  WakePipe wake_pipe_;
  std::mutex mutex_;
  std::deque<Task> tasks_;
};

}  // namespace slidestop::os
