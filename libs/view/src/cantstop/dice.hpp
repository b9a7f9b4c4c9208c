#pragma once

#include "cantstop/layout.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::view {

/// Four dice, with blank faces for 0. With a pairing they stand two and two, over their sums.
void draw_dice(const Painter& painter, const CantStopLayout& layout, const cantstop::Dice& dice);
void draw_paired_dice(const Painter& painter, const CantStopLayout& layout,
                      const cantstop::Pairing& pairing);

}  // namespace slidestop::view
