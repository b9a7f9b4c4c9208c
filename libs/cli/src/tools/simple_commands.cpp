// The commands that print one line per result.

#include <fmt/format.h>

#include <array>

#include "base/random.hpp"
#include "cli/tools/position_commands.hpp"
#include "engine/engine.hpp"
#include "rules/rivals.hpp"
#include "tools/commands.hpp"
#include "tools/entrants.hpp"
#include "tools/formatting.hpp"
#include "tools/json.hpp"

namespace slidestop::cli {

namespace {

Json state_json(const GameTools& tools, const Position& position) {
  const Game game = game_of(position);
  const auto won_by = winner(position);
  Json json;
  json["position"] = to_string(position);
  json["player"] = player_label(game, player_to_move(position));
  json["over"] = is_over(position);
  json["winner"] = won_by ? Json(player_label(game, *won_by)) : Json();
  Json& legal = json["legal"] = Json::array();
  for (const Action& action : legal_actions(position)) legal.push_back(to_string(action));
  json.update(tools.state_json(position));
  return json;
}

Json analysis_json(const Position& position, const Analysis& analysis) {
  constexpr std::array outcomes{"loss", "draw", "win"};
  Json choices = Json::array();
  for (const auto& [action, value, proof] : analysis) {
    const bool ends = proof && proof->outcome != Proof::Outcome::draw;
    choices.push_back(Json::object(
        {{"action", to_string(action)},
         {"value", value},
         {"proven", proof ? Json(outcomes.at(static_cast<int>(proof->outcome))) : Json()},
         {"moves", ends ? or_null(proof->moves) : Json()}}));
  }
  return Json::object({{"position", to_string(position)},
                       {"player", player_label(game_of(position), player_to_move(position))},
                       {"scale", scale_name(scale_of(position))},
                       {"choices", choices}});
}

/// The reasons take longer to find, so they are left out unless they are wanted.
Result<Tip> advice_for(Engine& engine, const Position& position, bool wants_reasons) {
  if (wants_reasons) return engine.tip(position, {});
  auto analysis = engine.analyse(position, {});
  if (!analysis) return analysis.error();
  return Tip{*std::move(analysis)};
}

}  // namespace

Exit run_state(const Invocation& invocation) {
  const bool wants_json = invocation.wants_json();
  const auto answer = [&](const PositionInput& input) {
    const Position& position = input.record.history.current();
    return wants_json ? json_line(state_json(invocation.game_module.tools, position))
                      : state_line(position);
  };
  return answer_positions(invocation, answer, Writing::batched);
}

Exit run_move(const Invocation& invocation) {
  const auto seat =
      computer_named(invocation.game(), invocation.arguments.value("level").value_or("master"));
  if (!seat) return invocation.wrong_usage(seat.error().message);
  const auto engine = make_engine(invocation.game(), invocation.folders.cache);
  Random seeds(invocation.seed);
  const auto answer = [&](const PositionInput& input) -> Result<std::string> {
    const auto action = engine->choose_as(input.record.history, *seat, seeds.next(), {});
    if (!action) return action.error();
    return to_string(*action);
  };
  return answer_positions(invocation, answer, Writing::batched);
}

Exit run_analyse(const Invocation& invocation) {
  const auto engine = make_engine(invocation.game(), invocation.folders.cache);
  return answer_positions(invocation, [&](const PositionInput& input) -> Result<std::string> {
    const Position& position = input.record.history.current();
    const bool wants_why = invocation.arguments.has("why");
    const auto tip = advice_for(*engine, position, wants_why);
    if (!tip) return tip.error();
    const std::string why = explain(tip->reasons, player_names(input.record.seats)).english();
    if (invocation.wants_json()) {
      Json json = analysis_json(position, tip->choices);
      if (wants_why) json["why"] = why;
      return json_line(json);
    }
    const std::string values = invocation.game_module.tools.analysis_line(tip->choices);
    return wants_why ? fmt::format("{}\n{}", values, why) : values;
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
