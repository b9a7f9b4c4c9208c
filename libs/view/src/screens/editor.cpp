// The screen for setting up a position.

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {

void draw_editor(const Frame& frame, const app::EditorLayer& editor) {
  const Brush& brush = frame.brush;
  const controller::PositionEditor& position_editor = frame.controller.position_editor();
  auto [board, column] = board_halves_of(frame);
  draw_title_bar(frame, frame.app().game_module().narrator.title(), phrase("Set up a position"));
  frame.painter().draw_position_editor(brush, position_editor, board);

  const auto tell = [&, &rest = column](const Phrase& text, Style style) {
    rest.cut_top(brush.paragraph(rest.inset(1, 0), text, style));
  };
  column.cut_top(1);
  tell(position_editor.guidance(), brush.palette.strong);
  column.cut_top(1);
  const app::Remark verdict =
      editor.problem().empty()
          ? app::Remark{phrase("This position is ready. Press Enter."), app::Tone::good}
          : app::Remark{editor.problem(), app::Tone::bad};
  draw_remark(brush, verdict, column.cut_top(remark_height(brush, verdict.text, column.width)));
  column.cut_top(1);
  tell(phrase("Written down:"), brush.palette.faint);
  tell(verbatim(editor.notation()), brush.palette.text);
}

}  // namespace slidestop::view
