#include "favourite.hpp"

#include "weights.hpp"

namespace slidestop::cantstop {

std::optional<Opinion> favourites_opinion(std::string_view weights, const Standing& standing) {
  // A larger share wins more against weaker players and less against equals. One opponent may well
  // be an equal; three hardly ever are.
  constexpr std::array<float, most_seats - 1> shares{0.25F, 0.5F, 0.7F};
  if (standing.solo()) return std::nullopt;
  return Opinion{network_in(weights, standing, Opponents::weaker), shares[standing.seats - 2]};
}

}  // namespace slidestop::cantstop
