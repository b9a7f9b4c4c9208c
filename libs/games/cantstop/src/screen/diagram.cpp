#include "diagram.hpp"

#include <fmt/format.h>

#include "dice.hpp"
#include "mountain.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

constexpr int last_in_diagram = 4;
constexpr Size small_mountain{16, 10};
constexpr Size large_mountain{20, 19};
constexpr Size tray_size{32, 4};

int columns_with(Size mountain) { return 2 * (mountain.columns + 1) + tray_size.columns; }

Size mountain_size_in(Size available) {
  const bool is_large =
      available.columns >= columns_with(large_mountain) && available.rows >= large_mountain.rows;
  return is_large ? large_mountain : small_mountain;
}

bool shows_columns(const State& state) {
  const Setup setup = state.setup();
  return setup.markers != Setup{}.markers || setup.towers != Setup{}.towers;
}

}  // namespace

Size size_of_diagram(const app::Block& block, Size available) {
  if (!shows_columns(state_of(block.position))) return tray_size;
  return {columns_with(mountain_size_in(available)), mountain_size_in(available).rows};
}

void draw_rule_diagram(const view::Brush& brush, const app::Block& block, Rect rect) {
  const State& before = state_of(block.position);
  const Action action = block.action ? action_of(*block.action) : Stop{};
  const auto index = offer_index(before, action);
  const auto pairing = index ? offers_of(before)[*index].pairing : std::nullopt;
  if (shows_columns(before)) {
    const Size mountain_size = mountain_size_in(rect.size());
    BoardModel model = model_of(before.setup());
    if (pairing) preview(model, before, *pairing);
    draw_mountain(
        brush, layout_in(rect.cut_left(mountain_size.columns), before.players(), last_in_diagram),
        model);
    if (const auto after = cantstop::apply(before, action)) {
      draw_mountain(
          brush,
          layout_in(rect.cut_right(mountain_size.columns), before.players(), last_in_diagram),
          model_of(after->setup()));
    }
    rect = rect.centred(tray_size.columns, tray_size.rows + 2);
    Phrase what = is_bust(before, action) ? phrase("Bust!") : stop_label(before);
    if (pairing) what = pairing_label(*pairing);
    const Rect caption = is_roll(action) || pairing ? rect.row(rect.height - 1) : rect.row(2);
    brush.line(caption, fmt::format("→  {}  →", brush.translate(what)), brush.palette.strong,
               view::Align::centre);
  }
  const DiceTray tray(brush, {rect.x, rect.y, rect.width, tray_size.rows});
  if (pairing) tray.draw_paired(*pairing);
  if (const auto* roll = std::get_if<Roll>(&action))
    tray.draw_unpaired(roll->dice.value_or(Dice{}));
}

}  // namespace slidestop::cantstop::ui
