#include "plotter.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/unicode.hpp"
#include "description.hpp"

namespace slidestop::terminal {
namespace {

using Kind = Stroke::Kind;

/// Looking among more strokes for the next one saves few bytes, and takes longer.
constexpr std::size_t strokes_in_view = 16;

Cells row_of(const view::Canvas& canvas, int y) {
  return {&canvas.at(0, y), static_cast<std::size_t>(canvas.size().columns)};
}

bool has_disputed(Cells row) {
  while (!row.empty() && !is_disputed(row)) row = row.subspan(1);
  return !row.empty();
}

/// By paper, then by ink, and then in reading order.
bool comes_before(const Stroke& one, const Stroke& other) {
  if (one.style.paper != other.style.paper) return one.style.paper < other.style.paper;
  if (one.style.ink != other.style.ink) return one.style.ink < other.style.ink;
  return one.y != other.y ? one.y < other.y : one.x < other.x;
}

bool needs_same_pen(const Stroke& one, const Stroke& other) {
  return one.style == other.style && one.kind == other.kind;
}

}  // namespace

Plotter::Plotter()
    : erase_to_end_(capability("el")),
      erase_cells_(capability("ech")),
      eraser_{.has_color = has_feature("bce"),
              .ends_rows = !erase_to_end_.empty(),
              .has_width = !erase_cells_.empty()},
      scrolls_at_corner_(has_feature("am") && !has_feature("xenl")) {}

std::string Plotter::plot(const view::Canvas& canvas) {
  const view::Size size = canvas.size();
  if (shown_.size() != size) {
    pen_.clean(bytes_);
    bytes_ += capability("clear");
    shown_ = view::Canvas(size);
  }
  Strokes strokes(eraser_);
  std::vector<int> disputed_rows;
  for (int y = 0; y < size.rows && size.columns > 0; ++y) {
    const Cells row = row_of(canvas, y);
    const Cells old_row = row_of(shown_, y);
    if (std::ranges::equal(row, old_row)) continue;
    // A disputed glyph may have spilled into the cells beside it, so its whole row is sent.
    const bool is_unsure = has_disputed(row) || has_disputed(old_row);
    strokes.add_row(y, row, is_unsure ? Cells() : old_row);
    if (is_unsure) disputed_rows.push_back(y);
  }
  shown_ = canvas;
  cursor_.lose();
  draw_all(strokes.grounds);
  draw_all(strokes.details);
  for (const int y : disputed_rows) stamp_disputed(y);
  return std::exchange(bytes_, {});
}

/// Each time, it draws whichever of the next few strokes is the cheapest to get ready for.
void Plotter::draw_all(std::span<Stroke> strokes) {
  std::sort(strokes.begin(), strokes.end(), comes_before);
  for (; !strokes.empty(); strokes = strokes.subspan(1)) {
    const std::size_t place = cheapest_of(strokes.first(std::min(strokes.size(), strokes_in_view)));
    const Stroke stroke = strokes[place];
    std::shift_right(strokes.begin(), strokes.first(place + 1).end(), 1);
    draw(stroke);
  }
}

std::size_t Plotter::cheapest_of(std::span<const Stroke> strokes) const {
  std::size_t cheapest = 0;
  int least = std::numeric_limits<int>::max();
  int change = 0;
  for (std::size_t place = 0; place < strokes.size(); ++place) {
    const Stroke& stroke = strokes[place];
    if (place == 0 || !needs_same_pen(stroke, strokes[place - 1])) {
      change = pen_.cost_of(style_for(stroke));
    }
    if (change >= least) continue;
    const int cost = change + cursor_.cost_of(stroke.x, stroke.y);
    if (cost >= least) continue;
    least = cost;
    cheapest = place;
  }
  return cheapest;
}

/// A picture looks the same in reverse with its colours swapped, which often lets one of them stay.
view::Style Plotter::style_for(const Stroke& stroke) const {
  const view::Style own = stroke.style;
  if (stroke.kind == Kind::text) return own;
  const view::Style in_use = pen_.style();
  const bool has_ink = stroke.kind == Kind::picture;
  const view::Style straight = has_ink ? own : view::Style{in_use.ink, own.paper, in_use.bold};
  const view::Style reversed{own.paper, has_ink ? own.ink : in_use.paper, false, !own.reverse};
  const bool may_reverse = pen_.is_nimble() && stroke.kind != Kind::erasure && !own.bold &&
                           view::is_fixed(reversed.ink) && view::is_fixed(reversed.paper);
  return may_reverse && pen_.cost_of(reversed) < pen_.cost_of(straight) ? reversed : straight;
}

void Plotter::draw(const Stroke& stroke) {
  const view::Size size = shown_.size();
  const bool ends_row = stroke.x + stroke.width == size.columns;
  cursor_.move_to(stroke.x, stroke.y, bytes_);
  pen_.change_to(style_for(stroke), bytes_);
  if (stroke.kind == Kind::erasure) {
    bytes_ += ends_row && eraser_.ends_rows ? erase_to_end_ : filled_in(erase_cells_, stroke.width);
    return;
  }
  cursor_.advance(stroke.width);
  // Terminals differ in where the end of a row leaves the cursor.
  if (ends_row) cursor_.lose();
  const bool spares_last = scrolls_at_corner_ && ends_row && stroke.y + 1 == size.rows;
  Cells rest = row_of(shown_, stroke.y).subspan(stroke.x, stroke.width);
  for (int width = 0; !rest.empty(); rest = rest.subspan(width)) {
    width = width_of_first(rest);
    if (spares_last && width == std::ssize(rest)) break;
    if (is_disputed(rest)) {
      bytes_.append(1, stand_in_for(rest.front())).append(width - 1, ' ');
    } else {
      write(rest.front());
    }
  }
}

void Plotter::write(const view::Cell& cell) {
  for (const char32_t character : cell.glyph) {
    if (character != 0) bytes_ += to_utf8(character);
  }
  // If a font gives it another width after all, the harm must not spread to other strokes.
  if (!is_everyday(cell)) cursor_.lose();
}

/// Each is drawn last and by itself, so that its width can move nothing else.
void Plotter::stamp_disputed(int y) {
  const Cells row = row_of(shown_, y);
  for (int x = 0; x < std::ssize(row); ++x) {
    const bool is_at_corner = x + 2 >= std::ssize(row) && y + 1 == shown_.size().rows;
    if (!is_disputed(row.subspan(x)) || (scrolls_at_corner_ && is_at_corner)) continue;
    cursor_.move_to(x, y, bytes_);
    pen_.change_to(row[x].style, bytes_);
    write(row[x]);
  }
}

}  // namespace slidestop::terminal
