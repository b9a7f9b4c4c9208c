#include <fmt/format.h>

#include "engine/cantstop/rivals.hpp"
#include "nlohmann/json.hpp"
#include "parts.hpp"
#include "reference.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::cantstop {
namespace {

nlohmann::ordered_json board_json(const Position& position) {
  using Json = nlohmann::ordered_json;
  const auto& state = std::get<State>(position);
  std::vector<std::vector<int>> markers(state.players());
  Json towers = Json::object();
  for (const Column& column : state.board().columns()) {
    for (int player = 0; player < state.players(); ++player) {
      markers[player].push_back(column.marker(color_of(player)));
    }
    if (column.has_tower()) towers[fmt::to_string(column.number())] = column.tower();
  }
  Json resigned = Json::array();
  for (int player = 0; player < state.players(); ++player) {
    if (state.has_resigned(player)) resigned.push_back(player_label(Game::cantstop, player));
  }
  Json json;
  json["markers"] = markers;
  json["towers"] = std::move(towers);
  json["dice"] = state.dice() ? Json(*state.dice()) : Json();
  json["goal"] = state.goal();
  json["variant"] = name_of(state.variant());
  json["resigned"] = std::move(resigned);
  return json;
}

std::string choices_line(const Analysis& analysis) {
  std::string line;
  for (const Choice& choice : analysis) {
    line += fmt::format("{}{}={:.3f}", line.empty() ? "" : " ", slidestop::to_string(choice.action),
                        choice.value);
  }
  return line;
}

Result<Position> chosen_start(int players, const cli::Arguments& arguments) {
  if (auto standard = start_position(Game::cantstop, players); !standard) return standard;
  const auto goal = arguments.number("goal", standard_goal, standard_goal, highest_goal(1));
  if (!goal) return goal.error();
  const auto variant = parse_variant(arguments.value("variant").value_or("standard"));
  if (!variant) return variant.error();
  const auto start = State::create({.players = players, .goal = *goal, .variant = *variant});
  if (!start) return start.error();
  return Position{*start};
}

}  // namespace

const cli::GameTools& ui::tools() {
  const cli::Subcommand card{
      "card", "", "print a rule of thumb to count at a real table", {}, run_card};
  const cli::Subcommand odds{"odds",
                             "[COLUMNS]",
                             "give the chance of a bust on these columns, or on any three",
                             {},
                             run_odds};
  static const cli::GameTools instance{
      .example = "start players=2 then roll:1536 6+9 stop",
      .state_json = board_json,
      .analysis_line = choices_line,
      .is_solved = [](const storage::Folders&) { return false; },
      .rule_options = {{"goal", "N", "columns needed to win: 1, 2, 3, 4 or 5 (3)"},
                       {"variant", "NAME", "standard, jump or forced"}},
      .match_start = chosen_start,
      .own_commands = {card, odds}};
  return instance;
}

}  // namespace slidestop::cantstop
