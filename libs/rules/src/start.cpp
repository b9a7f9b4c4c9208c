#include "rules/start.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/cantstop/notation.hpp"

namespace slidestop {
namespace {

/// The chips that a Slide-5 player has on the board before the first move, by size of head start.
constexpr std::array<slide5::Cells, biggest_head_start + 1> head_start_chips{
    0, slide5::cell_bit(10) | slide5::cell_bit(22),
    slide5::cell_bit(10) | slide5::cell_bit(11) | slide5::cell_bit(17) | slide5::cell_bit(22)};

Result<Position> slide5_position(const Start& start) {
  if (auto standard = start_position(Game::slide5, start.players); !standard) return standard;
  // Both head starts would need the same cells, so only the difference between them is given.
  const int lead = std::clamp(start.head_starts[0] - start.head_starts[1], -biggest_head_start,
                              biggest_head_start);
  return Position{*slide5::State::from_chips(head_start_chips.at(std::max(lead, 0)),
                                             head_start_chips.at(std::max(-lead, 0)),
                                             slide5::Side::x)};
}

Result<Position> cantstop_position(const Start& start) {
  std::string text = fmt::format("start players={}", start.players);
  for (const auto& [key, value] : start.options) text += fmt::format(" {}={}", key, value);
  const auto empty = cantstop::parse_state(text);
  if (!empty) return empty.error();
  cantstop::Setup setup = empty->setup();
  setup.turn = std::clamp(start.first, 0, setup.players - 1);
  for (int player = 0; player < setup.players; ++player) {
    give_head_start(setup, player, start.head_starts.at(player));
  }
  return Position{*cantstop::State::create(setup)};
}

/// Advances to the next combination of head starts. Returns false after the last.
bool next_head_starts(Start& start) {
  for (int player = 0; player < start.players; ++player) {
    if (++start.head_starts.at(player) <= biggest_head_start) return true;
    start.head_starts.at(player) = 0;
  }
  return false;
}

Position without_solo_variant(const Position& position) {
  const auto* state = std::get_if<cantstop::State>(&position);
  if (state == nullptr || state->players() > 1) return position;
  cantstop::Setup setup = state->setup();
  setup.variant = cantstop::Variant::standard;
  return *cantstop::State::create(setup);
}

}  // namespace

std::vector<RuleOption> rule_options(Game game, int players) {
  switch (game) {
    case Game::slide5: return {};
    case Game::cantstop: break;
  }
  RuleOption goal{"goal", {"3", "4", "5"}};
  const int highest = cantstop::highest_goal(std::min(players, max_seats));
  goal.values.resize(highest - cantstop::standard_goal + 1);
  // The usual goal comes first, so the short games wrap around to just before it.
  goal.values.insert(goal.values.end(), {"1", "2"});
  return {goal, {"variant", {"standard", "jump", "forced"}}};
}

Result<Position> position_of(Game game, const Start& start) {
  switch (game) {
    case Game::slide5: return slide5_position(start);
    case Game::cantstop: break;
  }
  return cantstop_position(start);
}

std::map<std::string, std::string> options_of(const Position& position) {
  std::map<std::string, std::string> options;
  const auto* state = std::get_if<cantstop::State>(&position);
  if (state == nullptr) return options;
  if (state->goal() != cantstop::standard_goal) options["goal"] = fmt::to_string(state->goal());
  // The variants concern opponents' markers, so they do not apply to a solo game.
  if (state->variant() != cantstop::Variant::standard && state->players() > 1) {
    options["variant"] = name_of(state->variant());
  }
  return options;
}

bool has_fixed_colors(Game game) {
  switch (game) {
    case Game::slide5: return false;
    case Game::cantstop: break;
  }
  return true;
}

std::optional<Start> start_of(const Position& position) {
  const Position wanted = without_solo_variant(position);
  Start start{.players = player_count(position), .options = options_of(position)};
  if (has_fixed_colors(game_of(position))) start.first = player_to_move(position);
  do {
    if (*position_of(game_of(position), start) == wanted) return start;
  } while (next_head_starts(start));
  return std::nullopt;
}

std::string start_text(const Position& position) {
  const Game game = game_of(position);
  const int players = player_count(position);
  if (*start_position(game, players) != position) return to_string(position);
  const bool players_vary = fewest_players(game) < most_players(game);
  return players_vary ? fmt::format("start players={}", players) : "start";
}

}  // namespace slidestop
