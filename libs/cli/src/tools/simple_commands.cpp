// The commands that print one line per result.

#include <fmt/format.h>

#include "base/random.hpp"
#include "cli/tools/position_commands.hpp"
#include "engine/engine.hpp"
#include "rules/rivals.hpp"
#include "tools/commands.hpp"
#include "tools/entrants.hpp"

namespace slidestop::cli {

Exit run_state(const Invocation& invocation) {
  return answer_positions(invocation, [](const PositionInput& input) {
    return state_line(input.record.history.current());
  });
}

Exit run_move(const Invocation& invocation) {
  const auto seat =
      computer_named(invocation.game(), invocation.arguments.value("level").value_or("master"));
  if (!seat) return invocation.wrong_usage(seat.error().message);
  const auto engine = make_engine(invocation.game(), invocation.folders.cache);
  Random seeds(invocation.seed);
  return answer_positions(invocation, [&](const PositionInput& input) -> Result<std::string> {
    const auto action = engine->choose_as(input.record.history, *seat, seeds.next(), {});
    if (!action) return action.error();
    return to_string(*action);
  });
}

Exit run_analyse(const Invocation& invocation) {
  const auto engine = make_engine(invocation.game(), invocation.folders.cache);
  return answer_positions(invocation, [&](const PositionInput& input) -> Result<std::string> {
    const auto analysis = engine->analyse(input.record.history.current(), {});
    if (!analysis) return analysis.error();
    return invocation.game_module.tools.analysis_line(*analysis);
  });
}

Exit run_rivals(const Invocation& invocation) {
  std::string text;
  for (int rung = 0; rung < rival_count; ++rung) {
    text += fmt::format("{:7}{}\n", rival_ids.at(rung),
                        invocation.game_module.narrator.rival_style(rung).english());
  }
  return {0, text};
}

Exit run_bench(const Invocation& invocation) {
  // The engine gets no solved table, so that the signature is the same on every machine.
  const BenchResult result = make_engine(invocation.game())->bench();
  std::string text;
  for (const std::string& figure : result.figures) text += figure + '\n';
  return {0, text + fmt::format("signature: {:016x}\n", result.signature)};
}

}  // namespace slidestop::cli
