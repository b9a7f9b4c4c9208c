#pragma once

#include <cstddef>
#include <vector>

namespace slidestop::play {

/// What a list is sorted by. The second number only settles ties.
struct SortKey {
  template <typename Number>
  explicit SortKey(Number number, Number tie_break = 0)
      : first(static_cast<double>(number)), second(static_cast<double>(tie_break)) {}

  double first;
  double second;
};

/// The places of the keys, the least key first. Equal keys keep their order. Every list is sorted
/// through this, since each use of a sorting template lengthens the first build.
std::vector<std::size_t> order_of(const std::vector<SortKey>& keys);

}  // namespace slidestop::play
