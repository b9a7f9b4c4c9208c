#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "cli/tools/page_text.hpp"
#include "cli/tools/position_commands.hpp"
#include "engine/engine.hpp"
#include "engine/slide5/rivals.hpp"
#include "engine/slide5/table.hpp"
#include "nlohmann/json.hpp"
#include "parts.hpp"
#include "solve.hpp"
#include "tutor/texts.hpp"

namespace slidestop::slide5 {
namespace {

nlohmann::ordered_json board_json(const Position& position) {
  const auto& state = std::get<State>(position);
  const std::string text = slidestop::to_string(position);
  nlohmann::ordered_json json;
  json["board"] = split(words(text).front(), '/');
  json["chips"] = std::array{state.in_hand(Side::x), state.in_hand(Side::o)};
  return json;
}

std::string slot_value(const Choice& choice) {
  if (!choice.proof) {
    // Round to an integer to avoid -0.00, and clamp so that only a proof reads as certain.
    const long hundredths = std::clamp(std::lround(200 * choice.value - 100), -99L, 99L);
    return fmt::format("{:+.2f}", static_cast<double>(hundredths) / 100);
  }
  constexpr std::string_view letters = "LDW";
  const auto [outcome, moves] = *choice.proof;
  const bool counts = moves && outcome != Proof::Outcome::draw;
  return letters.at(static_cast<int>(outcome)) + (counts ? fmt::to_string(*moves) : "");
}

std::string slots_line(const Analysis& analysis) {
  std::vector<std::string> values(slot_count);
  for (const Choice& choice : analysis) {
    values.at(std::get<Move>(choice.action).slot - 1) = slot_value(choice);
  }
  return fmt::format("{}", fmt::join(values, " "));
}

bool has_table(const storage::Folders& folders) {
  return table_status(folders.cache).stage == TableStatus::Stage::complete;
}

std::string damage_warning(const storage::Folders& folders) {
  if (table_status(folders.cache).stage != TableStatus::Stage::damaged) return "";
  return "the solved table is damaged, so the values are estimates: 'slide5 solve' repairs it";
}

Result<std::string> best_line(Engine& engine, const Position& position) {
  const auto study = engine.study(position, {});
  if (!study) return study.error();
  std::string slots;
  for (const Action& move : study->line) {
    slots += fmt::format("{}{}", slots.empty() ? "" : " ", slidestop::to_string(move));
  }
  if (!slots.empty()) return slots;
  const auto& proof = study->choices.front().proof;
  if (proof && proof->outcome == Proof::Outcome::draw) return std::string("draw");
  return Error{ErrorKind::unavailable,
               "best play from here is not known without the solved table: run 'slide5 solve'"};
}

cli::Exit run_line(const cli::Invocation& invocation) {
  const auto engine = make_engine(invocation.folders.cache);
  return answer_positions(invocation, [&](const cli::PositionInput& input) {
    return best_line(*engine, input.record.history.current());
  });
}

}  // namespace

const cli::GameTools& ui::tools() {
  const cli::Subcommand line{"line",
                             "[POSITION]",
                             "give best play to the end, or say 'draw'",
                             {cli::record_option, cli::at_option},
                             run_line};
  const cli::Subcommand solve{"solve",
                              "",
                              "build the table that makes play perfect",
                              {{"status", "", "say where the table is, and how far it has come"},
                               {"remove", "", "delete the table"}},
                              run_solve};
  const cli::Subcommand openings{"openings",
                                 "",
                                 "print the earliest losing moves, and the best traps",
                                 {},
                                 [](const cli::Invocation&) {
                                   return cli::Exit{0, cli::page_text(openings_page())};
                                 }};
  static const cli::GameTools instance{
      .example = "start then 3 3 8",
      .state_json = board_json,
      .analysis_line = slots_line,
      .is_solved = has_table,
      .rule_options = {},
      .match_start = [](int players,
                        const cli::Arguments&) { return start_position(Game::slide5, players); },
      .own_commands = {line, openings, solve},
      .estimate_warning = damage_warning};
  return instance;
}

}  // namespace slidestop::slide5
