#include "choices.hpp"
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

class CantStopPainter final : public view::Painter {
 public:
  int board_width(Size available) const override {
    const Layout layout = layout_in({0, 0, available.columns, available.rows});
    return std::min(available.columns, (column_count + 1) * layout.pitch);
  }

  void draw_board(const Brush& brush, const Scene& scene, Rect rect) const override {
    const Layout layout = layout_in(rect);
    const State& state = shown_state(scene);
    draw_mountain(brush, layout, model_of(scene), state.winner() ? scene.celebration : 0);
    if (shows_bust(scene)) return draw_bust_sign(brush, layout);
    // A stop clears the steps at risk at once, but a roll must not reveal its result before it
    // lands.
    const bool is_rolling = is_showing_action(scene) && is_roll(scene.last_action());
    const State& staked = is_rolling ? state : state_of(scene.position());
    if (!staked.is_over()) draw_stakes(brush, layout, staked.board());
  }

  int choices_height(const Brush& brush, const Scene& scene, Size available) const override {
    return dice_and_offers_height(brush, scene, available);
  }

  void draw_choices(const Brush& brush, const Scene& scene, Rect rect) const override {
    draw_dice_and_offers(brush, scene, rect);
  }

  std::string mark(const Brush& brush, const Scene& scene, int player, Size board) const override {
    return marks_on(brush, layout_in({0, 0, board.columns, board.rows}),
                    scene.record->seats)[player];
  }

  Phrase card_status(const Scene& scene, int player) const override {
    const State& state = shown_state(scene);
    if (state.has_resigned(player)) return phrase("resigned");
    const int won = state.board().columns_won(color_of(player));
    std::string stars;
    for (int star = 0; star < std::max(won, state.goal()); ++star) stars += star < won ? "★" : "☆";
    return verbatim(stars);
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
