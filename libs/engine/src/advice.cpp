#include "engine/advice.hpp"

#include <array>

namespace slidestop {

Scale scale_of(const Position& position) {
  return player_count(position) == 1 ? Scale::turns_left : Scale::chance;
}

std::string_view name_of(Grade grade) {
  constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
  return names.at(static_cast<int>(grade));
}

Grade grade_of_loss(double loss, Scale scale) {
  // A fifth of a turn is to a solo game about what five points are to a game for two.
  const double step = scale == Scale::chance ? 0.05 : 0.2;
  constexpr double rounding = 1e-9;
  if (loss + rounding >= 3 * step) return Grade::blunder;
  if (loss + rounding >= 2 * step) return Grade::mistake;
  if (loss + rounding >= step) return Grade::inaccuracy;
  return loss > rounding ? Grade::good : Grade::best;
}

}  // namespace slidestop
