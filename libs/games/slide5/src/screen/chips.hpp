#pragma once

#include <optional>

#include "board_model.hpp"
#include "view/brush.hpp"
#include "view/picture.hpp"

// The first player's chips are discs and the second's are rings, so colour is never all that tells
// them apart.

namespace slidestop::slide5::ui {

/// A fine picture, lit from the upper left. The hole of a ring is see-through.
view::Picture chip_picture(Side side, int diameter, const view::Ramp& ramp);

/// The same shape in one flat colour.
view::Picture chip_shape(Side side, int diameter, view::Ink ink);

/// A slot's number, with the coach's mark or else a pointer that shows which way it pushes.
std::string slot_label(const view::Brush& brush, const BoardModel& model, int slot);

/// A chip in one cell of text, or a dot for none.
char32_t chip_glyph(const view::Brush& brush, std::optional<Side> side);

}  // namespace slidestop::slide5::ui
