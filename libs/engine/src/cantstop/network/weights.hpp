#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "features.hpp"
#include "network.hpp"

// The weights file is a header, then the networks for each kind of game in the order below. Each
// kind has a network trained by self-play and then, unless it is solo, one trained against weaker
// players. A network is a row of little-endian 16-bit weights for each feature.

namespace slidestop::cantstop {

/// The assumed strength of a player's opponents.
enum class Opponents : std::uint8_t { equal, weaker };

struct NetworkKind {
  std::string_view name;
  std::size_t seats;
  Variant variant;

  [[nodiscard]] constexpr std::size_t weight_count() const {
    return Features(seats).count() * unit_count;
  }
  [[nodiscard]] constexpr std::size_t networks() const { return seats == 1 ? 1 : 2; }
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

constexpr std::size_t weights_before(std::size_t kind, Opponents opponents = Opponents::equal) {
  std::size_t count = opponents == Opponents::weaker ? network_kinds[kind].weight_count() : 0;
  for (std::size_t earlier = 0; earlier < kind; ++earlier) {
    count += network_kinds[earlier].networks() * network_kinds[earlier].weight_count();
  }
  return count;
}

inline constexpr std::size_t all_weights = weights_before(network_kinds.size());

/// Whether the bytes are a whole weights file of this version.
bool is_weights_file(std::string_view file);

/// A view of one network in a weights file. A solo game has no weaker opponents.
Network network_in(std::string_view file, const Situation& situation, Opponents opponents);

/// The file that is compiled into the program.
std::string_view built_in_weights();
Network built_in_network(const Situation& situation);

static_assert(std::endian::native == std::endian::little, "the weights are used where they lie");
static_assert(weights_header.size() % alignof(Units) == 0);

}  // namespace slidestop::cantstop
