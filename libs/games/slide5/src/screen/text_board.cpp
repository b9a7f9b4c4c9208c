#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "boards.hpp"
#include "chips.hpp"
#include "coordinates.hpp"
#include "trays.hpp"

namespace slidestop::slide5::ui {
namespace {

using view::Style;

/// Boards with a smaller unit are drawn without walls.
constexpr int unit_for_walls = 4;

/// The spaces at either end of a row are not part of the chip.
std::vector<std::string_view> chip_rows(Side side, int unit) {
  const bool is_disc = side == Side::x;
  if (unit < unit_for_walls) return {is_disc ? "X" : "O"};
  if (unit < 6) return {is_disc ? "[X]" : "(O)"};
  if (unit < 8) {
    if (is_disc) return {"[\\ /]", "[ X ]", "[/ \\]"};
    return {" .-. ", "( O )", " '-' "};
  }
  if (unit < 12) {
    if (is_disc) return {"[ \\ / ]", "[  X  ]", "[ / \\ ]"};
    return {" .---. ", "(  O  )", " '---' "};
  }
  if (is_disc)
    return {" [ \\   / ] ", " [  \\ /  ] ", " [   X   ] ", " [  / \\  ] ", " [ /   \\ ] "};
  return {"  .-----.  ", " /  .-.  \\ ", "(  ( O )  )", " \\  '-'  / ", "  '-----'  "};
}

std::string slash_of(int slot) { return is_left(slot) ? "\\" : "/"; }

class TextBoard {
 public:
  TextBoard(const view::Brush& brush, const Layout& layout, const BoardModel& model)
      : brush_(brush), palette_(brush.palette), layout_(layout), model_(model) {}

  void draw() const {
    draw_frame();
    if (model_.lit_slot != 0) draw_lit_lane(model_.lit_slot);
    draw_cells(~Cells{}, palette_.faint, U' ');
    // With no lit slot, `lit` is the editor's cursor, which is one cell and not a lane.
    if (model_.lit_slot == 0) draw_cells(model_.lit, palette_.key, U'░');
    draw_cells(model_.own_fours, inks_of(model_.own_side).name, U'-');
    draw_cells(model_.coach_cells, palette_.advice.in_bold(), U'!');
    draw_cells(model_.won, palette_.good.in_bold(), U'=');
    for (int slot = 1; slot <= slot_count && model_.has_numbers; ++slot) draw_slot(slot);
    for (const Side side : {Side::x, Side::o}) {
      if (model_.has_trays) Tray(brush_, layout_, side).write(model_);
    }
    draw_chips();
  }

 private:
  const view::SeatInks& inks_of(Side side) const { return model_.inks_of(side, palette_); }

  /// Writes the text centred on the point, and kept inside the board's rectangle.
  void write(BoardPoint at, std::string_view text, Style style) const {
    const int width = display_width(text);
    const int left = std::clamp(at.x - width / 2, 0, layout_.rect.width - width);
    if (at.y < 0 || at.y >= 2 * layout_.rect.height) return;
    brush_.canvas.write(layout_.rect.x + left, layout_.row_of(at), text, style);
  }

  void draw_cells(Cells cells, Style style, char32_t hatching) const {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (has_cell(cells, cell)) draw_cell(layout_.centre_of(cell), style, hatching);
    }
  }

  /// Draws a dot, which a chip may cover, with `mark` on either side.
  void draw_cell(BoardPoint centre, Style style, char32_t mark) const {
    view::Canvas& canvas = brush_.canvas;
    const int x = layout_.column_of(centre);
    const int y = layout_.row_of(centre);
    const int apart = half_chip_width() + 1;
    if (mark != U' ') canvas.fill({x - apart, y, 2 * apart + 1, 1}, style, mark);
    // The ASCII fallback for a bullet is "o", which would look like a chip.
    canvas.put(x, y, canvas.glyphs() == view::Glyphs::all ? U'•' : U'.', style);
  }

  /// On a smaller board, walls between all the lanes would crowd the chips.
  bool has_grid() const { return layout_.unit > unit_for_walls; }

  int half_chip_width() const {
    return static_cast<int>(chip_rows(Side::x, layout_.unit).front().size()) / 2;
  }

  /// Draws a wall across the whole board, parallel to the slot's lane.
  void draw_wall(BoardPoint from, int slot, std::string_view stroke, Style style) const {
    const int step = is_left(slot) ? 1 : -1;
    for (int travelled = 2; travelled < lane_length * layout_.unit; travelled += 2) {
      write({from.x + step * travelled, from.y + travelled}, stroke, style);
    }
  }

  /// The two corners of a lane's opening, higher one first.
  std::array<BoardPoint, 2> posts_of(int slot) const {
    const BoardPoint entry = layout_.along(slot, 0);
    const int sideways = is_left(slot) ? -layout_.unit : layout_.unit;
    return {{{entry.x, entry.y - layout_.unit}, {entry.x + sideways, entry.y}}};
  }

  /// An unbroken slope from one corner of the board down to the next.
  void draw_edge(BoardPoint from, int step) const {
    const bool has_blocks = brush_.canvas.glyphs() == view::Glyphs::all;
    const std::u32string_view halves = has_blocks ? U"▀▄" : U"##";
    for (int travelled = 0; travelled <= lane_length * layout_.unit; ++travelled) {
      const BoardPoint at{from.x + step * travelled, from.y + travelled};
      if (at.y < 0 || at.y >= 2 * layout_.rect.height) continue;
      brush_.canvas.put(layout_.column_of(at), layout_.row_of(at), halves[at.y % 2], palette_.line);
    }
  }

  void draw_frame() const {
    if (layout_.unit < unit_for_walls) return;
    for (int slot = 2; slot < slot_count && has_grid(); ++slot) {
      draw_wall(posts_of(slot)[1], slot, slash_of(slot), palette_.line);
    }
    const int reach = lane_length * layout_.unit;
    const BoardPoint middle = layout_.middle;
    for (const int side : {-1, 1}) {
      draw_edge({middle.x, middle.y - reach}, side);
      draw_edge({middle.x + side * reach, middle.y}, -side);
    }
  }

  /// If the board has a grid, the lit lane's walls are doubled to stand out.
  void draw_lit_lane(int slot) const {
    if (layout_.unit < unit_for_walls) return;
    const std::string stroke = slash_of(slot) + (has_grid() ? slash_of(slot) : "");
    for (const BoardPoint post : posts_of(slot)) draw_wall(post, slot, stroke, palette_.key);
  }

  void draw_slot(int slot) const {
    Style style = palette_.strong;
    if (model_.is_last(slot)) style = inks_of(model_.last->side).piece;
    if (model_.is_marked(slot)) style = {palette_.advice.ink, view::inherited_ink, true, true};
    if (slot == model_.lit_slot) style = palette_.selected;
    const BoardPoint at = layout_.along(slot, -1);
    write({at.x + (is_left(slot) ? 0 : 1), at.y}, slot_label(brush_, model_, slot), style);
  }

  /// Outward from a slot's number, or above it where the board's rectangle ends.
  BoardPoint beside_slot(int slot) const {
    const BoardPoint at = layout_.along(slot, -1);
    if (slot == 1 || slot == slot_count) return {at.x, at.y - 2};
    return {at.x + (is_left(slot) ? -4 : 4), at.y};
  }

  void draw_chip(BoardPoint at, Side side, int unit) const {
    const bool is_hollow = side == Side::o && unit > unit_for_walls;
    Style style = is_hollow ? inks_of(side).name.in_bold() : inks_of(side).piece;
    // Without colour, discs are in reverse video to set them apart from rings.
    style.reverse = side == Side::x && !palette_.has_color;
    const std::vector<std::string_view> rows = chip_rows(side, unit);
    at.y -= 2 * static_cast<int>(rows.size() / 2);
    for (const std::string_view row : rows) {
      const std::size_t margin = row.find_first_not_of(' ');
      write(at, row.substr(margin, row.size() - 2 * margin), style);
      at.y += 2;
    }
  }

  void draw_chips() const {
    const int unit = layout_.unit;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (const auto side = model_.chip_at(cell)) draw_chip(layout_.centre_of(cell), *side, unit);
    }
    for (const LaneChip& chip : model_.sliding) draw_chip(layout_.at(chip), chip.side, unit);
    if (const auto& last = model_.last) {
      const BoardPoint at = layout_.at(*last);
      const int apart = half_chip_width() + 1;
      write({at.x - apart, at.y}, "▸", inks_of(last->side).name.in_bold());
      write({at.x + apart, at.y}, "◂", inks_of(last->side).name.in_bold());
    }
    if (const auto& ghost = model_.ghost) {
      write(layout_.at(*ghost), ghost->side == Side::x ? " x " : " o ", inks_of(ghost->side).name);
    }
    // A text chip has no space for a number, so the waiting chip goes beside the slot's number. It
    // is a bare letter, so that it does not look like a chip that has been played.
    if (const auto& waiting = model_.waiting) {
      write(beside_slot(waiting->slot), chip_rows(waiting->side, 0).front(),
            inks_of(waiting->side).name.in_bold());
    }
    if (const auto& rolling = model_.rolling) {
      const BoardPoint destination =
          Tray(brush_, layout_, rolling->side).chip_centre(model_.hands[index_of(rolling->side)]);
      draw_chip(layout_.rolling_point(*rolling, destination, model_.rolled), rolling->side,
                unit_for_walls);
    }
  }

  const view::Brush& brush_;
  const view::Palette& palette_;
  const Layout& layout_;
  const BoardModel& model_;
};

}  // namespace

void draw_as_text(const view::Brush& brush, const Layout& layout, const BoardModel& model) {
  TextBoard(brush, layout, model).draw();
}

}  // namespace slidestop::slide5::ui
