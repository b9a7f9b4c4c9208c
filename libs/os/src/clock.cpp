#include "os/clock.hpp"

#include <chrono>

namespace slidestop::os {

std::int64_t steady_milliseconds() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

}  // namespace slidestop::os
