// The screen for setting up a position.

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {

void draw_editor(const DrawContext& context, const app::EditorLayer& editor) {
  const Brush& brush = context.brush;
  const controller::PositionEditor& position_editor = context.controller.position_editor();
  auto [board, column] = split_body_for_board(context);
  draw_title_bar(context, context.app().game_module().narrator.title(),
                 phrase("Set up a position"));
  context.painter().draw_position_editor(brush, position_editor, board);

  const auto add_paragraph = [&, &rest = column](const Phrase& text, Style style) {
    rest.cut_top(brush.paragraph(rest.inset(1, 0), text, style));
  };
  column.cut_top(1);
  add_paragraph(position_editor.guidance(), brush.palette.strong);
  column.cut_top(1);
  const app::Remark verdict =
      editor.problem().empty()
          ? app::Remark{phrase("This position is ready. Press Enter."), app::Tone::good}
          : app::Remark{editor.problem(), app::Tone::bad};
  draw_remark(brush, verdict, column.cut_top(remark_height(brush, verdict.text, column.width)));
  column.cut_top(1);
  add_paragraph(phrase("Written down:"), brush.palette.faint);
  add_paragraph(verbatim(editor.notation()), brush.palette.text);
}

}  // namespace slidestop::view
