// The commands that answer a position with one line.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "commands/questions.hpp"
#include "engine/engine.hpp"
#include "rules/random.hpp"

namespace slidestop::console {
namespace {

std::string slot_value(const Choice& choice) {
  if (!choice.proof) {
    // Only a proof may read as a certainty, and -0.00 is no number to show.
    const long hundredths = std::clamp(std::lround(200 * choice.value - 100), -99L, 99L);
    return fmt::format("{:+.2f}", static_cast<double>(hundredths) / 100);
  }
  constexpr std::string_view letters = "LDW";
  const auto [outcome, moves] = *choice.proof;
  const bool counts = moves && outcome != Proof::Outcome::draw;
  return letters.at(static_cast<int>(outcome)) + (counts ? std::to_string(*moves) : "");
}

std::string analysis_line(Game game, const Analysis& analysis) {
  std::vector<std::string> values(game == Game::slide5 ? slide5::slot_count : 0);
  for (const Choice& choice : analysis) {
    if (const auto* move = std::get_if<slide5::Move>(&choice.action)) {
      values.at(move->slot - 1) = slot_value(choice);
    } else {
      values.push_back(fmt::format("{}={:.3f}", to_string(choice.action), choice.value));
    }
  }
  return fmt::format("{}", fmt::join(values, " "));
}

}  // namespace

int run_state(const Invocation& invocation) {
  return answer_questions(invocation,
                          [](const Record& game) { return state_line(game.history.current()); });
}

int run_move(const Invocation& invocation) {
  const auto level =
      parse_level(invocation.game, invocation.arguments.value("level").value_or("master"));
  if (!level) return invocation.wrong_usage(level.error().message);
  const auto engine = make_engine(invocation.game, invocation.folders.cache);
  Random seeds(invocation.seed);
  return answer_questions(invocation, [&](const Record& game) -> Result<std::string> {
    const auto action = engine->choose(game.history, *level, seeds.next(), {});
    if (!action) return action.error();
    return to_string(*action);
  });
}

int run_analyse(const Invocation& invocation) {
  const auto engine = make_engine(invocation.game, invocation.folders.cache);
  return answer_questions(invocation, [&](const Record& game) -> Result<std::string> {
    const auto analysis = engine->analyse(game.history.current(), {});
    if (!analysis) return analysis.error();
    return analysis_line(invocation.game, *analysis);
  });
}

}  // namespace slidestop::console
