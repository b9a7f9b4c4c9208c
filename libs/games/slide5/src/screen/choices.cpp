#include "choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/text/advice.hpp"
#include "board_model.hpp"
#include "controller/binding.hpp"
#include "coordinates.hpp"
#include "tutor/moves.hpp"

namespace slidestop::slide5::ui {
namespace {

using controller::Scene;

constexpr int legend_rows = 2;

Phrase warning_of(const Scene& scene) {
  if (scene.is_moving()) return {};
  const State& state = state_of(scene.position());
  const PlayerNames names = player_names(scene.record->seats);
  const Side rival = other(state.to_move());
  const bool is_threatened = scene.warns_of_threats && scene.is_open &&
                             scene.advice.reasons.empty() && threatens_five(state, rival);
  return describe_penalty(state, names) +
         (is_threatened
              ? phrase("Look out! {name} nearly has five.", {{"name", names[index_of(rival)]}})
              : Phrase());
}

bool is_drawn(const Choice& choice) {
  return choice.proof && choice.proof->outcome == Proof::Outcome::draw;
}

bool is_trap(const Study& study, std::size_t rank) {
  return rank < study.traps.size() && is_drawn(study.choices[rank]) && study.traps[rank] > 0;
}

/// Explains the symbols in the list of values.
Phrase legend_of(const Study& study) {
  if (study.choices.empty()) return phrase("The coach is working out the values...");
  for (std::size_t rank = 0; rank < study.choices.size(); ++rank) {
    if (is_trap(study, rank)) {
      return phrase("% is how often the other player then goes wrong.");
    }
  }
  if (std::ranges::any_of(study.choices, [](const Choice& choice) { return !choice.proof; })) {
    return phrase("~ is a guess at your chance to win.");
  }
  if (study.choices.front().proof == study.choices.back().proof) return {};
  return phrase("The best slots are at the top.");
}

view::Style style_of(const view::Palette& palette, const Choice& choice) {
  if (!choice.proof || is_drawn(choice)) return palette.text;
  return choice.proof->outcome == Proof::Outcome::win ? palette.good : palette.bad;
}

/// Lists the moves from best to worst, in two columns.
void draw_values(const view::Brush& brush, const Scene& scene, Rect rect) {
  const Study& study = scene.advice.study;
  const int width = std::min(rect.width / 2, 18);
  for (std::size_t index = 0; index < study.choices.size(); ++index) {
    const Choice& choice = study.choices[index];
    const int slot = move_of(choice.action).slot;
    const int rank = static_cast<int>(index);
    Rect row =
        Rect{rect.x + rank / lane_length * width, rect.y + rank % lane_length, width, 1}.within(
            rect);
    if (scene.is_open) brush.canvas.add_hotspot(row, controller::pick(slot));
    brush.line(row.cut_left(1), ticked_slot(scene.advice) == slot ? "✓" : "", brush.palette.advice);
    const Rect number = row.cut_left(2);
    const view::Style style = scene.cursor == slot ? brush.palette.selected : brush.palette.strong;
    brush.canvas.fill(number, style);
    brush.line(number, fmt::to_string(slot), style, view::Align::right);
    row.cut_left(1);
    const int end =
        brush.line(row, app::short_value(choice, Scale::chance), style_of(brush.palette, choice));
    if (is_trap(study, index)) {
      row.cut_left(end + 1 - row.x);
      brush.line(row, percentage(study.traps[index]), brush.palette.advice);
    }
  }
}

/// Draws the play button, between the two arrow buttons that change the slot.
void draw_keys(const view::Brush& brush, Move move, Rect row) {
  namespace key = controller::key;
  const auto arrow = [&](Rect place, std::string_view symbol, controller::Key pressed) {
    brush.canvas.fill(place, brush.palette.card);
    brush.line(place, symbol, brush.palette.key, view::Align::centre);
    brush.canvas.add_hotspot(place, controller::click_on_key(pressed));
  };
  arrow(row.cut_left(3), "←", key::left);
  arrow(row.cut_right(3), "→", key::right);
  brush.canvas.fill(row, brush.palette.selected);
  // Translators: at most 26 letters, with the key's name.
  const Phrase label =
      phrase("{key}: play slot {slot}", {{"key", controller::enter_label()}, {"slot", move.slot}});
  brush.line(row, label, brush.palette.selected, view::Align::centre);
  brush.canvas.add_hotspot(row, controller::pick(move.slot));
}

/// The rows of each section of the choices, from the top. A section that does not fit gets 0.
struct ChoiceHeights {
  int warning = 0;
  int keys = 0;
  int values = 0;
  int legend = 0;

  int rows() const { return warning + keys + values + legend; }
};

ChoiceHeights choice_heights(const view::Brush& brush, const Scene& scene, Size available) {
  ChoiceHeights heights;
  const auto reserve = [&](int& part, int rows) {
    if (heights.rows() + rows <= available.rows) part = rows;
  };
  if (scene.advice.shows_values) reserve(heights.values, lane_length);
  // The button has a blank row above it, unless the values need the room.
  if (!scene.is_replayed) reserve(heights.keys, scene.advice.shows_values ? 1 : 2);
  reserve(heights.warning, brush.rows_for(warning_of(scene), available.columns));
  if (scene.advice.shows_values) reserve(heights.legend, legend_rows);
  return heights;
}

}  // namespace

int slot_choices_height(const view::Brush& brush, const Scene& scene, Size available) {
  const bool is_at_end = scene.shown == scene.record->history.size() && !scene.is_moving();
  if (is_at_end && scene.record->is_finished()) return 0;
  return choice_heights(brush, scene, available).rows();
}

void draw_slot_choices(const view::Brush& brush, const Scene& scene, Rect rect) {
  const view::Palette& palette = brush.palette;
  const ChoiceHeights heights = choice_heights(brush, scene, rect.size());
  const std::optional<Move> move = previewed_move(scene);
  const Rect keys = rect.cut_top(heights.keys);
  if (move && scene.is_open && keys.height > 0) draw_keys(brush, *move, keys.row(keys.height - 1));
  brush.paragraph(rect.cut_top(heights.warning), warning_of(scene), palette.bad.in_bold());
  if (heights.values > 0) {
    draw_values(brush, scene, rect.cut_top(heights.values));
    brush.paragraph(rect.cut_top(heights.legend), legend_of(scene.advice.study), palette.faint);
  }
}

}  // namespace slidestop::slide5::ui
