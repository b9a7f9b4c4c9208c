#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "controller/event.hpp"
#include "pipe.hpp"

namespace slidestop::runtime {

/// Carries events from any thread to the loop, and wakes it.
class Mailbox {
 public:
  int descriptor() const { return pipe_.descriptor(); }

  void post(controller::Event event) {
    const std::scoped_lock lock(mutex_);
    events_.push_back(std::move(event));
    pipe_.send(0);
  }

  std::vector<controller::Event> take() {
    const std::scoped_lock lock(mutex_);
    if (!events_.empty()) pipe_.drain();
    return std::exchange(events_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<controller::Event> events_;
  Pipe pipe_;
};

}  // namespace slidestop::runtime
