#include <algorithm>

#include "screens.hpp"

namespace slidestop::view {
namespace {

using controller::Menu;
using controller::MenuKind;
using controller::Pick;
using controller::Row;

constexpr int value_width = max_name_columns + 6;

void draw_setting(const Painter& painter, Rect line, const Row& row, int index, bool chosen) {
  const Style style = chosen ? painter.palette.selected : Style{};
  const Rect field{line.right() - value_width - 1, line.y, value_width, 1};
  const Style value_style =
      row.color && !chosen ? painter.palette.of(*row.color).name.in_bold() : style;
  const Rect value = painter.line(field.inset(3, 0), row.value, value_style, Align::centre);
  if (chosen && row.name_of_seat) painter.canvas.put(value.right(), line.y, U'▏', style);
  const Style arrows = chosen ? style : painter.palette.faint;
  painter.line(field, "◂", arrows);
  painter.line(field, "▸", arrows, Align::right);
  painter.canvas.add_hotspot({field.x - 1, line.y, 3, 1}, Pick{index, -1});
  painter.canvas.add_hotspot({field.right() - 2, line.y, 3, 1}, Pick{index, 1});
}

int menu_width(const Menu& menu) {
  const bool has_settings =
      std::ranges::any_of(menu.rows, [](const Row& row) { return bool(row.adjust); });
  constexpr std::size_t long_text = 160;
  if (menu.text.size() > long_text) return 64;
  return has_settings ? 50 : 46;
}

void draw_beside_board(const Painter& painter, const Menu& menu, int cursor) {
  const Rect room = room_beside_board(painter);
  const int row_count = static_cast<int>(menu.rows.size());
  const int height = rows_needed(menu.text, room.width - 4) + 1 + row_count;
  const Rect inside = painter.window_in(room, menu.title, height);
  Flow(painter, inside).say(menu.text);
  draw_rows(painter, {inside.x, inside.bottom() - row_count, inside.width, row_count}, menu,
            cursor);
}

}  // namespace

void draw_rows(const Painter& painter, Rect rect, const Menu& menu, int cursor) {
  for (int index = 0; index < std::min<int>(rect.height, static_cast<int>(menu.rows.size()));
       ++index) {
    const Row& row = menu.rows[index];
    const Rect line = rect.row(index);
    const bool chosen = index == menu.row_at(cursor);
    const Style style = chosen ? painter.palette.selected : Style{};
    if (chosen) painter.canvas.fill(line, style);
    painter.line(line, (chosen ? " ▸ " : "   ") + row.label, style);
    painter.canvas.add_hotspot(line, Pick{index});
    if (row.adjust) {
      draw_setting(painter, line, row, index, chosen);
    } else {
      painter.line(line.inset(1, 0), row.value, chosen ? style : painter.palette.good,
                   Align::right);
    }
  }
}

void draw_menu(const Painter& painter, const controller::MenuWindow& window) {
  const Menu menu = menu_of(painter.model, window.kind);
  if (window.kind == MenuKind::ask_coach || window.kind == MenuKind::ask_draw) {
    return draw_beside_board(painter, menu, window.cursor);
  }
  const int width = menu_width(menu);
  // Room for the longest help, so that the window keeps its size as the cursor moves.
  int help_rows = 0;
  for (const Row& row : menu.rows) help_rows = std::max(help_rows, rows_needed(row.help, width));
  const auto with_gap = [](int rows) { return rows == 0 ? 0 : rows + 1; };
  const int row_count = static_cast<int>(menu.rows.size());
  const int height = with_gap(rows_needed(menu.text, width)) + with_gap(menu.progress ? 1 : 0) +
                     row_count + with_gap(help_rows);

  Flow flow(painter, painter.window(menu.title, width, height));
  flow.say(menu.text);
  flow.gap();
  if (menu.progress) painter.progress_bar(flow.take(1), *menu.progress);
  flow.gap();
  draw_rows(painter, flow.take(row_count), menu, window.cursor);
  flow.gap();
  flow.say(menu.rows[menu.row_at(window.cursor)].help, painter.palette.advice);
}

}  // namespace slidestop::view
