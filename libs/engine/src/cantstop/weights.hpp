#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <string_view>

#include "features.hpp"
#include "network.hpp"

// The weights file: a header, then one network for each kind of game in the order below. A network
// is a row of little-endian 16-bit weights for each of its features.

namespace slidestop::cantstop {

struct NetworkKind {
  std::string_view name;
  std::size_t seats;
  Variant variant;

  [[nodiscard]] constexpr std::size_t weight_count() const {
    return Features(seats).count() * unit_count;
  }
};

inline constexpr std::array<NetworkKind, 10> network_kinds{{
    {"solo", 1, Variant::standard},
    {"two", 2, Variant::standard},
    {"two-jump", 2, Variant::jump},
    {"two-forced", 2, Variant::forced},
    {"three", 3, Variant::standard},
    {"three-jump", 3, Variant::jump},
    {"three-forced", 3, Variant::forced},
    {"four", 4, Variant::standard},
    {"four-jump", 4, Variant::jump},
    {"four-forced", 4, Variant::forced},
}};

/// The variants are about opponents' markers, so they change nothing for one player.
constexpr std::size_t network_index(std::size_t seats, Variant variant) {
  return seats == 1 ? 0 : 1 + 3 * (seats - 2) + static_cast<std::size_t>(variant);
}

inline constexpr std::string_view weights_header =
    "Slide & Stop: Can't Stop networks, version 1                   \n";

constexpr std::size_t weights_before(std::size_t network) {
  std::size_t count = 0;
  for (std::size_t earlier = 0; earlier < network; ++earlier) {
    count += network_kinds[earlier].weight_count();
  }
  return count;
}

inline constexpr std::size_t all_weights = weights_before(network_kinds.size());

/// The file that is compiled into the program.
std::string_view built_in_weights();
Network built_in_network(const Standing& standing, float edge = 0);

static_assert(std::endian::native == std::endian::little, "the weights are used where they lie");
static_assert(weights_header.size() % alignof(Units) == 0);

}  // namespace slidestop::cantstop
