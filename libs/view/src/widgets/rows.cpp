#include "widgets/rows.hpp"

#include "rules/unicode.hpp"

namespace slidestop::view {
namespace {

using menus::Menu;
using menus::Row;

constexpr int cursor_columns = 2;
constexpr int arrow_columns = 2;

int label_width(const Brush& brush, const Row& row) {
  return cursor_columns + (row.color ? 3 : 0) + display_width(brush.say(row.label));
}

/// Of all that stands to the right of the label, with a margin each side.
int value_width(const Brush& brush, const Row& row, const Phrase& value) {
  const int merits = display_width(merits_of(row));
  return 1 + (value.empty() ? 0 : 1 + display_width(brush.say(value))) +
         (row.options.empty() ? 0 : 2 * arrow_columns) + (merits == 0 ? 0 : merits + 1);
}

/// What does not fit on its row is told in full before the help.
Phrase help_for(const Brush& brush, const Row& row, int columns) {
  if (label_width(brush, row) + value_width(brush, row, row.value) <= columns) return row.help;
  const bool label_fits = label_width(brush, row) + value_width(brush, row, {}) <= columns;
  return (label_fits ? Phrase{} : as_sentence(row.label)) +
         (row.value.empty() ? Phrase{} : as_sentence(row.value)) + row.help;
}

int help_height(const Brush& brush, const Menu& menu, int columns) {
  int rows = 0;
  for (const Row& row : menu.rows) {
    rows = std::max(rows, brush.rows_for(help_for(brush, row, columns), columns));
  }
  return rows;
}

int intro_height(const Brush& brush, const Menu& menu, int columns) {
  return brush.rows_for(menu.text, columns) + (menu.progress ? 1 : 0);
}

void draw_value(const Brush& brush, const Row& row, int index, Rect rect, Style style) {
  if (row.options.empty()) {
    brush.line(rect, row.value, style, Align::right);
    return;
  }
  const Rect next = rect.cut_right(arrow_columns);
  const int columns = std::min(display_width(brush.say(row.value)), rect.width - arrow_columns);
  brush.line(rect.cut_right(columns), row.value, style);
  const Rect previous = rect.cut_right(arrow_columns);
  brush.line(previous, "◂", style);
  brush.line(next, "▸", style, Align::right);
  brush.canvas.add_hotspot(previous, controller::pick(index, -1));
  brush.canvas.add_hotspot(next, controller::pick(index, 1));
}

void draw_row(const Brush& brush, const Row& row, int index, Rect rect, bool selected) {
  const Palette& palette = brush.palette;
  const auto unless_selected = [&](Style style) { return selected ? palette.selected : style; };
  brush.canvas.add_hotspot(rect, controller::pick(index));
  if (selected) brush.button(rect, {.label = {}, .selected = true});
  rect = rect.row(rect.height / 2);
  rect.cut_left(cursor_columns);
  rect.cut_right(1);
  if (row.color) {
    const Style swatch = palette.of(*row.color).piece;
    brush.canvas.fill(rect.cut_left(2), swatch);
    rect.cut_left(1);
  }
  if (const std::string merits = merits_of(row); !merits.empty()) {
    brush.line(rect.cut_right(display_width(merits) + 1), merits,
               unless_selected(row.stars ? palette.key : palette.good), Align::right);
  }
  // A setting that is cut short could not be told from its neighbours, so it has half the row.
  const int kept = row.options.empty() ? 0 : value_width(brush, row, row.value) - 1;
  Rect label = rect;
  label.cut_right(std::min(kept, rect.width / 2));
  const int end =
      brush.line(label, row.label, unless_selected(row.dim ? palette.faint : palette.text));
  rect.cut_left(end + 1 - rect.x);
  const bool is_only_a_stub =
      row.options.empty() && rect.width < 8 && display_width(brush.say(row.value)) > rect.width;
  if (is_only_a_stub) return;
  draw_value(brush, row, index, rect,
             unless_selected(row.options.empty() ? palette.faint : palette.strong));
}

void draw_rows(const Brush& brush, const menus::MenuLayer& layer, Rect rect, bool airy) {
  const std::vector<Row>& rows = layer.menu().rows;
  const int count = static_cast<int>(rows.size());
  int first = 0;
  int shown = count;
  if (count > rect.height) {
    const Rect above = rect.cut_top(1);
    const Rect below = rect.cut_bottom(1);
    shown = rect.height;
    first = std::clamp(layer.cursor() - shown / 2, 0, count - shown);
    const auto tell = [&](Rect line, int more, const Phrase& text, controller::Key key) {
      if (more == 0) return;
      brush.line(line, text, brush.palette.faint, Align::centre);
      brush.canvas.add_hotspot(line, controller::click_on_key(key));
    };
    const int after = count - first - shown;
    tell(above, first, plural("↑ {count} more", "↑ {count} more", first), controller::key::up);
    tell(below, after, plural("↓ {count} more", "↓ {count} more", after), controller::key::down);
  }
  for (int place = 0; place < shown; ++place) {
    const Rect line = airy ? Rect{rect.x, rect.y + 2 * place, rect.width, 3} : rect.row(place);
    draw_row(brush, rows[first + place], first + place, line, first + place == layer.cursor());
  }
}

}  // namespace

std::string merits_of(const Row& row) {
  if (!row.stars) return row.done ? "✓" : "";
  std::string stars;
  for (int star = 0; star < 3; ++star) stars += star < *row.stars ? "★" : "☆";
  return stars;
}

int rows_width(const Brush& brush, const Menu& menu) {
  int widest = 0;
  for (const Row& row : menu.rows) {
    int value = value_width(brush, row, row.value);
    for (const Phrase& option : row.options) {
      value = std::max(value, value_width(brush, row, option));
    }
    widest = std::max(widest, label_width(brush, row) + 1 + value);
  }
  return widest;
}

int menu_height(const Brush& brush, const Menu& menu, int columns, bool airy) {
  const int intro = intro_height(brush, menu, columns);
  const int help = help_height(brush, menu, columns);
  const int count = static_cast<int>(menu.rows.size());
  if (airy) return intro + 2 * count + 1 + help;
  return intro + (intro > 0 ? 1 : 0) + count + (help > 0 ? 1 : 0) + help;
}

void draw_menu(const Brush& brush, const menus::MenuLayer& layer, Rect rect) {
  const Menu& menu = layer.menu();
  const int count = static_cast<int>(menu.rows.size());
  const bool airy = menu_height(brush, menu, rect.width, true) <= rect.height;
  const int intro = intro_height(brush, menu, rect.width);
  const int help = help_height(brush, menu, rect.width);
  const int gap = !airy && (rect.height - intro - help - count >= 2 || count > rect.height) ? 1 : 0;

  Rect top = rect.cut_top(std::min(intro, rect.height - std::min(count, 3)));
  if (menu.progress) brush.meter(top.cut_bottom(1), {}, *menu.progress, brush.palette.good);
  brush.paragraph(top, menu.text, brush.palette.text);
  if (count == 0) return;
  if (intro > 0) rect.cut_top(gap);
  const int room = std::max(std::min(count, 5), rect.height - (help > 0 ? help + gap : 0));
  draw_rows(brush, layer, rect.cut_top(airy ? 2 * count + 1 : std::min(count, room)), airy);
  rect.cut_top(gap);
  brush.paragraph(rect, help_for(brush, menu.rows[layer.cursor()], rect.width),
                  brush.palette.advice);
}

}  // namespace slidestop::view
