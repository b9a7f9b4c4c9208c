#include "screen/offer_list.hpp"

#include "cantstop/turn_words.hpp"
#include "rules/unicode.hpp"
#include "words/advice.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Align;
using view::Style;

constexpr int percent_columns = 4;
constexpr int value_columns = 7;

Style risk_style(const view::Palette& palette, double risk) {
  if (risk < 0.15) return palette.good;
  return risk < 0.3 ? palette.warning : palette.bad;
}

class OfferList {
 public:
  OfferList(const view::Brush& brush, const controller::Scene& scene)
      : brush_(brush),
        scene_(scene),
        state_(state_of(scene.position())),
        offers_(offers_of(state_)),
        shows_values_(scene.advice.shows_values && !scene.advice.study.choices.empty()) {}

  void draw(Rect rect) const {
    const int count = static_cast<int>(offers_.size());
    if (!state_.dice() && scene_.shows_odds) draw_risk(brush_, state_.board(), rect.cut_top(1));
    if (rect.height > count && (state_.dice() || shows_values_)) draw_heading(rect.cut_top(1));
    const int rows = rect.height > 3 * count && brush_.has_pixels() ? 3 : 1;
    const int gap = rows == 1 && rect.height > 2 * count ? 1 : 0;
    if (!state_.dice() && !shows_values_) rect.cut_top(gap);
    for (int index = 0; index < count; ++index) {
      draw_offer(index, rect.cut_top(rows));
      rect.cut_top(gap);
    }
    draw_detail(rect);
  }

 private:
  static int gauge_columns(Rect row) { return std::clamp((row.width - 24) / 3, 4, 12); }

  void draw_heading(Rect row) const {
    const view::Palette& palette = brush_.palette;
    row.cut_right(1);
    if (shows_values_) {
      const Phrase title = state_.players() == 1 ? phrase_in("a heading", "turns")
                                                 : phrase_in("a heading", "to win");
      brush_.line(row.cut_right(value_columns), title, palette.advice.in_bold(), Align::right);
    }
    if (!state_.dice()) return;
    if (scene_.shows_odds) {
      const std::string title =
          brush_.say(shows_values_ ? phrase("bust risk") : phrase("risk of a bust"));
      brush_.line(row.cut_right(display_width(title) + 1), title, palette.faint, Align::right);
    }
    if (scene_.is_open) brush_.line(row, phrase("Pick a climb"), palette.strong);
  }

  void draw_offer(int index, Rect rect) const {
    const Offer& offer = offers_[index];
    const bool is_chosen = scene_.cursor == index;
    const std::string key = offer.pairing ? std::to_string(index + 1) : "";
    view::Button button{{}, offer.action ? key : "", is_chosen};
    if (scene_.is_open) button.click = controller::pick(index);
    const Style style = brush_.button(rect, button);
    // A colour that is meant for the panel would be lost on the cursor's bar.
    const auto tinted = [&](Style tint) { return is_chosen ? style : tint; };

    Rect row = rect.row((rect.height - 1) / 2);
    row.cut_left(offer.pairing ? 4 : 2);
    row.cut_right(1);
    if (shows_values_) {
      brush_.line(row.cut_right(value_columns), value_of(offer), tinted(brush_.palette.advice),
                  Align::right);
    }
    std::string label = brush_.say(label_of(index));
    const bool is_marked = offer.action && scene_.advice.marked == slidestop::Action{*offer.action};
    if (is_marked) label += " ★";
    Style words = offer.action ? style.in_bold() : brush_.palette.faint;
    if (is_marked) words = tinted(brush_.palette.advice.in_bold());
    row.cut_left(brush_.line(row, label, words) - row.x + 1);
    if (offer.pairing)
      draw_outlook(*offer.pairing, row, gauge_columns(rect),
                   is_chosen ? std::optional(style) : std::nullopt);
  }

  /// What a pairing comes to, and the risk that it leaves. A top matters more than the risk, and
  /// the risk more than why a sum is left out.
  void draw_outlook(const Pairing& pairing, Rect row, int gauge,
                    std::optional<Style> on_cursor) const {
    const view::Palette& palette = brush_.palette;
    const auto play = pairing.play();
    const Reach reach = play ? reach_of(state_, *play) : Reach::step;
    const std::string remark = brush_.say(pairing_remark(state_, pairing));
    const int needs = display_width(remark);
    const bool has_room = row.width - needs >= percent_columns;
    if (play && scene_.shows_odds && reach != Reach::game && (reach == Reach::step || has_room)) {
      const double risk = bust_chance(cantstop::apply(state_, *play)->board());
      const Style style = on_cursor.value_or(risk_style(palette, risk));
      brush_.line(row.cut_right(percent_columns), percentage(risk), style, Align::right);
      if (row.width >= gauge && (!has_room || row.width - needs > gauge)) {
        brush_.gauge(row.cut_right(gauge), risk, style);
      }
    }
    if (needs > row.width && reach == Reach::step) return;
    brush_.line(row, remark,
                on_cursor.value_or(reach == Reach::step ? palette.faint : palette.good.in_bold()));
  }

  Phrase label_of(int index) const {
    if (const auto& pairing = offers_[index].pairing) return pairing_label(*pairing);
    return index == roll_offer ? phrase("Roll the dice") : stop_label(state_);
  }

  Phrase value_of(const Offer& offer) const {
    for (const Choice& choice : scene_.advice.study.choices) {
      if (offer.action != action_of(choice.action)) continue;
      return wording::short_value(choice, scale_of(scene_.position()));
    }
    return {};
  }

  /// More about the choice under the cursor, if there is room to say all of it.
  void draw_detail(Rect rect) const {
    if (!scene_.is_open || !scene_.cursor || *scene_.cursor >= std::ssize(offers_)) return;
    const Offer& offer = offers_[*scene_.cursor];
    Phrase text = why_not_stop(state_);
    if (offer.pairing) {
      text = describe_pairing(state_, *offer.pairing);
      if (brush_.rows_for(text, rect.width) > rect.height)
        text = as_sentence(pairing_remark(state_, *offer.pairing));
    } else if (text.empty() && scene_.shows_odds && !stopping_wins(state_)) {
      text = describe_risk(state_.board());
    }
    if (brush_.rows_for(text, rect.width) <= rect.height)
      brush_.paragraph(rect, text, brush_.palette.faint);
  }

  const view::Brush& brush_;
  const controller::Scene& scene_;
  const State& state_;
  std::vector<Offer> offers_;
  bool shows_values_;
};

}  // namespace

void draw_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect) {
  OfferList(brush, scene).draw(rect);
}

void draw_risk(const view::Brush& brush, const Board& board, Rect rect) {
  const double risk = bust_chance(board);
  rect.cut_right(1);
  brush.meter(rect, phrase("Risk of a bust"), risk, risk_style(brush.palette, risk));
}

}  // namespace slidestop::cantstop::ui
