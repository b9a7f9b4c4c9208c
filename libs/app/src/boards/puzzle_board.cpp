// Boards with one right answer: puzzles, and second tries at one's own mistakes.

#include <utility>

#include "app/boards/board.hpp"
#include "menus/menus.hpp"
#include "session/challenges.hpp"
#include "session/exercises.hpp"

namespace slidestop::app {
namespace {

class PuzzleBoard : public BoardLayer {
 public:
  PuzzleBoard(const session::Tutor& tutor, PuzzleRun run, bool aided)
      : BoardLayer(
            std::make_unique<session::PuzzleSession>(tutor, tutor.puzzles().at(run.puzzle), aided)),
        run_(std::move(run)) {}

  Phrase caption(const App& app) const override {
    switch (run_.kind) {
      case PuzzleRun::Kind::daily: return phrase("Today's puzzle");
      case PuzzleRun::Kind::streak:
        if (is_aided()) return phrase("The streak is over");
        return plural("Streak: {count} puzzle solved", "Streak: {count} puzzles solved",
                      run_.solved);
      case PuzzleRun::Kind::list: break;
    }
    return phrase("Puzzle {number} of {all}",
                  {{"number", run_.puzzle + 1}, {"all", app.game_module().tutor.puzzles().size()}});
  }

  void next(App& app) override {
    if (run_.kind == PuzzleRun::Kind::daily) return back(app);
    if (run_.kind == PuzzleRun::Kind::streak && is_aided()) return end_streak(app);
    PuzzleRun next = run_;
    next.puzzle =
        session::next_puzzle(app.game_module().tutor, app.library().done(), run_.puzzle + 1);
    start_puzzle(app, next);
  }

  Phrase next_label(const App& /*app*/) const override {
    const bool has_next =
        run_.kind == PuzzleRun::Kind::list || (run_.kind == PuzzleRun::Kind::streak && !is_aided());
    return has_next ? phrase("next puzzle") : phrase("go on");
  }

  void back(App& app) override {
    const bool is_daily = run_.kind == PuzzleRun::Kind::daily;
    app.return_to_title();
    is_daily ? open_daily(app) : open_puzzles(app);
  }

  Shortcuts shortcuts(const App& app) override {
    Shortcuts all = BoardLayer::shortcuts(app);
    if (!all.empty() && session().advice().study.choices.empty()) {
      all.front().brief =
          puzzle().has_hinted() ? phrase_in("the best move", "answer") : phrase("hint");
      all.front().meaning = phrase("get a hint; ask again for the answer");
    }
    if (!session().is_over() && record().history.size() > 0) {
      all.push_back({U'u', "again", phrase("start again"), phrase("start this puzzle again"),
                     [this](App& task_app) { start_again(task_app); }});
    }
    if (run_.kind == PuzzleRun::Kind::list && !session().is_over()) {
      all.push_back({U'n', "next", phrase_in("a puzzle", "skip"), phrase("skip to the next puzzle"),
                     [this](App& task_app) { next(task_app); }});
    }
    return all;
  }

 private:
  const session::PuzzleSession& puzzle() const {
    return static_cast<const session::PuzzleSession&>(session());
  }
  bool is_aided() const { return puzzle().is_aided(); }

  void start_again(App& app) const {
    app.return_to_title();
    app.layers().open<PuzzleBoard>(app.game_module().tutor, run_, is_aided());
  }

  void end_streak(App& app) {
    back(app);
    show_notice(
        app, phrase("The streak is over"),
        plural("You solved {count} puzzle in a row.", "You solved {count} puzzles in a row.",
               run_.solved) +
            phrase("Your best is {best}.", {{"best", session::best_streak(app.library().done())}}));
  }

  Phrase postscript_to(const session::Event& event) override {
    const bool is_help = session::is_any_of<session::WrongTry, session::HintGiven>(event);
    if (run_.kind != PuzzleRun::Kind::streak || !is_help || std::exchange(has_ended_streak_, true))
      return {};
    return phrase("Your streak ends at {solved}.", {{"solved", run_.solved}});
  }

  void on_event(App& app, const session::Event& event) override {
    const auto* const solved = std::get_if<session::Solved>(&event);
    if (solved == nullptr) return;
    award_achievements(app,
                       solved->with_help ? std::vector<std::string>() : earn_achievements(app));
  }

  std::vector<std::string> earn_achievements(const App& app) {
    const Puzzle& puzzle = app.game_module().tutor.puzzles().at(run_.puzzle);
    std::vector<std::string> ids{session::puzzle_id(puzzle)};
    if (run_.kind == PuzzleRun::Kind::daily) {
      ids.push_back(session::daily_puzzle_id(run_.date, puzzle.difficulty));
    }
    if (run_.kind == PuzzleRun::Kind::streak) ids.push_back(session::streak_id(++run_.solved));
    return ids;
  }

  PuzzleRun run_;
  bool has_ended_streak_ = false;
};

class SecondTryBoard : public BoardLayer {
 public:
  explicit SecondTryBoard(std::unique_ptr<session::SecondTrySession> second_try)
      : BoardLayer(std::move(second_try)) {}

  Phrase caption(const App& /*app*/) const override { return phrase("A second try"); }
  void next(App& app) override { app.layers().close(*this); }
  Phrase next_label(const App& /*app*/) const override { return phrase("go back"); }
};

}  // namespace

void start_puzzle(App& app, PuzzleRun run) {
  const session::Tutor& tutor = app.game_module().tutor;
  if (run.kind == PuzzleRun::Kind::streak) {
    run.puzzle =
        session::streak_puzzle(tutor, app.library().done(), run.rung, run.solved, run.seed);
  }
  app.return_to_title();
  app.layers().open<PuzzleBoard>(tutor, std::move(run), false);
}

void start_second_try(App& app, const Position& position, const std::vector<Seat>& seats,
                      const Action& played) {
  app.layers().open<SecondTryBoard>(std::make_unique<session::SecondTrySession>(
      app.game_module().tutor, position, seats, played));
}

}  // namespace slidestop::app
