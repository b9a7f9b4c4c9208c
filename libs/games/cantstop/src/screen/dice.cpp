#include "dice.hpp"

#include <algorithm>
#include <cmath>

#include "tutor/turn_text.hpp"
#include "view/lettering.hpp"

namespace slidestop::cantstop::ui {
namespace {

constexpr int dice_count = 4;

/// Whether the face has a pip at that place in its 3 x 3 grid.
bool has_pip(int face, int across, int down) {
  constexpr std::array<std::string_view, 7> faces{
      ".........", "....o....", "..o...o..", "..o.o.o..", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};
  return faces.at(face)[3 * down + across] == 'o';
}

}  // namespace

view::Picture die_picture(int face, int side, const view::Ramp& ramp, view::Ink pip) {
  view::Picture die(side, side + 1);
  const auto rounded_square = [&](int y, view::Ink ink) {
    die.fill({1, y, side - 2, side}, ink);
    die.fill({0, y + 1, side, side - 2}, ink);
  };
  rounded_square(1, ramp.shade);
  rounded_square(0, ramp.body);
  // The pip size has the same parity as the side, so that the middle pip is centred.
  const int size = side % 2 == 0 ? 2 : 1 + 2 * (side / 13);
  const int stride = size + 1 + side / 17;
  for (int place = 0; place < 9; ++place) {
    if (!has_pip(face, place % 3, place / 3)) continue;
    const int middle = (side - size) / 2;
    die.fill({middle + (place % 3 - 1) * stride, middle + (place / 3 - 1) * stride, size, size},
             pip);
  }
  return die;
}

DiceTray::DiceTray(const view::Brush& brush, Rect area) : brush_(brush), area_(area) {
  if (area.height < 4 || area.width < columns()) {
    side_ = 5;
    die_rows_ = 1;
  }
  for (const int side : {9, 10, 15}) {
    const int rows = side / 2 + 1;
    if (dice_count * side + dice_count > area.width || rows + 1 > area.height) break;
    if (!brush.has_pixels() && side > 9) break;
    is_picture_ = brush.has_pixels();
    side_ = side;
    die_rows_ = rows;
  }
}

Rect DiceTray::place_of(int index, bool is_paired) const {
  const int spare = area_.width - dice_count * side_;
  const int unpaired_gap = std::clamp(spare / 3, 1, 2);
  const int inner = is_paired ? 1 : unpaired_gap;
  const int middle = is_paired ? std::clamp(spare - 2, 1, 6) : unpaired_gap;
  const int left = area_.x + (spare - 2 * inner - middle) / 2;
  return {left + index * (side_ + inner) + (index >= 2 ? middle - inner : 0), area_.y, side_,
          die_rows_};
}

void DiceTray::draw_unpaired(const Dice& dice) const {
  for (int index = 0; index < dice_count; ++index) draw_die(place_of(index, false), dice[index], 0);
}

void DiceTray::draw_tumbling(int seed, double progress) const {
  constexpr int turns = 6;
  const int turn = static_cast<int>(progress * turns);
  for (int index = 0; index < dice_count; ++index) {
    // The dice bounce out of phase, and lower as they settle. Each changes its face once per
    // bounce.
    const Dice faces = nth_roll(seed, (turn + index) / 2);
    const bool is_down = (turn + index) % 2 == 0;
    const int drop = is_down ? static_cast<int>(std::ceil((1 - progress) * 2)) : 0;
    draw_die(place_of(index, false), faces[index], 0, drop);
  }
}

void DiceTray::draw_regrouping(const Dice& dice, const Pairing& pairing, double progress) const {
  // Text dice do not slide: the effect is too slight for the redrawing that it costs.
  if (!is_picture_) return draw_unpaired(dice);
  Dice waiting = dice;
  for (int index = 0; index < dice_count; ++index) {
    auto* const found = std::ranges::find(waiting, pairing.dice[index]);
    *found = 0;
    Rect rect = place_of(index, true);
    const int from = place_of(static_cast<int>(found - waiting.begin()), false).x;
    rect.x = static_cast<int>(std::lround(std::lerp(from, rect.x, progress)));
    draw_die(rect, pairing.dice[index], index / 2);
  }
}

void DiceTray::draw_paired(const Pairing& pairing) const {
  for (int index = 0; index < dice_count; ++index) {
    const bool plays = pairing.steps[index / 2] == Step::played;
    const bool is_dimmed = !plays && brush_.has_pixels();
    draw_die(place_of(index, true), pairing.dice[index],
             is_dimmed ? std::nullopt : std::optional(index / 2));
  }
  for (const int pair : {0, 1}) {
    const Rect first = place_of(2 * pair, true);
    const Rect under{first.x, first.bottom(), 2 * side_ + 1, 1};
    const bool plays = pairing.steps[pair] == Step::played;
    const view::Style style = plays ? brush_.palette.sums[pair].in_bold() : brush_.palette.faint;
    brush_.line(under, sum_label(pairing, pair), style, view::Align::centre);
  }
}

void DiceTray::draw_die(Rect rect, int face, std::optional<int> pair, int drop) const {
  const view::Palette& palette = brush_.palette;
  if (is_picture_) {
    view::Picture die = die_picture(face, side_, pair ? palette.art.dice[*pair] : palette.art.ghost,
                                    palette.art.pip);
    if (face == 0) {
      const view::Picture unknown = view::lettering(
          "?", palette.art.ghost.body, side_ > 10 ? view::Font::large : view::Font::small);
      die.stamp(unknown, (side_ - unknown.width()) / 2, (side_ - unknown.height()) / 2);
    }
    view::Picture place(Size{rect.width, rect.height + 1});
    place.stamp(die, 0, drop);
    return place.paint(brush_.canvas, rect.x, rect.y);
  }
  const view::Style style =
      pair ? palette.dice[*pair] : view::Style{palette.art.pip, palette.art.ghost.body};
  const Rect middle = rect.centred(1, 1);
  brush_.canvas.fill(rect, style);
  if (face == 0 || rect.height == 1)
    return brush_.canvas.put(middle.x, middle.y,
                             face == 0 ? U'?' : static_cast<char32_t>(U'0' + face), style);
  const char32_t pip = brush_.canvas.glyphs() == view::Glyphs::all ? U'●' : U'O';
  for (int place = 0; place < 9; ++place) {
    if (!has_pip(face, place % 3, place / 3)) continue;
    brush_.canvas.put(middle.x + 2 * (place % 3 - 1), middle.y + place / 3 - 1, pip, style);
  }
}

}  // namespace slidestop::cantstop::ui
