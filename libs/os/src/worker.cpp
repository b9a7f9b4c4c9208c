#include "os/worker.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

#include "os/signals.hpp"

namespace slidestop::os {

struct Worker::Queue {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<Task> tasks;  ///< The one being done is still at the front.
  bool closing = false;
  std::thread thread;

  void work() {
    block_signals_in_this_thread();
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return closing || !tasks.empty(); });
      if (tasks.empty()) return;
      Task task = std::move(tasks.front());
      lock.unlock();
      task();
      task = nullptr;  // What it holds may wait for the disk as it goes.
      lock.lock();
      tasks.pop_front();
      changed.notify_all();
    }
  }
};

Worker::Worker() : queue_(std::make_unique<Queue>()) {}

Worker::~Worker() {
  {
    const std::scoped_lock lock(queue_->mutex);
    queue_->closing = true;
  }
  queue_->changed.notify_all();
  if (queue_->thread.joinable()) queue_->thread.join();
}

void Worker::add(Task task) {
  try {
    if (!queue_->thread.joinable()) queue_->thread = std::thread([this] { queue_->work(); });
  } catch (const std::system_error&) {
    return task();
  }
  {
    const std::scoped_lock lock(queue_->mutex);
    queue_->tasks.push_back(std::move(task));
  }
  queue_->changed.notify_all();
}

void Worker::wait(int microseconds) {
  std::unique_lock lock(queue_->mutex);
  queue_->changed.wait_for(lock, std::chrono::microseconds(microseconds),
                           [this] { return queue_->tasks.empty(); });
}

struct Mailbox::Letters {
  std::mutex mutex;
  std::deque<Task> tasks;
};

Mailbox::Mailbox(Doorbell doorbell)
    : doorbell_(std::move(doorbell)), letters_(std::make_unique<Letters>()) {}

Mailbox::~Mailbox() = default;

void Mailbox::post(Task task) {
  const std::scoped_lock lock(letters_->mutex);
  letters_->tasks.push_back(std::move(task));
  doorbell_.ring();
}

bool Mailbox::deliver() {
  std::unique_lock lock(letters_->mutex);
  if (letters_->tasks.empty()) return false;
  doorbell_.answer();
  const std::deque<Task> tasks = std::exchange(letters_->tasks, {});
  lock.unlock();
  for (const Task& task : tasks) task();
  return true;
}

}  // namespace slidestop::os
