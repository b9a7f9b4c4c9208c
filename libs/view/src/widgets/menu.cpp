#include "widgets/menu.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace slidestop::view {
namespace {

using app::Menu;
using app::Row;

constexpr int cursor_columns = 2;
constexpr int arrow_columns = 2;

int label_width(const Brush& brush, const Row& row) {
  const int tag = row.look.tag.empty() ? 0 : 2 + display_width(brush.translate(row.look.tag));
  return cursor_columns + (row.look.color ? 3 : 0) + display_width(brush.translate(row.label)) +
         tag;
}

/// The width of everything to the right of the label, with a margin on each side.
int value_width(const Brush& brush, const Row& row, const Phrase& value) {
  const int marks = display_width(completion_marks(row));
  return 1 + (value.empty() ? 0 : 1 + display_width(brush.translate(value))) +
         (row.options.labels.empty() ? 0 : 2 * arrow_columns) + (marks == 0 ? 0 : marks + 1);
}

/// The row's help, preceded by any label or value that does not fit on the row.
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
  if (row.options.labels.empty()) {
    brush.line(rect, row.value, style, Align::right);
    return;
  }
  const Rect next = rect.cut_right(arrow_columns);
  const int columns =
      std::min(display_width(brush.translate(row.value)), rect.width - arrow_columns);
  brush.line(rect.cut_right(columns), row.value, style);
  const Rect previous = rect.cut_right(arrow_columns);
  brush.line(previous, "◂", style);
  brush.line(next, "▸", style, Align::right);
  brush.canvas.add_hotspot(previous, controller::pick(index, -1));
  brush.canvas.add_hotspot(next, controller::pick(index, 1));
}

/// A line of a menu: either a row, or the section heading above that row.
struct MenuLine {
  int row = 0;
  bool is_heading = false;
  bool operator==(const MenuLine&) const = default;
};

std::vector<MenuLine> lines_of(const Menu& menu) {
  std::vector<MenuLine> lines;
  for (int row = 0; row < std::ssize(menu.rows); ++row) {
    if (!menu.rows[row].look.section.empty()) lines.push_back({row, true});
    lines.push_back({row});
  }
  return lines;
}

void draw_rows(const Brush& brush, const app::MenuLayer& layer, Rect rect, bool spacious) {
  const std::vector<Row>& rows = layer.menu().rows;
  const std::vector<MenuLine> lines = lines_of(layer.menu());
  const int count = static_cast<int>(lines.size());
  const auto cursor =
      static_cast<int>(std::ranges::find(lines, MenuLine{layer.cursor()}) - lines.begin());
  int first = 0;
  int shown = count;
  if (count > rect.height) {
    const Rect above = rect.cut_top(1);
    const Rect below = rect.cut_bottom(1);
    shown = rect.height;
    first = std::clamp(cursor - shown / 2, 0, count - shown);
    const auto draw_more = [&](Rect line, int more, const Phrase& text, controller::Key key) {
      if (more == 0) return;
      brush.line(line, text, brush.palette.faint, Align::centre);
      brush.canvas.add_hotspot(line, controller::click_on_key(key));
    };
    const auto rows_among = [](std::span<const MenuLine> some) {
      return static_cast<int>(std::ranges::count(some, false, &MenuLine::is_heading));
    };
    const int before = rows_among(std::span(lines).first(first));
    const int after = rows_among(std::span(lines).subspan(first + shown));
    draw_more(above, before, plural("↑ {count} more", "↑ {count} more", before),
              controller::key::page_up);
    draw_more(below, after, plural("↓ {count} more", "↓ {count} more", after),
              controller::key::page_down);
  }
  for (int place = 0; place < shown; ++place) {
    const Rect line = spacious ? Rect{rect.x, rect.y + 2 * place, rect.width, 3} : rect.row(place);
    const auto [index, is_heading] = lines[first + place];
    if (is_heading) {
      draw_rule(brush, rows[index].look.section, line.row(line.height / 2));
    } else {
      draw_row(brush, rows[index], index, line, index == layer.cursor());
    }
  }
}

}  // namespace

void draw_row(const Brush& brush, const Row& row, int index, Rect rect, bool selected) {
  const Palette& palette = brush.palette;
  const auto unless_selected = [&](Style style) { return selected ? palette.selected : style; };
  brush.canvas.add_hotspot(rect, controller::pick(index));
  if (selected) brush.button(rect, {.label = {}, .selected = true});
  rect = rect.row(rect.height / 2);
  rect.cut_left(cursor_columns);
  rect.cut_right(1);
  if (row.look.color) {
    const Style swatch = palette.of(*row.look.color).piece;
    brush.canvas.fill(rect.cut_left(2), swatch);
    rect.cut_left(1);
  }
  if (const std::string marks = completion_marks(row); !marks.empty()) {
    brush.line(rect.cut_right(display_width(marks) + 1), marks,
               unless_selected(row.look.goals.empty() ? palette.good : palette.key), Align::right);
  }
  // A truncated setting could be confused with its other values, so reserve up to half the row.
  const int kept = row.options.labels.empty() ? 0 : value_width(brush, row, row.value) - 1;
  Rect label = rect;
  const int tagged = row.look.is_tag_needed ? label_width(brush, row) : 0;
  label.cut_right(std::min({kept, rect.width / 2, std::max(10, rect.width - tagged + 3)}));
  int end =
      brush.line(label, row.label, unless_selected(row.look.dim ? palette.faint : palette.text));
  if (const std::string tag = brush.translate(row.look.tag);
      !tag.empty() && end + 2 + display_width(tag) < label.right()) {
    end = brush.canvas.write(end + 2, label.y, tag, unless_selected(palette.faint));
  }
  rect.cut_left(end + 1 - rect.x);
  const bool is_value_cut_off = row.options.labels.empty() && rect.width < 8 &&
                                display_width(brush.translate(row.value)) > rect.width;
  if (is_value_cut_off) return;
  draw_value(brush, row, index, rect,
             unless_selected(row.options.labels.empty() ? palette.faint : palette.strong));
}

void draw_buttons(const Brush& brush, const app::MenuLayer& layer, std::span<const int> rows,
                  Rect area) {
  const auto label_of = [&](int index) { return layer.menu().rows[index].label; };
  area = area.centred(std::min(area.width, 110), area.height);
  int spare = area.width;
  for (const int index : rows) spare -= display_width(brush.translate(label_of(index)));
  for (const int index : rows) {
    const Rect place = area.cut_left(display_width(brush.translate(label_of(index))) +
                                     spare / static_cast<int>(rows.size()));
    brush.button(place.inset(1, 0), {.label = label_of(index),
                                     .selected = index == layer.cursor(),
                                     .click = controller::pick(index)});
  }
}

void draw_rule(const Brush& brush, const Phrase& heading, Rect line) {
  line.cut_left(brush.line(line, heading, brush.palette.faint.in_bold()) + 1 - line.x);
  brush.canvas.fill(line, brush.palette.line, U'─');
}

std::string completion_marks(const Row& row) {
  if (row.look.goals.empty()) return row.look.done ? "✓" : "";
  std::string stars;
  for (int star = 0; star < 3; ++star) stars += star < row.look.stars() ? "★" : "☆";
  return stars;
}

int rows_width(const Brush& brush, const Menu& menu) {
  int widest = 0;
  for (const Row& row : menu.rows) {
    int value = value_width(brush, row, row.value);
    for (const Phrase& option : row.options.labels) {
      value = std::max(value, value_width(brush, row, option));
    }
    widest = std::max(widest, label_width(brush, row) + 1 + value);
  }
  return widest;
}

int menu_height(const Brush& brush, const Menu& menu, int columns, bool spacious) {
  const int intro = intro_height(brush, menu, columns);
  const int help = help_height(brush, menu, columns);
  const int count = static_cast<int>(lines_of(menu).size());
  if (spacious) return intro + 2 * count + 1 + help;
  return intro + (intro > 0 ? 1 : 0) + count + (help > 0 ? 1 : 0) + help;
}

void draw_menu(const Brush& brush, const app::MenuLayer& layer, Rect rect) {
  const Menu& menu = layer.menu();
  const int count = static_cast<int>(lines_of(menu).size());
  const bool spacious = menu_height(brush, menu, rect.width, true) <= rect.height;
  const int intro = intro_height(brush, menu, rect.width);
  const int help = help_height(brush, menu, rect.width);
  const bool has_gaps = menu_height(brush, menu, rect.width, false) <= rect.height;
  const int gap = !spacious && (has_gaps || count > rect.height) ? 1 : 0;

  Rect top = rect.cut_top(std::min(intro, rect.height - std::min(count, 3)));
  if (menu.progress) brush.meter(top.cut_bottom(1), {}, *menu.progress, brush.palette.good);
  brush.paragraph(top, menu.text, brush.palette.text);
  if (count == 0) return;
  if (intro > 0) rect.cut_top(gap);
  const int max_rows = std::max(std::min(count, 5), rect.height - (help > 0 ? help + gap : 0));
  draw_rows(brush, layer, rect.cut_top(spacious ? 2 * count + 1 : std::min(count, max_rows)),
            spacious);
  rect.cut_top(gap);
  brush.paragraph(rect, help_for(brush, menu.rows[layer.cursor()], rect.width),
                  brush.palette.advice);
}

}  // namespace slidestop::view
