#include "widgets/podium.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "widgets/bubble.hpp"
#include "widgets/portraits.hpp"
#include "widgets/prizes.hpp"

namespace slidestop::view {
namespace {

using app::Results;

/// A name, and two rows for a feat.
constexpr int plinth_rows = 3;

/// A name and a number of wins, or a prize's label.
constexpr int shelf_rows = 2;

/// A player, three prizes and a rival.
constexpr int prize_row_places = 5;

int stage_scale(const Brush& brush, Size available) {
  return face_scale(brush,
                    {available.columns / prize_row_places, (available.rows - shelf_rows) * 3 / 4});
}

Phrase wins_of(const Results::Player& player) {
  return player.wins ? plural("{count} win", "{count} wins", *player.wins) : Phrase();
}

/// Draws the face on a block that has the name at its top. Returns the rest of the block.
Rect draw_standing_player(const Brush& brush, const Results::Player& player, const Phrase& name,
                          Rect block, int face_rows) {
  const SeatInks& inks = brush.palette.of(player.color);
  draw_face(brush, {block.x, block.y - face_rows, block.width, face_rows}, player.portrait,
            inks.name, player.face);
  brush.canvas.fill(block, brush.palette.card);
  const Rect plate = block.cut_top(1);
  Style style = inks.piece;
  style.reverse = !brush.palette.has_color;
  brush.canvas.fill(plate, style);
  brush.line(plate, name, style, Align::centre);
  return block;
}

}  // namespace

int stage_height(const Brush& brush, const Results& results, Size available) {
  const int face = stage_scale(brush, available) * portrait_size.rows;
  if (!results.prizes.empty()) return (results.speech.empty() ? 0 : 1) + face + shelf_rows;
  return face + results.players.back().place - 1 + plinth_rows +
         (results.players.front().wins ? 1 : 0);
}

void draw_podium(const Brush& brush, const Results& results, Rect area) {
  const int count = static_cast<int>(results.players.size());
  const int lowest = plinth_rows + (results.players.front().wins ? 1 : 0);
  const int last_place = results.players.back().place;
  const int scale =
      face_scale(brush, {area.width / prize_row_places, area.height - lowest - last_place + 1});
  const int face = portrait_size.rows * scale;
  const int rise = std::clamp(area.height - face - lowest, 0, (last_place - 1) * (scale + 1));
  const int width = std::min(area.width / count, portrait_size.columns * scale + 14);
  const int left = area.centred(width * count, 0).x;
  for (int rank = 0; rank < count; ++rank) {
    const Results::Player& player = results.players[rank];
    // Of three or four, the winner stands between the second and the third.
    const int column = count > 2 && rank < 2 ? 1 - rank : rank;
    const int height = lowest + rise * (last_place - player.place) / std::max(1, last_place - 1);
    const Rect block{left + column * width, area.bottom() - height, width - 1, height};
    const std::string name = brush.translate(player.name);
    Rect rest = draw_standing_player(
        brush, player,
        count > 1 ? verbatim(fmt::format("{}. {}", player.place, name)) : player.name, block, face);
    if (player.wins)
      brush.line(rest.cut_bottom(1), wins_of(player), brush.palette.key, Align::centre);
    if (brush.rows_for(player.feat, rest.width - 2) <= rest.height) rest = rest.inset(1, 0);
    const int rows = std::min(rest.height, brush.rows_for(player.feat, rest.width));
    brush.paragraph(rest.centred(rest.width, rows), player.feat, brush.palette.text, Align::centre);
  }
}

void draw_prize_row(const Brush& brush, const Results& results, double progress, Rect area) {
  const int scale = face_scale(
      brush,
      {area.width / prize_row_places, area.height - shelf_rows - (results.speech.empty() ? 0 : 1)});
  const int face = portrait_size.rows * scale;
  const int places = static_cast<int>(results.players.size() + results.prizes.size());
  const int width = std::min(area.width / places, portrait_size.columns * scale + 10);
  Rect plinths = area.cut_bottom(shelf_rows).centred(width * places, shelf_rows);
  if (area.height > face && !results.speech.empty()) {
    const Rect line{plinths.x, plinths.y - face - 1, plinths.width - width + 2, 1};
    draw_bubble(brush, results.speech, line, Tail::right);
  }

  for (std::size_t index = 0; index < results.players.size(); ++index) {
    const Results::Player& player = results.players[index];
    const Rect block = index == 0 ? plinths.cut_left(width) : plinths.cut_right(width);
    const Rect rest = draw_standing_player(brush, player, player.name, block, face);
    brush.line(rest, wins_of(player), brush.palette.key, Align::centre);
  }

  double to_fill = progress * results.new_prize_count();
  for (const Results::Prize& prize : results.prizes) {
    double filled = prize.state == Results::Prize::State::missed ? 0 : 1;
    if (prize.state == Results::Prize::State::won_now) filled = std::clamp(to_fill--, 0.0, 1.0);
    Rect block = plinths.cut_left(width);
    draw_prize(brush, {block.x, block.y - face, block.width, face}, prize.medal, filled);
    brush.canvas.fill(block, brush.palette.card);
    brush.paragraph(block.inset(1, 0), prize.label,
                    filled < 1 ? brush.palette.faint : brush.palette.strong, Align::centre);
  }
}

}  // namespace slidestop::view
