#include "editor_board.hpp"

#include <fmt/format.h>

#include "climbers.hpp"
#include "mountain.hpp"
#include "parts.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::cantstop::ui {
namespace {

using Target = CantStopPositionEditor::Target;

void draw_piece_tray(const view::Brush& brush, const CantStopPositionEditor& editor,
                     const BoardModel& model, Rect rect) {
  const auto add_row = [&](int piece, const Phrase& name, const std::string& mark,
                           view::Style style) {
    const Rect row = rect.cut_top(1);
    brush.button(row, {name, " ", editor.piece() == piece,
                       controller::pick(CantStopPositionEditor::pick_of(Target::piece, piece))});
    brush.canvas.write(row.x + 2, row.y, mark, style);
  };
  for (int player = 0; player < editor.setup().players; ++player) {
    const Seat& seat = model.seats[player];
    add_row(player, shown_name(seat), mark_of(brush, player), brush.palette.of(seat.color).piece);
  }
  add_row(CantStopPositionEditor::tower_piece, phrase("Tower"), "▲", brush.palette.at_risk);
}

void draw_settings(const view::Brush& brush, const Setup& setup, const BoardModel& model,
                   Rect rect) {
  const auto add_row = [&](std::string_view key, const Phrase& label, Target target) {
    Rect row = rect.cut_top(1);
    brush.canvas.fill(row, brush.palette.card);
    brush.canvas.add_hotspot(row, controller::pick(CantStopPositionEditor::pick_of(target)));
    row.cut_left(1);
    brush.line(row.cut_left(2), key, brush.palette.key);
    brush.line(row, label, brush.palette.text);
    return row;
  };
  add_row("N", plural("{count} player", "{count} players", setup.players), Target::players);
  add_row("T", phrase("{name}'s turn", {{"name", shown_name(model.seats[setup.turn])}}),
          Target::turn);
  add_row("G", plural("{count} to win", "{count} to win", setup.goal), Target::goal);
  add_row("V", narrator().option("variant", name_of(setup.variant)).value, Target::variant);
  Rect dice = add_row(setup.dice ? "0" : "", phrase("Dice"), Target::no_dice).cut_right(8);
  for (int die = 0; die < std::ssize(Dice{}); ++die) {
    const Rect place = dice.cut_left(2);
    brush.canvas.write(place.x, place.y, setup.dice ? fmt::to_string(setup.dice->at(die)) : "-",
                       brush.palette.dice[0]);
    brush.canvas.add_hotspot(place,
                             controller::pick(CantStopPositionEditor::pick_of(Target::die, die)));
  }
}

/// Draws an arrow on each side of the held piece's square, or of the column's number if the piece
/// is off the board.
void draw_editor_cursor(const view::Brush& brush, const Layout& layout,
                        const CantStopPositionEditor& editor) {
  const Rect square = layout.square(editor.column(), editor.square());
  const int y = editor.square() == 0 ? layout.ground_y() + layout.ground_rows / 2
                                     : square.y + square.height / 2;
  for (const int x : {square.x - 1, square.right()}) {
    const int rows = editor.square() == 0 ? layout.ground_rows : square.height;
    brush.canvas.fill({x, square.y, 1, rows}, brush.palette.selected);
  }
  brush.canvas.put(square.x - 1, y, U'▸', brush.palette.selected);
  brush.canvas.put(square.right(), y, U'◂', brush.palette.selected);
}

}  // namespace

void draw_editor_board(const view::Brush& brush, const CantStopPositionEditor& editor, Rect rect) {
  const Layout layout = layout_in(rect, editor.setup().players);
  BoardModel model = model_of(editor.setup());
  model[editor.column()].is_lit = true;
  draw_mountain(brush, layout, model);
  draw_editor_cursor(brush, layout, editor);
  for (int column = first_column; column <= last_column; ++column) {
    const Rect foot = layout.foot(column);
    brush.canvas.add_hotspot(foot,
                             controller::pick(CantStopPositionEditor::pick_of_square(column, 0)));
    for (int square = 1; square <= column_length(column); ++square) {
      brush.canvas.add_hotspot(
          {foot.x, layout.square(column, square).y, foot.width, layout.square_rows},
          controller::pick(CantStopPositionEditor::pick_of_square(column, square)));
    }
  }
  constexpr int panel_rows = max_players + 1;
  Rect sky = rect.inset(layout.figure_size - 1, layout.figure_size / 2).cut_top(panel_rows);
  draw_piece_tray(brush, editor, model, sky.cut_left(14));
  draw_settings(brush, editor.setup(), model, sky.cut_right(18));
}

}  // namespace slidestop::cantstop::ui
