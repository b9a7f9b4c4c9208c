#pragma once

#include <functional>
#include <memory>

#include "os/descriptor.hpp"

namespace slidestop::os {

using Task = std::function<void()>;

/// A thread that does tasks in order. It starts with the first, and does them all before it ends.
/// If the system has no thread to give, `add` does the task itself.
class Worker {
 public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void add(Task task);

  /// Waits until the tasks are done, for at most that long.
  void wait(int microseconds);

 private:
  struct Queue;
  std::unique_ptr<Queue> queue_;
};

/// Carries tasks from any thread to a loop that polls `descriptor`.
class Mailbox {
 public:
  explicit Mailbox(Doorbell doorbell);
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  ~Mailbox();

  int descriptor() const { return doorbell_.descriptor(); }
  void post(Task task);

  /// Does what has been posted, and says whether there was anything.
  bool deliver();

 private:
  struct Letters;
  Doorbell doorbell_;
  std::unique_ptr<Letters> letters_;
};

}  // namespace slidestop::os
