#include "favourite.hpp"

#include <algorithm>
#include <numeric>

#include "weights.hpp"

namespace slidestop::cantstop {
namespace {

/// The columns that a seat has still to climb, by its shortest way to the goal.
float columns_to_climb(const Standing& standing, std::size_t seat) {
  std::array<float, track_count> left{};
  for (std::size_t track = 0; track < track_count; ++track) {
    const auto square = static_cast<float>(standing.markers[seat][track]);
    left[track] = 1 - square / static_cast<float>(track_length(track));
  }
  std::ranges::sort(left);
  return std::accumulate(left.begin(), left.begin() + standing.needed[seat], 0.0F);
}

Standing race_with(const Standing& standing, std::size_t rank) {
  const std::size_t rival = standing.seat_after(standing.mover, rank);
  return {.markers = {standing.markers[standing.mover], standing.markers[rival]},
          .needed = {standing.needed[standing.mover], standing.needed[rival]},
          .closed = standing.closed,
          .seats = 2,
          .variant = standing.variant};
}

float score_of_bust(const Standing& standing, const Network& network) {
  return network.score_for(standing.after_turn({}), standing.mover);
}

}  // namespace

float edge_over_weaker(const Standing& standing) {
  constexpr std::array<float, most_seats> at_start{0, 0.7F, 1.4F, 2};
  constexpr float lasting_share = 0.3F;
  float to_climb = standard_goal;
  for (std::size_t rank = 1; rank < standing.seats; ++rank) {
    const std::size_t seat = standing.seat_after(standing.mover, rank);
    to_climb = std::min(to_climb, columns_to_climb(standing, seat));
  }
  return at_start[standing.seats - 1] *
         (lasting_share + (1 - lasting_share) * to_climb / standard_goal);
}

std::optional<Opinion> race_with_leader(const Standing& standing, const Network& network) {
  if (standing.seats <= 2) return std::nullopt;
  const auto score = [](const Standing& race) {
    return score_of_bust(race, built_in_network(race));
  };
  Standing hardest = race_with(standing, 1);
  for (std::size_t rank = 2; rank < standing.seats; ++rank) {
    hardest = std::ranges::min(hardest, race_with(standing, rank), {}, score);
  }
  return Opinion{hardest,
                 built_in_network(hardest, score_of_bust(standing, network) - score(hardest))};
}

}  // namespace slidestop::cantstop
