#pragma once

#include <optional>

#include "board_model.hpp"
#include "coordinates.hpp"
#include "view/brush.hpp"
#include "view/picture.hpp"

// The first player's chips are discs and the second's are rings, so that they differ by more than
// colour.

namespace slidestop::slide5::ui {

/// A quadrant picture of a chip, lit from the upper left. A ring's hole is transparent.
view::Picture chip_picture(Side side, int diameter, const view::Ramp& ramp);

/// The same shape in one flat colour.
view::Picture chip_shape(Side side, int diameter, view::Ink ink);

/// Paints a shaded chip with soft edges on square pixels, which must have true colours.
void paint_smooth_chip(view::Picture& picture, Side side, BoardPoint centre, int diameter,
                       const view::Ramp& ramp, double opacity = 1);

/// A slot's number, with the coach's mark or else a pointer in the direction of the push.
std::string slot_label(const view::Brush& brush, const BoardModel& model, int slot);

/// A chip as one character, or a dot for no chip.
char32_t chip_glyph(const view::Brush& brush, std::optional<Side> side);

}  // namespace slidestop::slide5::ui
