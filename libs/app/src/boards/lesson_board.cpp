#include "app/boards/board.hpp"
#include "menus/menus.hpp"
#include "session/challenges.hpp"
#include "session/exercises.hpp"

namespace slidestop::app {
namespace {

/// The menu at the end of a course, which offers a real game.
void open_course_end_menu(App& app, int course) {
  const bool knows_rules_only = course == 1;
  Menu menu{phrase("Well done!"),
            knows_rules_only ? phrase("You know all the rules now. You are ready for a real game!")
                             : phrase("You have finished the second course. Now try it out!"),
            {},
            Menu::Form::ending};
  if (knows_rules_only) {
    menu.rows.push_back({phrase("Play {rival}", {{"rival", rival_name(0)}}),
                         phrase("The gentlest of the ten rivals."),
                         [](App& task_app) { play_rival(task_app, 0); }});
    menu.rows.back().look.portrait = rival_ids.front();
  } else {
    menu.rows.push_back({phrase("Play a fair game"),
                         phrase("Against a rival who is about as good as you."), play_fair_game});
  }
  menu.rows.push_back(
      {phrase("More lessons"), phrase("Short lessons on the real board."), open_lessons});
  menu.rows.push_back(
      {phrase("Title screen"), {}, [](App& task_app) { task_app.return_to_title(); }});
  open_menu(app, menu);
}

class LessonBoard : public BoardLayer {
 public:
  LessonBoard(const session::Tutor& tutor, int index)
      : BoardLayer(std::make_unique<session::LessonSession>(tutor, tutor.lessons().at(index))),
        lessons_(tutor.lessons()),
        index_(index) {}

  Phrase caption(const App& /*app*/) const override {
    return phrase("Lesson {number} of {all}: {title}",
                  {{"number", index_ + 1}, {"all", lessons_.size()}, {"title", lesson().title}});
  }

  void next(App& app) override {
    ends_course() ? open_course_end_menu(app, lesson().course) : start_lesson(app, index_ + 1);
  }

  Phrase next_label(const App& /*app*/) const override {
    return ends_course() ? phrase("what next") : phrase("next lesson");
  }

  void back(App& app) override { open_lessons(app); }

  Shortcuts shortcuts(const App& /*app*/) override {
    return {{U'u', "again", record().history.size() > 0 ? phrase("start again") : Phrase(),
             phrase("start this lesson again"),
             [index = index_](App& app) { start_lesson(app, index); }}};
  }

 private:
  const session::Lesson& lesson() const { return lessons_.at(index_); }

  bool ends_course() const {
    return index_ + 1 == std::ssize(lessons_) || lessons_[index_ + 1].course != lesson().course;
  }

  void on_event(App& app, const session::Event& event) override {
    if (std::holds_alternative<session::LessonDone>(event))
      award_achievements(app, {session::lesson_id(lesson())});
  }

  const std::vector<session::Lesson>& lessons_;
  int index_;
};

}  // namespace

void start_lesson(App& app, int index) {
  app.return_to_title();
  app.layers().open<LessonBoard>(app.game_module().tutor, index);
}

}  // namespace slidestop::app
