#include "slot_labels.hpp"

#include <fmt/format.h>

#include <string>

#include "chips.hpp"
#include "coordinates.hpp"
#include "quadrants.hpp"
#include "view/lettering.hpp"
#include "view/sprite.hpp"

namespace slidestop::assets {
std::string_view slide5_sprites();
}

namespace slidestop::slide5::ui {
namespace {

using view::Ink;
using view::Picture;

constexpr int unit_for_large_labels = 11;

void stamp_centred(Picture& picture, const Picture& sprite, BoardPoint centre) {
  picture.stamp(sprite, centre.x - sprite.width() / 2, centre.y - (sprite.height() + 1) / 2);
}

int outward(int slot) { return is_left(slot) ? -1 : 1; }

}  // namespace

Ink SlotLabels::ink_of_number(int slot) const {
  const view::Palette& palette = brush_.palette;
  if (slot == model_.ticked_slot && palette.art.is_night) return palette.art.gold.body;
  if (model_.is_last(slot)) return model_.inks_of(model_.last->side, palette).name.ink;
  return palette.strong.ink;
}

/// The last slot played has its player's colour.
view::Style SlotLabels::style_of_label(int slot) const {
  const view::Palette& palette = brush_.palette;
  if (slot == model_.ticked_slot) return {view::black, palette.art.gold.body, true};
  if (slot == model_.threat_slot) return palette.strong.on(palette.art.tip.body);
  if (model_.is_last(slot)) return model_.inks_of(model_.last->side, palette).piece;
  return palette.strong;
}

Picture SlotLabels::digits(int slot, Ink ink) const {
  const bool is_large = layout_.unit >= unit_for_large_labels;
  return view::lettering(fmt::to_string(slot), ink,
                         is_large ? view::Font::large : view::Font::small);
}

/// In line with the lane, and clear of the frame.
BoardPoint SlotLabels::number_place(int slot) const {
  const BoardPoint mouth = layout_.along(slot, -1);
  const Picture number = digits(slot, 0);
  const int rise = std::min((number.height() + 1) / 2, mouth.y - (number.height() + 1) / 2);
  return {mouth.x + outward(slot) * (number.width() / 2 + 2), mouth.y - rise};
}

/// Beyond the slot's number, or above it for slots 1 and 10, which are at the rectangle's edge.
BoardPoint SlotLabels::mark_place(int slot, int size) const {
  const BoardPoint number = number_place(slot);
  const int apart = size / 2 + digits(1, 0).height() / 2 + 2;
  if (slot == 1 || slot == slot_count) return {number.x, number.y - apart - 1};
  return {number.x + outward(slot) * apart, std::max(number.y - apart / 2, (size + 1) / 2)};
}

void SlotLabels::paint_mark(Picture& picture, int slot, const std::string& sprite,
                            const view::Ramp& ramp) const {
  if (slot == 0) return;
  const std::string name = sprite + (layout_.unit < unit_for_large_labels ? "-small" : "-large");
  const Picture mark = view::find_sprite(assets::slide5_sprites(), name).picture(ramp);
  stamp_centred(picture, mark, mark_place(slot, mark.width()));
}

void SlotLabels::paint(Picture& picture) const {
  if (layout_.unit < unit_for_digits) return;
  for (int slot = 1; slot <= slot_count; ++slot) {
    if (model_.is_waiting_in(slot) || !model_.has_numbers) continue;
    stamp_centred(picture, digits(slot, ink_of_number(slot)), number_place(slot));
  }
  paint_mark(picture, model_.threat_slot, "warning", brush_.palette.art.tip);
  paint_mark(picture, model_.ticked_slot, "tick", brush_.palette.art.gold);
}

void SlotLabels::paint_on_chip(Picture& quadrants) const {
  if (!model_.waiting || !model_.has_numbers || layout_.unit < unit_for_large_chips) return;
  const LaneChip& chip = *model_.waiting;
  const BoardPoint at = layout_.at(chip);
  Ink ink = model_.inks_of(chip.side, brush_.palette).piece.ink;
  if (chip.side == Side::o) {
    // A ring's hole is too small for the digits, so put a dark disc behind them.
    stamp_quadrants(quadrants, chip_shape(Side::x, chip_diameter(layout_.unit) - 2, view::black),
                    at);
    ink = view::white;
  }
  // Two digits fit only at half width.
  const Picture number = digits(chip.slot, ink);
  stamp_quadrants(quadrants, chip.slot == slot_count ? number : to_quadrants(number), at);
}

void SlotLabels::write_at(BoardPoint at, std::string_view text, view::Style style) const {
  brush_.canvas.write(layout_.column_of(at), layout_.row_of({at.x, at.y - 1}), text, style);
}

void SlotLabels::write() const {
  if (!model_.has_numbers) return;
  const bool has_labels = layout_.unit < unit_for_digits;
  for (int slot = 1; slot <= slot_count; ++slot) {
    const BoardPoint mouth = layout_.along(slot, -1);
    if (has_labels && (!model_.is_waiting_in(slot) || model_.is_marked(slot))) {
      write_at({mouth.x - (is_left(slot) ? 1 : 0), mouth.y}, slot_label(brush_, model_, slot),
               style_of_label(slot));
    } else if (model_.is_waiting_in(slot) && layout_.unit < unit_for_large_chips) {
      write_on_chip(*model_.waiting);
    }
  }
}

void SlotLabels::write_on_chip(const LaneChip& chip) const {
  const view::Palette& palette = brush_.palette;
  const BoardPoint at = layout_.at(chip);
  const view::Style style = chip.side == Side::o ? palette.strong.on(palette.base.paper)
                                                 : model_.inks_of(chip.side, palette).piece;
  write_at({at.x - (chip.slot == slot_count ? 1 : 0), at.y}, fmt::to_string(chip.slot), style);
}

}  // namespace slidestop::slide5::ui
