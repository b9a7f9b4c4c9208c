// Compiles only with a compiler and a library that are new enough for the project.

#include <algorithm>
#include <bit>
#include <latch>
#include <stop_token>
#include <thread>

using Pair [[gnu::vector_size(8)]] = int;

int main() {
  std::latch started(1);
  const std::jthread thread([&](const std::stop_token&) { started.count_down(); });
  started.wait();
  const Pair swapped = __builtin_shufflevector(Pair{1, 0}, Pair{}, 1, 0);
  return std::ranges::min(int{swapped[0]}, std::bit_cast<int>(1U));
}
