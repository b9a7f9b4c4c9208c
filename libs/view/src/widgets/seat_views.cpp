#include "widgets/seat_views.hpp"

#include <fmt/format.h>

#include "widgets/portraits.hpp"

namespace slidestop::view {

SeatViews::SeatViews(const DrawContext& context)
    : brush(context.brush),
      painter(context.painter()),
      scene(context.controller.scene()),
      panel(context.controller.panel()) {
  for (int player = 0; player < std::ssize(scene.record->seats); ++player) {
    marks.push_back(fmt::format(" {} ", painter.mark(brush, player)));
  }
}

int SeatViews::write_mark(int x, int y, int player) const {
  return brush.canvas.write(x, y, marks[player], inks(player).piece);
}

std::optional<int> SeatViews::winner() const {
  return scene.celebration > 0 ? scene.record->winning_player() : std::nullopt;
}

void SeatViews::draw_portrait(int player, Rect rect) const {
  draw_face(brush, rect, panel.portraits.at(player), inks(player).name, panel.faces.at(player));
}

Phrase SeatViews::headline(int columns) const {
  if (!scene.is_open || panel.is_exercise) return panel.headline;
  const Phrase both = panel.headline + painter.instruction(scene);
  return brush.rows_for(both, columns) == 1 ? both : panel.headline;
}

}  // namespace slidestop::view
