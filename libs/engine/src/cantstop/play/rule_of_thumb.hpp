#pragma once

#include "cantstop/solver/turn.hpp"
#include "temperament.hpp"

namespace slidestop::cantstop {

/// Judges a turn as a person might: by the share of each column gained, and by how often the
/// towers' columns come up. All amounts are in columns.
class RuleOfThumb {
 public:
  RuleOfThumb(const Temperament& temperament, const Turn& turn)
      : temperament_(temperament), turn_(turn) {}

  /// What the turn looks to be worth from here on.
  [[nodiscard]] double promise(const Climb& climb) const;
  [[nodiscard]] bool has_enough(const Climb& climb) const;

 private:
  [[nodiscard]] double at_stake(const Climb& climb) const;
  [[nodiscard]] double gain_of_a_roll(const Climb& climb) const;

  const Temperament& temperament_;
  const Turn& turn_;
};

}  // namespace slidestop::cantstop
