#include <algorithm>

#include "app/boards/board.hpp"
#include "menus/menus.hpp"
#include "session/challenges.hpp"
#include "session/exercises.hpp"

namespace slidestop::app {
namespace {

/// The results of a course, which offer a real game.
void open_course_results(App& app, int course, const std::vector<session::Badge>& badges) {
  const Seat own = own_seat(app);
  Results results{
      {{.name = shown_name(own), .portrait = portrait_of(app, own), .face = Face::glad}}};
  Menu menu{phrase("Well done!"), {}, {}, Menu::Form::results};
  for (const session::Badge& badge : badges)
    results.rewards.push_back({phrase("New badge"), badge.name, badge.how, badge.picture});
  if (course == 1) {
    results.note = phrase("You know all the rules now. You are ready for a real game!");
    results.rewards.push_back({phrase("Your first rival"),
                               rival_name(0),
                               app.game_module().narrator.rival_style(0),
                               {},
                               rival_ids.front()});
    menu.rows.push_back({phrase("Play {rival}", {{"rival", rival_name(0)}}), {}, [](App& task_app) {
                           play_rival(task_app, 0);
                         }});
  } else {
    results.note = phrase("You have finished this course. Now try it out!");
    menu.rows.push_back({phrase("Play a fair game"),
                         phrase("Against a rival who is about as good as you."), play_fair_game});
  }
  menu.rows.push_back(closing_row(phrase("More lessons"),
                                  phrase("Short lessons on the real board."), open_lessons));
  menu.rows.push_back(home_row());
  menu.content = results;
  open_menu(app, menu);
}

class LessonBoard : public BoardLayer {
 public:
  LessonBoard(const session::Tutor& tutor, int index)
      : BoardLayer(std::make_unique<session::LessonSession>(tutor, tutor.lessons().at(index))),
        lessons_(tutor.lessons()),
        index_(index) {}

  Phrase caption(const App& /*app*/) const override {
    const auto first = std::ranges::find(lessons_, lesson().course, &session::Lesson::course);
    return phrase("Lesson {number} of {all}: {title}",
                  {{"number", index_ + 1 - (first - lessons_.begin())},
                   {"all", std::ranges::count(lessons_, lesson().course, &session::Lesson::course)},
                   {"title", lesson().title}});
  }

  Phrase headline() const override {
    return lesson_session().shows_setback() ? phrase("Now you know.") : BoardLayer::headline();
  }

  bool asks_question() const override { return lesson_session().asks_question(); }

  bool teaches_arrows() const override {
    return !session().is_over() && lesson().arrows_step == record().history.size();
  }

  void next(App& app) override {
    if (session().has_failed()) return command({session::Command::Verb::undo});
    ends_course() ? open_course_results(app, lesson().course, new_badges_)
                  : start_lesson(app, index_ + 1);
  }

  Phrase next_label(const App& /*app*/) const override {
    if (session().has_failed()) return phrase("try again");
    return ends_course() ? phrase("what next") : phrase("next lesson");
  }

  void back(App& app) override { open_lessons(app); }

  Shortcuts shortcuts(const App& app) override {
    Shortcuts all = BoardLayer::shortcuts(app);
    for (Shortcut& tip : all) {
      tip.brief = asks_question() ? phrase("hint") : Phrase();
      tip.meaning = phrase("get a hint; ask again for the answer");
    }
    all.push_back({U'u', "again", record().history.size() > 0 ? phrase("start again") : Phrase(),
                   phrase("start this lesson again"),
                   [index = index_](App& task_app) { start_lesson(task_app, index); }});
    return all;
  }

 private:
  const session::Lesson& lesson() const { return lessons_.at(index_); }

  const session::LessonSession& lesson_session() const {
    return static_cast<const session::LessonSession&>(session());
  }

  bool ends_course() const {
    return index_ + 1 == std::ssize(lessons_) || lessons_[index_ + 1].course != lesson().course;
  }

  void on_event(App& app, const session::Event& event) override {
    if (std::holds_alternative<session::LessonDone>(event))
      new_badges_ = award_achievements(app, {session::lesson_id(lesson())});
  }

  const std::vector<session::Lesson>& lessons_;
  int index_;
  std::vector<session::Badge> new_badges_;
};

}  // namespace

void start_lesson(App& app, int index) {
  app.return_to_title();
  app.layers().open<LessonBoard>(app.game_module().tutor, index);
}

}  // namespace slidestop::app
