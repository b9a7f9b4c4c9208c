// The screens of faces: the ladder of rivals, a gallery to choose from, and set-up.

#include "rules/unicode.hpp"
#include "screens/screens.hpp"
#include "view/lettering.hpp"
#include "widgets/bars.hpp"
#include "widgets/faces.hpp"
#include "widgets/landscape.hpp"
#include "widgets/rows.hpp"

namespace slidestop::view {
namespace {

/// A ledge of grass over rock, with the place for a name in it.
void draw_ledge(const Brush& brush, Rect plate, int rows_below) {
  if (!brush.has_pixels()) return;
  const Scenery& art = brush.palette.art;
  Picture rock(Size{plate.width, rows_below});
  for (int y = 0; y < rock.height(); ++y) {
    const int inset = (y + 1) * plate.width / (2 * rock.height() + 4);
    rock.fill({inset, y, plate.width - 2 * inset, 1}, art.rock.body);
    rock.fill({plate.width * 3 / 5, y, plate.width * 2 / 5 - inset, 1}, art.rock.shade);
  }
  rock.paint(brush.canvas, plate.x, plate.bottom());
}

/// A face on a plate with its name. The rectangle is for the face and the plate.
void draw_sitter(const Brush& brush, const menus::Row& row, const Phrase& name, Rect rect,
                 Style plate_style, bool selected) {
  const Rect plate = rect.cut_bottom(1);
  const Style letters = row.color ? brush.palette.of(*row.color).name : brush.palette.text;
  if (row.portrait.empty()) {
    const Picture plus =
        lettering("+", brush.palette.art.ghost.light, Font::large).scaled(face_scale(rect.size()));
    const Rect place = rect.centred(plus.width(), plus.rows());
    if (brush.has_pixels()) plus.paint(brush.canvas, place.x, place.y);
  } else if (row.dim) {
    draw_stranger(brush, rect, row.portrait);
  } else {
    draw_face(brush, rect, row.portrait, selected ? letters.in_bold() : letters);
  }
  brush.canvas.fill(plate, plate_style);
  Rect words = plate;
  brush.line(words.cut_left(1), selected ? "▸" : "", plate_style);
  const std::string merits = merits_of(row);
  Style merit_style = selected ? plate_style : brush.palette.key;
  brush.line(words.cut_right(merits.empty() ? 1 : display_width(merits) + 1), merits, merit_style);
  brush.line(words, name, plate_style, Align::centre);
}

Phrase about(const menus::Row& row) {
  return (row.value.empty() ? Phrase{} : as_sentence(row.value)) + row.help;
}

int about_height(const Brush& brush, const menus::Menu& menu, int columns) {
  int rows = 0;
  for (const menus::Row& row : menu.rows)
    rows = std::max(rows, brush.rows_for(about(row), columns));
  return rows + brush.rows_for(menu.text, columns);
}

/// Two rows of five are in sight. The ladder's climb from left to right, where there is room.
void draw_sitters(const Brush& brush, const menus::MenuLayer& layer, Rect stage) {
  constexpr int across = menus::portraits_across;
  const menus::Menu& menu = layer.menu();
  const int count = static_cast<int>(menu.rows.size());
  const int first = layer.cursor() / (2 * across) * 2 * across;
  const int shown = std::min(count - first, 2 * across);
  const int tiers = (shown + across - 1) / across;
  const Size room{stage.width / across, stage.height / std::max(1, tiers)};
  const int scale = face_scale({room.columns - 4, room.rows - 3});
  const Size sitter{std::min(room.columns - 1, portrait_size.columns * scale + 6),
                    portrait_size.rows * scale + 1};
  const int rock = std::min(scale + 1, room.rows - sitter.rows);
  const int spare = room.rows - sitter.rows - rock;
  for (int place = 0; place < shown; ++place) {
    const int index = first + place;
    const int in_tier = std::min(across, shown);
    const int drop = menu.form == menus::Menu::Form::ladder
                         ? spare * (across - 1 - place % across) / (across - 1)
                         : spare / 2;
    const Rect cell{stage.centred(in_tier * room.columns, 0).x + place % across * room.columns,
                    stage.y + place / across * room.rows + drop, room.columns, sitter.rows};
    const Rect rect = cell.centred(sitter.columns, sitter.rows);
    const bool selected = index == layer.cursor();
    draw_ledge(brush, rect.row(rect.height - 1), rock);
    draw_sitter(brush, menu.rows[index], menu.rows[index].label, rect,
                selected ? brush.palette.selected : brush.palette.card, selected);
    brush.canvas.add_hotspot(cell, controller::pick(index));
  }
}

}  // namespace

void draw_gallery(const Frame& frame, const menus::MenuLayer& layer) {
  constexpr int page_size = 2 * menus::portraits_across;
  const Brush& brush = frame.brush;
  const menus::Menu& menu = layer.menu();
  const auto pages = (std::ssize(menu.rows) + page_size - 1) / page_size;
  draw_title_bar(frame, menu.title,
                 pages < 2 ? Phrase{}
                           : phrase("Page {page} of {pages}",
                                    {{"page", layer.cursor() / page_size + 1}, {"pages", pages}}));
  if (menu.rows.empty()) return;
  Rect stage = frame.body();
  const int margin = frame.is_roomy() ? 1 : 0;
  const int columns = std::min(stage.width - 2, 100);
  const int rows = 1 + about_height(brush, menu, columns);
  Rect words = stage.cut_bottom(std::min(rows + 2 * margin, stage.height - 14));
  words = words.centred(columns, words.height - 2 * margin);
  draw_landscape(brush, stage);
  draw_sitters(brush, layer, stage.inset(0, margin));

  const menus::Row& row = menu.rows[layer.cursor()];
  brush.line(words.cut_top(1), row.label, brush.palette.key);
  words.cut_top(brush.paragraph(words, about(row), brush.palette.text));
  brush.paragraph(words.cut_bottom(brush.rows_for(menu.text, columns)), menu.text,
                  brush.palette.faint);
}

void draw_setup(const Frame& frame, const menus::MenuLayer& layer) {
  const Brush& brush = frame.brush;
  const menus::Menu& menu = layer.menu();
  draw_title_bar(frame, frame.app().kit().narrator.title(), menu.title);
  Rect stage = frame.body();
  Rect column = stage.cut_right(std::max(48, stage.width / 3)).inset(2, 0);
  column.cut_top(rows_under_problem(frame));
  const int rows = menu_height(brush, menu, column.width, true);
  column.cut_top(rows < column.height ? (column.height - rows) / 3 : 1);
  draw_landscape(brush, stage, stage.height / 8);

  std::vector<int> seats;
  for (int index = 0; index < std::ssize(menu.rows); ++index) {
    if (!menu.rows[index].portrait.empty()) seats.push_back(index);
  }
  const int count = static_cast<int>(seats.size());
  const int across = count > 1 ? 2 : 1;
  const Size room{stage.width / across, stage.height / (count > 2 ? 2 : 1)};
  const int scale = face_scale({room.columns - 3, room.rows - 4});
  for (int seat = 0; seat < count; ++seat) {
    const menus::Row& row = menu.rows[seats[seat]];
    const Rect cell{stage.x + seat % across * room.columns, stage.y + seat / across * room.rows,
                    room.columns, room.rows - scale};
    const Rect rect =
        cell.centred(portrait_size.columns * scale + 2, portrait_size.rows * scale + 1);
    draw_ledge(brush, rect.row(rect.height - 1), scale + 1);
    draw_sitter(brush, row, row.value.empty() ? row.label : row.value, rect,
                row.color ? brush.palette.of(*row.color).piece : brush.palette.card,
                seats[seat] == layer.cursor());
    brush.canvas.add_hotspot(rect, controller::pick(seats[seat]));
  }
  draw_menu(brush, layer, column);
}

}  // namespace slidestop::view
