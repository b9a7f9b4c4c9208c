#include "app/boards/board.hpp"
#include "app/core/page.hpp"
#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

struct CourseText {
  Phrase title;
  Phrase help;
};

CourseText course_text(int course) {
  if (course == 1) return {phrase("The rules"), phrase("First course: the rules, one at a time.")};
  if (course == 2)
    return {phrase("Playing well"), phrase("Second course: you find the answer yourself.")};
  return {phrase("At a real table"), phrase("Third course: play well with no coach.")};
}

Menu lessons_menu(const App& app) {
  const session::Tutor& tutor = app.game_module().tutor;
  const session::Achievements done = app.library().done();
  Menu menu{phrase("Lessons"), {}, {}, Menu::Form::panel};
  for (const session::Lesson& lesson : tutor.lessons()) {
    const int index = static_cast<int>(menu.rows.size());
    const CourseText course = course_text(lesson.course);
    Row row{lesson.title, course.help, [index](App& task_app) { start_lesson(task_app, index); }};
    row.look.done = done.contains(session::lesson_id(lesson));
    if (index == 0 || tutor.lessons()[index - 1].course != lesson.course) {
      row.look.section = course.title;
    }
    menu.rows.push_back(row);
  }
  const std::size_t first_guide = menu.rows.size();
  for (const Guide& guide : app.game_module().narrator.guides()) {
    menu.rows.push_back({guide.title, as_sentence(guide.meaning), [guide](App& task_app) {
                           show_page(task_app, guide.title, guide.page());
                         }});
  }
  if (first_guide < menu.rows.size()) menu.rows[first_guide].look.section = phrase("To look up");
  menu.default_row = static_cast<int>(menu.rows.size());
  for (int course = tutor.lessons().back().course; course > 0; --course) {
    menu.default_row = session::next_lesson(tutor, done, course).value_or(menu.default_row);
  }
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
