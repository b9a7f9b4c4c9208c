#include "engine/slide5/known_habits.hpp"
#include "engine/slide5/rivals.hpp"
#include "parts.hpp"
#include "tutor/moves.hpp"
#include "tutor/texts.hpp"

namespace slidestop::slide5::ui {
namespace {

bool has_long_line(Cells chips) {
  const Cells horizontal = winning_lines[slot_count];
  const Cells vertical = winning_lines[slot_count + 1];
  return (chips & horizontal) == horizontal || (chips & vertical) == vertical;
}

int threats_faced(const History& history, Side side) {
  int threats = 0;
  for (const Position& position : history.positions()) {
    const State& state = state_of(position);
    if (state.to_move() == side && !state.winner() && threatens_five(state, other(side))) ++threats;
  }
  return threats;
}

/// The colours are swapped where that is needed for the solver to have the same chips every time.
std::vector<Puzzle> puzzles_for_x() {
  std::vector<Puzzle> all = slide5::puzzles();
  for (Puzzle& puzzle : all) {
    const State state = state_of(puzzle.position);
    puzzle.position = *State::from_chips(state.chips(state.to_move()),
                                         state.chips(other(state.to_move())), Side::x);
  }
  return all;
}

class Slide5Tutor final : public session::Tutor {
 public:
  Game game() const override { return Game::slide5; }

  const std::vector<session::Lesson>& lessons() const override {
    static const std::vector<session::Lesson> all = [] {
      std::vector<session::Lesson> both = rule_lessons();
      for (const session::Lesson& lesson : thinking_lessons()) both.push_back(lesson);
      return both;
    }();
    return all;
  }

  const std::vector<Puzzle>& puzzles() const override {
    static const std::vector<Puzzle> all = puzzles_for_x();
    return all;
  }

  Phrase task(const Puzzle& puzzle, const Position& /*position*/, const Phrase& name,
              int actions_left) const override {
    if (puzzle.task == Puzzle::Task::defend) {
      return phrase("You are {name}, and in danger! Find the only slot that saves you.",
                    {{"name", name}});
    }
    return plural("You are {name}. Win in {count} move.", "You are {name}. Win in {count} moves.",
                  actions_left, {{"name", name}});
  }

  // Seeing what a push will do is the whole game, so only the coach warns of a bad one.
  bool is_doubtful(const Position& /*position*/, const Action& /*action*/) const override {
    return false;
  }

  double rating_of(std::string_view computer_id) const override {
    return slide5::rating_of(computer_id);
  }

  std::span<const Habit> known_habits() const override { return slide5::known_habits(); }

  HabitSet habits_shown(const History& history, const Judgement& decision,
                        const Action& choice) const override {
    const int index = decision.action_index;
    std::optional<Move> last;
    if (index > 0) last = move_of(history.actions()[index - 1]);
    return slide5::habits_shown(state_of(history.positions()[index]), last, move_of(choice),
                                move_of(decision.best));
  }

  std::vector<session::Feat> feats() const override {
    return {{phrase("Corner to corner"), phrase("Win with one of the two long lines."), "line"},
            {phrase("Big slide"), phrase("Win with a move that slides a chip out."), "slide"},
            {phrase("Great escape"), phrase("Stop a five three times in one game, and win it."),
             "shield"}};
  }

  unsigned feats_of(const Record& record, int player) const override {
    const History& history = record.history;
    const Side side = side_of(player);
    const State& end = state_of(history.current());
    if (history.size() == 0 || end.winner() != side) return 0;
    const State& before = state_of(history.positions()[history.size() - 1]);
    const bool slid_out =
        before.to_move() == side && before.push(move_of(history.actions().back()))->dropped;
    return (has_long_line(end.chips(side)) ? 1U : 0U) | (slid_out ? 2U : 0U) |
           (threats_faced(history, side) >= 3 ? 4U : 0U);
  }
};

}  // namespace

const session::Tutor& tutor() {
  static const Slide5Tutor instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
