#include "widgets/seat_views.hpp"

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::view {

SeatViews::SeatViews(const DrawContext& context, Size board)
    : brush(context.brush),
      painter(context.painter()),
      scene(context.controller.scene()),
      panel(context.controller.panel()) {
  int widest = 0;
  for (int player = 0; player < std::ssize(scene.record->seats); ++player) {
    marks.push_back(painter.mark(brush, scene, player, board));
    widest = std::max(widest, display_width(marks.back()));
  }
  for (std::string& mark : marks) mark = fmt::format(" {}", i18n::padded(mark, widest + 1));
}

int SeatViews::write_mark(int x, int y, int player) const {
  return brush.canvas.write(x, y, marks[player], inks(player).piece);
}

std::optional<int> SeatViews::winner() const {
  return scene.celebration > 0 ? scene.record->winning_player() : std::nullopt;
}

}  // namespace slidestop::view
