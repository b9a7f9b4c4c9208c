#include "os/worker.hpp"

#include <system_error>

#include "os/signals.hpp"

namespace slidestop::os {

void Worker::work() {
  block_signals_in_this_thread();
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || !tasks_.empty(); });
    if (tasks_.empty()) return;
    Task task = std::move(tasks_.front());
    lock.unlock();
    task();
    task = nullptr;  // Destroying its captures may wait for the disk, so do that unlocked too.
    lock.lock();
    tasks_.pop_front();
    changed_.notify_all();
  }
}

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void Worker::add(Task task) {
  try {
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  } catch (const std::system_error&) {
    return task();
  }
  {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
  }
  changed_.notify_all();
}

void Worker::wait(int microseconds) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, std::chrono::microseconds(microseconds),
                    [this] { return tasks_.empty(); });
}

void Mailbox::post(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  wake_pipe_.wake();
}

bool Mailbox::deliver() {
  std::unique_lock lock(mutex_);
  if (tasks_.empty()) return false;
  wake_pipe_.drain();
  const std::deque<Task> tasks = std::exchange(tasks_, {});
  lock.unlock();
  for (const Task& task : tasks) task();
  return true;
}

}  // namespace slidestop::os
