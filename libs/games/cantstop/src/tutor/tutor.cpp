#include <algorithm>

#include "engine/cantstop/known_habits.hpp"
#include "engine/cantstop/rivals.hpp"
#include "parts.hpp"
#include "tutor/texts.hpp"
#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {
namespace {

// The bits of `feats_of`, in the order of `feats`. Saved summaries store them, so never change
// them.
constexpr unsigned long_climb = 1U << 0U;
constexpr unsigned two_flags = 1U << 1U;
constexpr unsigned bottom_to_top = 1U << 2U;

constexpr int long_climb_steps = 20;

unsigned feats_of_stop(const State& state) {
  const Board& board = state.board();
  const std::vector<int> topped = board.topped_columns();
  unsigned done = 0;
  if (board.steps_at_stake() >= long_climb_steps) done |= long_climb;
  if (topped.size() >= 2) done |= two_flags;
  for (const int number : topped) {
    if (board.column(number)->marker(color_of(state.turn())) == 0) done |= bottom_to_top;
  }
  return done;
}

std::vector<session::Lesson> all_courses() {
  std::vector<session::Lesson> all = rule_lessons();
  for (const session::Lesson& lesson : thinking_lessons()) all.push_back(lesson);
  for (const session::Lesson& lesson : card_lessons()) all.push_back(lesson);
  return all;
}

/// The seats are rotated, so that the solver has the same colour every time.
std::vector<Puzzle> puzzles_for_red() {
  std::vector<Puzzle> all = cantstop::puzzles();
  for (Puzzle& puzzle : all) {
    Setup setup = state_of(puzzle.position).setup();
    const auto rotate = [&setup](auto& by_player) {
      std::rotate(by_player.begin(), by_player.begin() + setup.turn,
                  by_player.begin() + setup.players);
    };
    for (Column::Markers& markers : setup.markers) rotate(markers);
    rotate(setup.resigned);
    setup.turn = 0;
    puzzle.position = *State::create(setup);
  }
  return all;
}

class CantStopTutor final : public session::Tutor {
 public:
  Game game() const override { return Game::cantstop; }

  const std::vector<session::Lesson>& lessons() const override {
    static const std::vector<session::Lesson> all = all_courses();
    return all;
  }

  const std::vector<Puzzle>& puzzles() const override {
    static const std::vector<Puzzle> all = puzzles_for_red();
    return all;
  }

  Phrase task(const Puzzle& /*puzzle*/, const Position& position, const Phrase& name,
              int /*actions_left*/) const override {
    return state_of(position).dice()
               ? phrase("You are {name}. Which pairing is best?", {{"name", name}})
               : phrase("You are {name}. Is it better to roll or to stop?", {{"name", name}});
  }

  bool is_doubtful(const Position& position, const slidestop::Action& action) const override {
    const State& state = state_of(position);
    if (is_roll(action)) return stopping_wins(state);
    return action_of(action) == Action{Stop{}} && state.board().steps_at_stake() == 0;
  }

  double rating_of(std::string_view computer_id) const override {
    return cantstop::rating_of(computer_id);
  }

  std::span<const Habit> known_habits() const override { return cantstop::known_habits(); }

  HabitSet habits_shown(const History& history, const Judgement& decision,
                        const slidestop::Action& choice) const override {
    return cantstop::habits_shown(state_of(history.positions()[decision.action_index]),
                                  action_of(choice), action_of(decision.best));
  }

  std::vector<session::Feat> feats() const override {
    return {{phrase("Long climb"),
             plural("Keep {count} step in one turn.", "Keep {count} steps in one turn.",
                    long_climb_steps),
             "mountain"},
            {phrase("Two flags"), phrase("Win two columns in one turn."), "flags"},
            {phrase("Bottom to top"), phrase("Climb a whole column in one turn, and win it."),
             "rocket"}};
  }

  unsigned feats_of(const Record& record, int player) const override {
    unsigned done = 0;
    for (int index = 0; index < record.history.size(); ++index) {
      const State& state = state_of(record.history.positions()[index]);
      if (state.turn() == player && action_of(record.history.actions()[index]) == Action{Stop{}}) {
        done |= feats_of_stop(state);
      }
    }
    return done;
  }
};

}  // namespace

const session::Tutor& tutor() {
  static const CantStopTutor instance;
  return instance;
}

}  // namespace slidestop::cantstop::ui
