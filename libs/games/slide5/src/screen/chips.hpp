#pragma once

#include <optional>

#include "rules/slide5/state.hpp"
#include "view/brush.hpp"
#include "view/picture.hpp"

// The first player's chips are discs and the second's are rings, so colour is never all that tells
// them apart.

namespace slidestop::slide5::ui {

/// Lit from the upper left. The hole of a ring is see-through.
view::Picture chip_picture(Side side, int diameter, const view::Ramp& ramp);

/// A plain round patch.
view::Picture spot_picture(int diameter, view::Ink ink);

/// A slot's number, with an arrow that shows which way it pushes.
std::string slot_label(int slot);

/// A chip in one cell of text, or a dot for none.
char32_t chip_glyph(const view::Brush& brush, std::optional<Side> side);

}  // namespace slidestop::slide5::ui
