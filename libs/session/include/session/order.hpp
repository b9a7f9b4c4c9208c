#pragma once

#include <cstddef>
#include <utility>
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

/// The places of the keys, the least key first. Equal keys keep their order. Lists of many types
/// share this one sort, since each use of a sorting template lengthens the first build.
std::vector<std::size_t> order_of(const std::vector<SortKey>& keys);

/// The items in the order of their keys, which are at the same places.
template <typename Item>
std::vector<Item> sorted_by(const std::vector<SortKey>& keys, std::vector<Item> items) {
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::size_t place : order_of(keys)) sorted.push_back(std::move(items[place]));
  return sorted;
}

}  // namespace slidestop::play
