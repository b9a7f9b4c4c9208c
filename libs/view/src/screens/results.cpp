// The results screen: stars, medals or a podium, over what is new and what to do next.

#include <algorithm>
#include <numeric>
#include <span>

#include "base/unicode.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/menu.hpp"
#include "widgets/podium.hpp"
#include "widgets/portraits.hpp"
#include "widgets/prizes.hpp"
#include "widgets/text_table.hpp"

namespace slidestop::view {
namespace {

using app::Results;

constexpr int narrowest_card = 38;

void draw_reward(const Brush& brush, const Results::Reward& reward, Rect card) {
  brush.canvas.fill(card, brush.palette.card);
  card = card.centred(card.width - 2, portrait_size.rows);
  const Rect picture = card.cut_left(portrait_size.columns);
  reward.badge.empty() ? draw_face(brush, picture, reward.portrait, brush.palette.text)
                       : draw_badge(brush, picture, reward.badge, true);
  card.cut_left(1);
  const int heading = std::min(card.height - 1, brush.rows_for(reward.heading, card.width));
  const int detail = brush.rows_for(reward.detail, card.width);
  const bool has_detail = heading + 1 + detail <= card.height;
  card = card.centred(card.width, heading + 1 + (has_detail ? detail : 0));
  brush.paragraph(card.cut_top(heading), reward.heading, brush.palette.faint);
  brush.line(card.cut_top(1), reward.name, brush.palette.key);
  brush.paragraph(card, reward.detail, brush.palette.text);
}

/// The table, if there is one, takes the first card.
void draw_reward_cards(const Brush& brush, const Results& results, int cards, Rect area) {
  const int width = std::min(area.width / cards, 52);
  area = area.centred(width * cards, area.height);
  if (!results.table.empty()) {
    const Rect card = area.cut_left(width).inset(1, 0);
    brush.canvas.fill(card, brush.palette.card);
    TextTable(brush, results.table, card.width).draw(brush, card);
  }
  for (const Results::Reward& reward : results.rewards) {
    if (area.width > 0) draw_reward(brush, reward, area.cut_left(width).inset(1, 0));
  }
}

/// Names the rewards that get no card.
Phrase other_rewards(std::span<const Results::Reward> rewards) {
  std::vector<Phrase> names;
  for (const Results::Reward& reward : rewards) {
    if (std::ranges::find(names, reward.name) == names.end()) names.push_back(reward.name);
  }
  return names.empty() ? Phrase()
                       : phrase("Also new: {rewards}.", {{"rewards", comma_list(names)}});
}

}  // namespace

void draw_results(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const auto& results = std::get<Results>(layer.menu().content);
  const double progress = context.controller.layer_progress();
  const int margin = context.is_spacious() ? 1 : 0;
  draw_title_bar(context, context.app().game_module().narrator.title(), profile_caption(context));

  Rect body = context.body();
  body.cut_top(rows_under_saving_problem(context));
  std::vector<int> rows(layer.menu().rows.size());
  std::iota(rows.begin(), rows.end(), 0);
  draw_buttons(brush, layer, rows, body.cut_bottom(1 + 2 * margin));
  const int tables = results.table.empty() ? 0 : 1;
  const int cards =
      std::min(body.width / narrowest_card, tables + static_cast<int>(results.rewards.size()));
  const Phrase note =
      results.note + other_rewards(std::span(results.rewards).subspan(cards - tables));
  const int note_rows = brush.rows_for(note, body.width - 2);
  body.cut_bottom(note_rows > 1 && cards > 0 ? margin : 1);
  const int card_rows = std::max(portrait_size.rows + 2 * margin,
                                 std::min(static_cast<int>(results.table.size()), body.height / 3));
  const Rect card_area = body.cut_bottom(cards > 0 ? card_rows : 0);
  const Rect note_area = body.cut_bottom(std::max(1, note_rows) + 2 * margin).inset(1, margin);
  // What is new waits for the last star.
  if (progress >= 1) {
    brush.paragraph(note_area, note, brush.palette.advice, Align::centre);
    if (cards > 0) draw_reward_cards(brush, results, cards, card_area);
  }

  const int spare = body.height - stage_height(brush, results, body.size());
  const int title_rows =
      logo_height(brush, layer.menu().title, {body.width - 4, std::min(spare - 1, 9)});
  const Rect stage = body;
  body.cut_top(spare > title_rows ? 1 : 0);
  Rect title = body.cut_top(std::max(title_rows, spare * 2 / 3 - 1));
  draw_landscape(brush, stage, 0, title);
  if (title_rows == 1) {
    title = title.centred(display_width(brush.translate(layer.menu().title)) + 4, 1);
    brush.canvas.fill(title, brush.palette.selected);
    brush.line(title, layer.menu().title, brush.palette.selected, Align::centre);
  } else {
    draw_logo(brush, title.centred(title.width - 4, title_rows), layer.menu().title,
              logo_ramp(brush.palette));
  }
  results.prizes.empty() ? draw_podium(brush, results, body)
                         : draw_prize_row(brush, results, progress, body);
}

}  // namespace slidestop::view
