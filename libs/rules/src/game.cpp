#include "rules/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/slide5/notation.hpp"

namespace slidestop {
namespace {

struct GameTraits {
  std::string_view name;
  std::string_view title;
  std::string_view player_labels;
  int fewest_players;
  int most_players;
  bool has_dice;
  bool can_repeat;
  std::optional<Action> resignation;
};

GameTraits traits_of(Game game) {
  switch (game) {
    case Game::slide5: return {"slide5", "Slide-5", "xo", 2, 2, false, true, std::nullopt};
    case Game::cantstop: break;
  }
  return {"cantstop", "Can't Stop", "1234", 1, 4, true, false, cantstop::Resign{}};
}

template <typename Shared, typename Specific>
Result<Shared> widen(const Result<Specific>& result) {
  if (!result) return result.error();
  return Shared{*result};
}

}  // namespace

std::string_view name_of(Game game) { return traits_of(game).name; }
std::string_view title_of(Game game) { return traits_of(game).title; }
int fewest_players(Game game) { return traits_of(game).fewest_players; }
int most_players(Game game) { return traits_of(game).most_players; }
bool has_dice(Game game) { return traits_of(game).has_dice; }
bool can_repeat(Game game) { return traits_of(game).can_repeat; }
std::optional<Action> resignation(Game game) { return traits_of(game).resignation; }

std::string player_label(Game game, int player) {
  return {traits_of(game).player_labels.at(player)};
}

Result<Game> parse_game(std::string_view text) {
  std::string name = case_folded(trim(text));
  std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-' || letter == '\''; });
  std::vector<std::string_view> names;
  for (const Game game : all_games) {
    if (name == name_of(game)) return game;
    names.push_back(name_of(game));
  }
  return failure(ErrorKind::bad_text, phrase("{text} is not a game: choose from {choices}",
                                             {{"text", quote(text)}, {"choices", joined(names)}}));
}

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
  std::visit(Overloaded{[&](const slide5::State& state) {
                          if (state.winner()) return;
                          for (int slot = 1; slot <= slide5::slot_count; ++slot)
                            actions.emplace_back(slide5::Move{slot});
                        },
                        [&](const cantstop::State& state) {
                          for (const auto& action : cantstop::legal_actions(state))
                            actions.emplace_back(action);
                        }},
             position);
  return actions;
}

Result<Position> apply(const Position& position, const Action& action) {
  if (position.index() != action.index()) {
    return failure(ErrorKind::illegal_action, phrase("that action belongs to another game"));
  }
  return std::visit(
      Overloaded{[&](const slide5::State& state) {
                   return widen<Position>(slide5::apply(state, std::get<slide5::Move>(action)));
                 },
                 [&](const cantstop::State& state) {
                   return widen<Position>(
                       cantstop::apply(state, std::get<cantstop::Action>(action)));
                 }},
      position);
}

bool is_roll(const Action& action) {
  const auto* own_action = std::get_if<cantstop::Action>(&action);
  return own_action != nullptr && std::holds_alternative<cantstop::Roll>(*own_action);
}

Action as_chosen(const Action& action) { return is_roll(action) ? cantstop::Roll{} : action; }

bool lacks_dice(const Action& action) { return action == Action{cantstop::Roll{}}; }

bool is_climb_without_dice(const Action& action) {
  const auto* roll = std::get_if<cantstop::Roll>(std::get_if<cantstop::Action>(&action));
  return roll != nullptr && roll->outcome && *roll != cantstop::bust_without_dice;
}

Action nth_roll_of(std::uint64_t seed, std::uint64_t n) {
  return cantstop::Roll{cantstop::nth_roll(seed, n)};
}

Result<Action> parse_roll(std::string_view text) {
  std::string digits = case_folded(trim(text));
  if (digits.starts_with("roll:")) digits.erase(0, digits.find(':') + 1);
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == ','; });
  const auto dice = cantstop::parse_dice(digits);
  if (!dice) return dice.error();
  return Action{cantstop::Roll{*dice}};
}

bool is_resignation(const Action& action) { return action == Action{cantstop::Resign{}}; }

bool has_resigned(const Position& position, int player) {
  const auto* state = std::get_if<cantstop::State>(&position);
  return state != nullptr && state->has_resigned(player);
}

std::vector<Action> choices_of(const Position& position) {
  std::vector<Action> choices = legal_actions(position);
  std::erase_if(choices, is_resignation);
  return choices;
}

bool is_between_turns(const Position& position) {
  const auto* state = std::get_if<cantstop::State>(&position);
  return state == nullptr ||
         (!state->dice() && state->board().free_towers() == cantstop::tower_count);
}

Result<Position> start_position(Game game, int players) {
  switch (game) {
    case Game::slide5: break;
    case Game::cantstop: return widen<Position>(cantstop::State::create({.players = players}));
  }
  if (players == 2) return Position{slide5::State{}};
  return failure(ErrorKind::out_of_range,
                 phrase("Slide-5 has 2 players, not {players}", {{"players", players}}));
}

Result<Position> parse_position(Game game, std::string_view text, int default_players) {
  switch (game) {
    case Game::slide5: return widen<Position>(slide5::parse_state(text));
    case Game::cantstop: break;
  }
  return widen<Position>(cantstop::parse_state(text, default_players));
}

Result<Action> parse_action(Game game, std::string_view text) {
  switch (game) {
    case Game::slide5: return widen<Action>(slide5::parse_move(text));
    case Game::cantstop: break;
  }
  return widen<Action>(cantstop::parse_action(text));
}

Action as_meant(const Position& position, const Action& action) {
  const auto* state = std::get_if<cantstop::State>(&position);
  const auto* play = std::get_if<cantstop::Play>(std::get_if<cantstop::Action>(&action));
  if (state == nullptr || play == nullptr) return action;
  const cantstop::Dice dice =
      state->dice().value_or(cantstop::dice_with_sums(play->first, play->first));
  cantstop::Play meant = *play;
  for (const cantstop::Pairing& pairing : cantstop::pairings(state->board(), dice)) {
    const bool is_that_double =
        play->first == play->second && pairing.sums == std::array{play->first, play->second};
    if (is_that_double) meant = pairing.play().value_or(meant);
  }
  return state->dice() ? Action{meant} : Action{cantstop::Roll{.outcome = meant}};
}

std::optional<Action> busting_roll(const Position& position) {
  const auto* state = std::get_if<cantstop::State>(&position);
  if (state == nullptr || !cantstop::can_bust(state->board())) return std::nullopt;
  return cantstop::bust_without_dice;
}

std::vector<std::string> action_words(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  return joined_words(spaced, "+:");
}

Result<std::vector<Action>> parse_actions(Game game, std::string_view text) {
  std::vector<Action> actions;
  for (const std::string& word : action_words(text)) {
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

std::string status_text(const Position& position) {
  return std::visit([](const auto& state) { return status(state); }, position);
}

std::string state_line(const Position& position) {
  return fmt::format("{} ; {}", to_string(position), status_text(position));
}

}  // namespace slidestop
