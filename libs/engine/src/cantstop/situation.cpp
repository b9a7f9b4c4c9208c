#include "situation.hpp"

#include <algorithm>

namespace slidestop::cantstop {

bool Situation::opponent_on(std::size_t track, std::size_t square) const {
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (seat != mover && markers[seat][track] == square) return true;
  }
  return false;
}

std::optional<std::size_t> Situation::top_opponent(std::size_t track) const {
  std::optional<std::size_t> top;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (seat != mover && markers[seat][track] > (top ? markers[*top][track] : 0)) top = seat;
  }
  return top;
}

Situation Situation::after_turn(const Heights& towers) const {
  Situation next = *this;
  for (std::size_t track = 0; track < track_count; ++track) {
    if (towers[track] == track_length(track)) {
      next.closed[track] = true;
      for (Heights& heights : next.markers) heights[track] = 0;
      if (next.needed[mover] > 0) --next.needed[mover];
    } else if (towers[track] != 0) {
      next.markers[mover][track] = towers[track];
    }
  }
  next.mover = static_cast<std::uint8_t>(seat_after(mover));
  return next;
}

Situation Situation::mirrored() const {
  Situation image = *this;
  for (Heights& heights : image.markers) std::ranges::reverse(heights);
  std::ranges::reverse(image.closed);
  return image;
}

}  // namespace slidestop::cantstop
