#include <fmt/format.h>

#include <array>

#include "choices.hpp"
#include "climbers.hpp"
#include "diagram.hpp"
#include "editor_board.hpp"
#include "emblem.hpp"
#include "mountain.hpp"
#include "parts.hpp"
#include "timing.hpp"

namespace slidestop::cantstop::ui {
namespace {

using controller::Scene;
using view::Brush;

/// The mountain shakes as the towers begin to fall.
int shake_of(const Scene& scene) {
  if (!shows_bust(scene)) return 0;
  constexpr std::array shifts{1, -1, 1, -1, 0};
  return shifts.at(
      static_cast<std::size_t>(4 * phase_progress(scene, reveal_time, falling_time / 2)));
}

/// No column is in two pairings, so a column stands for the pairing that climbs it.
void make_columns_clickable(const Brush& brush, const Layout& layout, const State& state) {
  const std::vector<Offer> offers = offers_of(state);
  for (int index = 0; index < std::ssize(offers) && state.dice(); ++index) {
    const Play play = std::get<Play>(offers[index].action.value());
    for (const int column : {play.first, play.second}) {
      if (column == 0) continue;
      const Rect foot = layout.foot(column);
      const int top = layout.track(column).y;
      brush.canvas.add_hotspot({foot.x, top, foot.width, foot.bottom() - top},
                               controller::pick(index));
    }
  }
}

class CantStopPainter final : public view::Painter {
 public:
  int board_width(Size available) const override {
    const Layout layout = layout_in({0, 0, available.columns, available.rows}, 1);
    return std::min(available.columns, (column_count + 1) * layout.pitch);
  }

  int full_width_rows(Size available) const override { return mountain_rows(available); }

  Rect log_area(const Scene& scene, Rect choices) const override {
    return room_for_log(scene, choices);
  }

  Phrase turn_status(const Scene& scene) const override {
    const State& state = shown_state(scene);
    const int free = state.board().free_towers();
    if (state.is_over() || shows_bust(scene)) return {};
    if (free == 0) return phrase("No tower free");
    std::string towers = "▲";
    for (int more = 1; more < free; ++more) towers += " ▲";
    return phrase("Towers left: {towers}", {{"towers", towers}});
  }

  Phrase instruction(const Scene& scene) const override {
    const State& state = state_of(scene.position());
    if (state.dice())
      return offers_of(state).size() > 1 ? phrase("Pick a climb.")
                                         : phrase("There is only one climb.");
    return state.board().steps_at_stake() > 0 && !state.forced_column()
               ? phrase("Roll again, or stop?")
               : Phrase();
  }

  void draw_board(const Brush& brush, const Scene& scene, Rect rect) const override {
    const State& state = shown_state(scene);
    Layout layout = layout_in(rect, state.players());
    layout.shift = shake_of(scene);
    draw_mountain(brush, layout, model_of(scene), state.winner() ? scene.celebration : 0);
    if (scene.is_open) make_columns_clickable(brush, layout, state);
  }

  int choices_height(const Brush& brush, const Scene& scene, Size available) const override {
    return dice_and_offers_height(brush, scene, available);
  }

  void draw_choices(const Brush& brush, const Scene& scene, Rect rect) const override {
    draw_dice_and_offers(brush, scene, rect);
  }

  std::string mark(const Brush& brush, int player) const override { return mark_of(brush, player); }

  Phrase card_status(const Scene& scene, int player) const override {
    const State& state = shown_state(scene);
    if (state.has_resigned(player)) return phrase("resigned");
    const int won = state.board().columns_won(color_of(player));
    return verbatim(fmt::format("{}/{}", won, state.goal()));
  }

  Size diagram_size(const Brush& /*brush*/, const app::Block& block,
                    Size available) const override {
    return size_of_diagram(block, available);
  }

  void draw_diagram(const Brush& brush, const app::Block& block, Rect rect) const override {
    draw_rule_diagram(brush, block, rect);
  }

  void draw_emblem(const Brush& brush, Rect rect) const override {
    draw_mountain_emblem(brush, rect);
  }

  void draw_position_editor(const Brush& brush, const controller::PositionEditor& editor,
                            Rect rect) const override {
    draw_editor_board(brush, dynamic_cast<const CantStopPositionEditor&>(editor), rect);
  }
};

}  // namespace

const view::Painter& painter() {
  static const CantStopPainter instance;
  return instance;
}

}  // namespace slidestop::cantstop::ui
