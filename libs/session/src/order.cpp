#include "session/order.hpp"

#include <algorithm>
#include <numeric>

namespace slidestop::play {

std::vector<std::size_t> order_of(const std::vector<SortKey>& keys) {
  std::vector<std::size_t> places(keys.size());
  std::iota(places.begin(), places.end(), 0);
  std::sort(places.begin(), places.end(), [&](std::size_t one, std::size_t other) {
    if (keys[one].first != keys[other].first) return keys[one].first < keys[other].first;
    return keys[one].second != keys[other].second ? keys[one].second < keys[other].second
                                                  : one < other;
  });
  return places;
}

}  // namespace slidestop::play
