#include "offer_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Align;
using view::Style;

/// How much the rows say.
struct Detail {
  bool results;  ///< "reaches the top", and not only a flag.
  bool risks;
  bool risk_units;
  bool value_units;
};

/// From the most to the least.
constexpr std::array<Detail, 5> details{{{true, true, true, true},
                                         {false, true, true, true},
                                         {false, true, false, true},
                                         {false, false, false, true},
                                         {false, false, false, false}}};

struct OfferRow {
  int index = 0;
  std::string key;
  std::string label;
  std::string result;
  std::string risk;
  std::string value;
};

int with_gap(const std::string& text) { return text.empty() ? 0 : display_width(text) + 1; }

OfferRow row_of(const view::Brush& brush, const OffersShown& shown, int index, Detail detail) {
  OfferRow row{index, "", shown.label(brush, index),
               "",    "", brush.translate(shown.value(index, detail.value_units))};
  if (const auto& pairing = shown.offers[index].pairing) {
    // The bracket sets the key apart from the column numbers.
    row.key = fmt::format("{})", index + 1);
    if (detail.results) {
      row.result = brush.translate(shown.result(index));
    } else if (result_of(shown.state, pairing->play().value()) != PlayResult::step) {
      row.result = "►";
    }
  }
  if (const double risk = shown.risk(index); risk >= 0.005 && detail.risks) {
    // Translators: keep it short. It follows a choice, as in "6 and 8   15% bust".
    row.risk = brush.translate(
        detail.risk_units ? phrase("{risk} bust", {{"risk", percentage(risk)}}) : percentage(risk));
  }
  return row;
}

/// The fullest rows that fit the width.
std::vector<OfferRow> rows_within(const view::Brush& brush, const OffersShown& shown, int width) {
  std::vector<OfferRow> rows;
  for (const Detail detail : details) {
    rows.clear();
    for (int index = 0; index < std::ssize(shown.offers); ++index) {
      if (shown.is_listed(index)) rows.push_back(row_of(brush, shown, index, detail));
    }
    const auto fits = [width](const OfferRow& row) {
      return with_gap(row.key) + with_gap(row.label) + with_gap(row.result) + with_gap(row.risk) +
                 with_gap(row.value) <=
             width;
    };
    if (std::ranges::all_of(rows, fits)) break;
  }
  return rows;
}

void draw_row(const view::Brush& brush, const OffersShown& shown, const OfferRow& row, Rect rect) {
  const view::Palette& palette = brush.palette;
  const Offer& offer = shown.offers[row.index];
  const bool is_selected = shown.cursor == row.index;
  const Style style = shown.style(palette, row.index);
  // Colours meant for the panel's background would not show on the selection bar.
  const auto tinted = [&](Style tint) { return is_selected ? style : tint; };
  if (shown.scene.is_open) brush.canvas.add_hotspot(rect, controller::pick(row.index));
  brush.canvas.fill(rect, style);
  brush.line(rect.cut_left(1), is_selected ? "▸" : "", style);
  brush.line(rect.cut_left(with_gap(row.key)), row.key, tinted(palette.faint));
  Style label_style = offer.action ? palette.strong : palette.faint;
  if (shown.is_ticked(row.index)) label_style = palette.advice.in_bold();
  brush.line(rect.cut_left(display_width(row.label)), row.label, tinted(label_style));
  brush.line(rect.cut_left(with_gap(row.result)), row.result, tinted(palette.good.in_bold()),
             Align::right);
  if (rect.width > with_gap(row.value) + with_gap(row.risk)) rect.cut_right(1);
  if (with_gap(row.value) <= rect.width)
    brush.line(rect.cut_right(with_gap(row.value)), row.value, tinted(palette.advice),
               Align::right);
  brush.line(rect.cut_right(with_gap(row.risk)), row.risk,
             tinted(risk_style(palette, shown.risk(row.index))), Align::right);

  const std::string obstacle =
      offer.pairing && row.result.empty() ? brush.translate(obstacle_label(*offer.pairing)) : "";
  rect.cut_left(1);
  if (!obstacle.empty() && display_width(obstacle) + 2 < rect.width)
    brush.line(rect, fmt::format("({})", obstacle), tinted(palette.faint));
}

}  // namespace

void draw_offer_list(const view::Brush& brush, const OffersShown& shown, Rect rect) {
  const int count = static_cast<int>(shown.offers.size());
  if (count == 0 || rect.height < 1) return;
  const int across = (count + rect.height - 1) / rect.height;
  const int down = (count + across - 1) / across;
  const int pitch = 2 * down - 1 <= rect.height && rect.height > 5 ? 2 : 1;
  const int width = (rect.width + 1) / across - 1;
  int place = 0;
  for (const OfferRow& row : rows_within(brush, shown, width)) {
    draw_row(brush, shown, row,
             {rect.x + place / down * (width + 1), rect.y + place % down * pitch, width, 1});
    ++place;
  }
}

}  // namespace slidestop::cantstop::ui
