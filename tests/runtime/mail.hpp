#pragma once

#include <doctest/doctest.h>
#include <poll.h>

#include <deque>

#include "mailbox.hpp"

namespace slidestop::runtime {

/// Reads a mailbox as the loop does, but an event at a time.
struct Mail {
  Mailbox box;
  std::deque<controller::Event> taken{};

  template <typename Wanted>
  Wanted next() {
    if (taken.empty()) {
      pollfd source{box.descriptor(), POLLIN, 0};
      REQUIRE(poll(&source, 1, 30'000) == 1);
      for (controller::Event& event : box.take()) taken.push_back(std::move(event));
    }
    REQUIRE(std::holds_alternative<Wanted>(taken.at(0)));
    Wanted event = std::get<Wanted>(taken.front());
    taken.pop_front();
    return event;
  }
};

}  // namespace slidestop::runtime
