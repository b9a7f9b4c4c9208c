#include "app/boards/board.hpp"
#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

Menu lessons_menu(const App& app) {
  const session::Tutor& tutor = app.game_module().tutor;
  const session::Achievements done = app.library().done();
  Menu menu{phrase("Lessons"), {}, {}, Menu::Form::panel};
  for (const session::Lesson& lesson : tutor.lessons()) {
    const int index = static_cast<int>(menu.rows.size());
    Row row{lesson.title,
            lesson.course == 1 ? phrase("First course: the rules, one at a time.")
                               : phrase("Second course: you find the answer yourself."),
            [index](App& task_app) { start_lesson(task_app, index); }};
    row.look.done = done.contains(session::lesson_id(lesson));
    if (index == 0 || tutor.lessons()[index - 1].course != lesson.course) {
      row.look.section = lesson.course == 1 ? phrase("The rules") : phrase("Playing well");
    }
    menu.rows.push_back(row);
  }
  menu.default_row =
      session::next_lesson(tutor, done, 1)
          .value_or(
              session::next_lesson(tutor, done, 2).value_or(static_cast<int>(menu.rows.size())));
  menu.rows.push_back({phrase("Play a real game"),
                       phrase("Against a rival who is about as good as you."), play_fair_game});
  menu.rows.back().look.section = phrase("Ready?");
  return menu;
}

}  // namespace

void open_lessons(App& app) {
  // Leave a real game open under the menu until a lesson is chosen, but close an open lesson.
  const auto* const board = dynamic_cast<BoardLayer*>(&app.layers().screen());
  if (board != nullptr && board->is_lesson()) app.return_to_title();
  open_menu(app, lessons_menu);
}

}  // namespace slidestop::app
