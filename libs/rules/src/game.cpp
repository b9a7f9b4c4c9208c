#include "rules/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/cantstop/notation.hpp"
#include "rules/overloaded.hpp"
#include "rules/slide5/notation.hpp"
#include "rules/text.hpp"

namespace slidestop {
namespace {

template <typename Shared, typename Specific>
Result<Shared> widen(const Result<Specific>& result) {
  if (!result) return result.error();
  return Shared{*result};
}

}  // namespace

std::string_view name_of(Game game) { return game == Game::slide5 ? "slide5" : "cantstop"; }

std::string_view title_of(Game game) { return game == Game::slide5 ? "Slide-5" : "Can't Stop"; }

Game game_of(const Position& position) { return static_cast<Game>(position.index()); }

int player_count(const Position& position) {
  return std::visit(Overloaded{[](const slide5::State&) { return 2; },
                               [](const cantstop::State& state) { return state.players(); }},
                    position);
}

int player_to_move(const Position& position) {
  return std::visit(Overloaded{[](const slide5::State& state) { return index_of(state.to_move()); },
                               [](const cantstop::State& state) { return state.turn(); }},
                    position);
}

bool is_over(const Position& position) {
  return std::visit(
      Overloaded{[](const slide5::State& state) { return state.winner().has_value(); },
                 [](const cantstop::State& state) { return state.is_over(); }},
      position);
}

std::optional<int> winner(const Position& position) {
  return std::visit(Overloaded{[](const slide5::State& state) {
                                 const auto side = state.winner();
                                 return side ? std::optional(index_of(*side)) : std::nullopt;
                               },
                               [](const cantstop::State& state) { return state.winner(); }},
                    position);
}

std::vector<Action> legal_actions(const Position& position) {
  std::vector<Action> actions;
  if (const auto* state = std::get_if<cantstop::State>(&position)) {
    for (const auto& action : cantstop::legal_actions(*state)) actions.emplace_back(action);
  } else if (!is_over(position)) {
    for (int slot = 1; slot <= slide5::slot_count; ++slot) actions.emplace_back(slide5::Move{slot});
  }
  return actions;
}

Result<Position> apply(const Position& position, const Action& action) {
  return std::visit(
      Overloaded{[](const slide5::State& state, const slide5::Move& move) {
                   return widen<Position>(slide5::apply(state, move));
                 },
                 [](const cantstop::State& state, const cantstop::Action& own_action) {
                   return widen<Position>(cantstop::apply(state, own_action));
                 },
                 [](const auto&, const auto&) -> Result<Position> {
                   return Error{ErrorKind::illegal_action, "that action belongs to another game"};
                 }},
      position, action);
}

bool is_roll(const Action& action) {
  const auto* own_action = std::get_if<cantstop::Action>(&action);
  return own_action != nullptr && std::holds_alternative<cantstop::Roll>(*own_action);
}

Result<Position> start_position(Game game, int players) {
  if (game == Game::cantstop) return widen<Position>(cantstop::State::create({.players = players}));
  if (players == 2) return Position{slide5::State{}};
  return Error{ErrorKind::out_of_range, fmt::format("Slide-5 has 2 players, not {}", players)};
}

Result<Position> parse_position(Game game, std::string_view text) {
  return game == Game::slide5 ? widen<Position>(slide5::parse_state(text))
                              : widen<Position>(cantstop::parse_state(text));
}

Result<Action> parse_action(Game game, std::string_view text) {
  return game == Game::slide5 ? widen<Action>(slide5::parse_move(text))
                              : widen<Action>(cantstop::parse_action(text));
}

Result<std::vector<Action>> parse_actions(Game game, std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  const auto pieces = words(spaced);
  std::vector<Action> actions;
  for (auto piece = pieces.begin(); piece != pieces.end();) {
    std::string word(*piece++);
    // "6 + 9" and "roll: 1536" are one action each.
    const auto joins = [](char letter) { return letter == '+' || letter == ':'; };
    while (piece != pieces.end() && (joins(word.back()) || joins(piece->front()))) word += *piece++;
    const auto action = parse_action(game, word);
    if (!action) return action.error();
    actions.push_back(*action);
  }
  return actions;
}

std::string to_string(const Position& position) {
  return std::visit([](const auto& state) { return to_string(state); }, position);
}

std::string to_string(const Action& action) {
  return std::visit([](const auto& own_action) { return to_string(own_action); }, action);
}

std::string state_line(const Position& position) {
  return std::visit([](const auto& state) { return to_string(state) + " ; " + status(state); },
                    position);
}

}  // namespace slidestop
