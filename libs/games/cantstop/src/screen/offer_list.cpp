#include "screen/offer_list.hpp"

#include "cantstop/turn_words.hpp"
#include "rules/unicode.hpp"
#include "screen/risk.hpp"
#include "words/advice.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Align;
using view::Style;

constexpr int value_columns = 7;

/// The arrow, and the "1) " that tells a pairing's key from the numbers of its columns.
constexpr int pairing_indent = 5;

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
    const bool is_airy = rows == 1 && rect.height > 2 * count;
    for (int index = 0; index < count; ++index) {
      const Phrase unsaid = draw_offer(index, rect.cut_top(rows));
      const bool has_spare_row = rect.height > rows * (count - 1 - index);
      if (!is_airy && (unsaid.empty() || !has_spare_row)) continue;
      Rect below = rect.cut_top(1);
      below.cut_left(pairing_indent);
      brush_.line(below, unsaid, brush_.palette.faint);
    }
    draw_detail(rect);
  }

 private:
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

  /// Returns a remark for which the button had no room.
  Phrase draw_offer(int index, Rect rect) const {
    const Offer& offer = offers_[index];
    const bool is_chosen = scene_.cursor == index;
    view::Button button{
        {}, offer.pairing && offer.action ? std::to_string(index + 1) + ')' : "", is_chosen};
    if (scene_.is_open) button.click = controller::pick(index);
    const Style style = brush_.button(rect, button);
    // A colour that is meant for the panel would be lost on the cursor's bar.
    const auto tinted = [&](Style tint) { return is_chosen ? style : tint; };

    Rect row = rect.row((rect.height - 1) / 2);
    row.cut_left(offer.pairing ? pairing_indent : 2);
    row.cut_right(1);
    if (shows_values_) {
      const Phrase value = value_of(offer);
      const int columns = offer.pairing ? value_columns : display_width(brush_.say(value));
      brush_.line(row.cut_right(columns), value, tinted(brush_.palette.advice), Align::right);
    }
    std::string label = brush_.say(label_of(index));
    const bool is_marked = offer.action && scene_.advice.marked == slidestop::Action{*offer.action};
    if (is_marked) label += " ★";
    Style words = offer.action ? style.in_bold() : brush_.palette.faint;
    if (is_marked) words = tinted(brush_.palette.advice.in_bold());
    row.cut_left(brush_.line(row, label, words) - row.x + 1);
    if (!offer.pairing) return {};

    const auto play = offer.pairing->play();
    const Reach reach = play ? reach_of(state_, *play) : Reach::step;
    // Whoever has won needs no more rolls, and a risk beside that would only mislead.
    if (play && scene_.shows_odds && reach != Reach::game) {
      const int bar = std::clamp((rect.width - (shows_values_ ? 29 : 20)) / 3, 3, 14);
      draw_risk_meter(brush_, row.cut_right(bar + percent_columns),
                      bust_chance(cantstop::apply(state_, *play)->board()),
                      tinted(brush_.palette.text));
    }
    const Style tone = reach == Reach::step ? brush_.palette.faint : brush_.palette.good.in_bold();
    Phrase remark = pairing_remark(state_, *offer.pairing);
    if (remark.empty()) return remark;
    const std::string aside =
        reach == Reach::step ? '(' + brush_.say(remark) + ')' : brush_.say(remark);
    if (display_width(aside) > row.width) return remark;
    brush_.line(row, aside, tinted(tone));
    return {};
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

  Phrase detail_of(const Offer& offer) const {
    if (offer.pairing) return describe_pairing(state_, *offer.pairing);
    if (state_.forced_column()) return why_not_stop(state_);
    if (!scene_.shows_odds || stopping_wins(state_)) return {};
    const int busts = busting_rolls(state_.board());
    if (busts == 0) return phrase("You cannot bust.");
    return plural("{count} roll in {all} busts.", "{count} rolls in {all} bust.", busts,
                  {{"all", possible_rolls}});
  }

  /// More about the choice under the cursor, if there is room to say all of it.
  void draw_detail(Rect rect) const {
    if (!scene_.is_open || !scene_.cursor || *scene_.cursor >= std::ssize(offers_)) return;
    const Phrase text = detail_of(offers_[*scene_.cursor]);
    if (brush_.rows_for(text, rect.width) > rect.height) return;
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

}  // namespace slidestop::cantstop::ui
