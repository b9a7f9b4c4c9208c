#include "offer_list.hpp"

#include <fmt/format.h>

#include "app/text/advice.hpp"
#include "base/unicode.hpp"
#include "parts.hpp"
#include "risk.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Align;
using view::Style;

constexpr int value_columns = 7;

/// Space for the arrow and the key label "1) ", whose bracket sets it apart from the column
/// numbers.
constexpr int pairing_indent = 5;
constexpr int arrow_indent = 2;

const Seat& mover_in(const controller::Scene& scene) {
  return scene.record->seats[player_to_move(scene.position())];
}

/// The next offers are already selected while a climb or a stop is animated, to avoid flicker.
std::optional<int> cursor_in(const controller::Scene& scene) {
  if (!scene.is_moving() || mover_in(scene).kind() != SeatKind::person) return scene.cursor;
  return controls().first_cursor(scene.position(), -1);
}

PlayResult result_of_offer(const State& state, const Offer& offer) {
  const auto play = offer.pairing ? offer.pairing->play() : std::nullopt;
  return play ? result_of(state, *play) : PlayResult::step;
}

int count_reaching_top(const State& state, std::span<const Offer> offers) {
  return static_cast<int>(std::ranges::count_if(offers, [&](const Offer& offer) {
    return result_of_offer(state, offer) != PlayResult::step;
  }));
}

class OfferList {
 public:
  OfferList(const view::Brush& brush, const controller::Scene& scene, int width)
      : brush_(brush),
        scene_(scene),
        width_(width),
        state_(state_of(scene.position())),
        offers_(offers_of(state_)),
        cursor_(cursor_in(scene)),
        takes_keys_(scene.is_open || (scene.is_moving() && cursor_)),
        shows_values_(scene.advice.shows_values && !scene.advice.study.choices.empty()) {
    if (!state_.dice() || !scene.shows_odds) return;
    // The labels have priority; the meter gets the columns that are left.
    int segments = width >= 60 ? 10 : 5;
    for (int index = 0; index < std::ssize(offers_); ++index) {
      segments = std::min(segments, width - pairing_indent - display_width(label_of(index)) -
                                        percent_columns - (shows_values_ ? value_columns : 0) - 1);
    }
    risk_columns_ = percent_columns + (segments >= 3 ? segments + 1 : 0);
  }

  void draw(Rect rect) const {
    const int count = static_cast<int>(offers_.size());
    if (!state_.dice() && scene_.shows_odds) draw_risk(brush_, state_.board(), rect);
    if (state_.dice() || shows_values_) draw_heading(rect.cut_top(1));
    const bool is_tall =
        rect.height >= 3 * std::max(2, count) + count_reaching_top(state_, offers_);
    const int rows = is_tall && brush_.has_pixels() ? 3 : 1;
    const bool has_gaps = rows == 1 && rect.height > 2 * count;
    // If not every remark can have a row, the last row describes the selected pairing.
    const auto has_remark = [&](const Offer& offer) { return !remark_on(offer).empty(); };
    const bool has_rows = rect.height >= rows * count + std::ranges::count_if(offers_, has_remark);
    for (int index = 0; index < count; ++index) {
      const auto later = std::span(offers_).subspan(index + 1);
      const int needed = rows * static_cast<int>(later.size()) + count_reaching_top(state_, later);
      draw_offer(index, rect, rows, has_rows);
      if (has_gaps && rect.height > needed + std::ssize(later)) rect.cut_top(1);
    }
    draw_detail(rect);
  }

 private:
  void draw_heading(Rect row) const {
    const view::Palette& palette = brush_.palette;
    if (shows_values_) {
      const Phrase title = state_.players() == 1 ? phrase_in("a heading", "turns")
                                                 : phrase_in("a heading", "to win");
      brush_.line(row.cut_right(value_columns), title, palette.advice.in_bold(), Align::right);
      row.cut_right(1);
    }
    if (risk_columns_ > 0) {
      const std::string title =
          brush_.translate(shows_values_ ? phrase("bust risk") : phrase("risk of a bust"));
      brush_.line(row.cut_right(display_width(title) + 1), title, palette.faint, Align::right);
    }
    const std::string task = brush_.translate(phrase("Pick a climb"));
    if (state_.dice() && takes_keys_ && display_width(task) <= row.width) {
      brush_.line(row, task, palette.strong);
    }
  }

  /// Cuts the offer's rows from the top of `rest`. A remark that does not fit beside the label
  /// takes one more row, if `may_grow` is set or the offer reaches a top.
  void draw_offer(int index, Rect& rest, int rows, bool may_grow) const {
    const Offer& offer = offers_[index];
    Rect rect = rest.cut_top(rows);
    if (scene_.is_open) brush_.canvas.add_hotspot(rect, controller::pick(index));
    draw_value_and_risk(offer, rect);

    const bool has_key = offer.pairing && offer.action && takes_keys_;
    const Style style = brush_.button(rect, {.label = {},
                                             .key = has_key ? fmt::format("{})", index + 1) : "",
                                             .selected = cursor_ == index,
                                             .selected_style = style_of_past_choice()});
    // Colours meant for the panel's background would not show on the selection bar.
    const auto tinted = [&](Style tint) { return cursor_ == index ? style : tint; };
    Rect row = rect.row((rect.height - 1) / 2);
    row.cut_left(offer.pairing ? pairing_indent : arrow_indent);
    Style label_style = offer.action ? style.in_bold() : brush_.palette.faint;
    if (skips_turn(index) && cursor_ != index) label_style = brush_.palette.faint;
    if (is_marked(offer)) label_style = tinted(brush_.palette.advice.in_bold());
    row.cut_left(brush_.line(row, label_of(index), label_style) - row.x + 1);

    const Phrase remark = remark_on(offer);
    const bool reaches_top = result_of_offer(state_, offer) != PlayResult::step;
    const Style tone = tinted(reaches_top ? brush_.palette.good.in_bold() : brush_.palette.faint);
    const std::string remark_text =
        reaches_top ? brush_.translate(remark) : fmt::format("({})", brush_.translate(remark));
    const int spare = row.width - display_width(remark_text);
    const bool crowds_key = spare <= display_width(brush_.translate(controller::enter_label())) + 1;
    if (!remark.empty() && crowds_key && (may_grow || reaches_top)) {
      draw_remark_under(rect, rest, remark, tone, style);
    } else if (!remark.empty() && spare >= 0) {
      row.cut_left(brush_.line(row, remark_text, tone) - row.x + 1);
    }
    const std::string key = key_of(index);
    if (display_width(key) < row.width) {
      brush_.line(row.cut_left(row.width - 1), key, tinted(brush_.palette.key), Align::right);
    }
  }

  /// The button grows by a row, so that the remark is not taken for another choice.
  void draw_remark_under(Rect button, Rect& rest, const Phrase& remark, Style tone,
                         Style style) const {
    rest.cut_top(1);
    Rect row = button.row((button.height + 1) / 2);
    for (int x = row.x; x < row.right() && button.height > 1; ++x) {
      brush_.canvas.put_halves(x, row.y + 1, style.paper, view::inherited_ink);
    }
    const int columns = display_width(brush_.translate(remark));
    row.width = std::clamp(columns + 1, row.width, rest.width);
    brush_.canvas.fill(row, style);
    row.cut_left(std::clamp(row.width - columns, 1, pairing_indent));
    brush_.line(row, remark, tone);
  }

  /// Cuts the value and the risk from the right of a button. They are beside the button, not on it,
  /// so that they keep their colours when it is selected.
  void draw_value_and_risk(const Offer& offer, Rect& button) const {
    const int middle = (button.height - 1) / 2;
    if (shows_values_) {
      brush_.line(button.cut_right(value_columns).row(middle), value_of(offer),
                  brush_.palette.advice, Align::right);
    }
    // A winning play has no next roll, so a risk would mislead.
    if (risk_columns_ == 0 || !offer.action || result_of_offer(state_, offer) == PlayResult::game)
      return;
    Rect meter = button.cut_right(risk_columns_).row(middle);
    if (risk_columns_ > percent_columns) meter.cut_left(1);
    draw_risk_meter(brush_, meter, bust_chance(cantstop::apply(state_, *offer.action)->board()));
  }

  /// A replayed choice has its player's colours, so that it does not look like a live button.
  std::optional<Style> style_of_past_choice() const {
    if (!scene_.is_replayed || !brush_.palette.has_color) return std::nullopt;
    return brush_.palette.of(mover_in(scene_).color).piece;
  }

  bool skips_turn(int index) const {
    return !state_.dice() && index == stop_offer && state_.board().steps_at_stake() == 0;
  }

  /// Two obstacles can be too long for a row. The label still says that neither sum plays.
  Phrase remark_on(const Offer& offer) const {
    if (!offer.pairing) return {};
    const Phrase remark = pairing_remark(state_, *offer.pairing);
    return display_width(brush_.translate(remark)) < width_ ? remark : Phrase();
  }

  bool is_marked(const Offer& offer) const {
    return offer.action && scene_.advice.marked == slidestop::Action{*offer.action};
  }

  std::string label_of(int index) const {
    const Offer& offer = offers_[index];
    Phrase label = index == roll_offer ? phrase("Roll the dice") : stop_label(state_);
    if (offer.pairing) label = pairing_label(*offer.pairing);
    return brush_.translate(label) + (is_marked(offer) ? " ★" : "");
  }

  /// The key that takes the offer, or the arrow that leads to a starred offer. In a replay, the
  /// label of the offer that was chosen.
  std::string key_of(int index) const {
    if (scene_.is_replayed && cursor_ == index) {
      return brush_.translate(phrase_in("beside what a player did", "chosen"));
    }
    if (!takes_keys_ || !offers_[index].action) return "";
    if (cursor_ == index) return brush_.translate(controller::enter_label());
    if (!state_.dice() && index == stop_offer) return "S";
    if (!is_marked(offers_[index])) return "";
    return cursor_ < index ? "↓" : "↑";
  }

  Phrase value_of(const Offer& offer) const {
    for (const Choice& choice : scene_.advice.study.choices) {
      if (offer.action != action_of(choice.action)) continue;
      return app::short_value(choice, scale_of(scene_.position()));
    }
    return {};
  }

  Phrase detail_of(const Offer& offer) const {
    if (offer.pairing) return describe_pairing(state_, *offer.pairing);
    if (state_.forced_column()) return why_not_stop(state_);
    if (!scene_.shows_odds || stopping_wins(state_)) return {};
    return describe_risk_simply(state_.board());
  }

  /// Describes the selected offer, but only if the whole text fits.
  void draw_detail(Rect rect) const {
    if (!takes_keys_ || !cursor_ || *cursor_ >= std::ssize(offers_)) return;
    const Phrase text = detail_of(offers_[*cursor_]);
    if (brush_.rows_for(text, rect.width) > rect.height) return;
    brush_.paragraph(rect, text, brush_.palette.faint);
  }

  const view::Brush& brush_;
  const controller::Scene& scene_;
  int width_;
  const State& state_;
  std::vector<Offer> offers_;
  std::optional<int> cursor_;
  bool takes_keys_;
  bool shows_values_;
  int risk_columns_ = 0;
};

}  // namespace

int min_offers_height(const State& state) {
  const std::vector<Offer> offers = offers_of(state);
  return 2 + static_cast<int>(offers.size()) + count_reaching_top(state, offers);
}

void draw_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect) {
  OfferList(brush, scene, rect.width).draw(rect);
}

}  // namespace slidestop::cantstop::ui
