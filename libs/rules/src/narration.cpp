#include "rules/narration.hpp"

#include <fmt/format.h>

#include "rules/cantstop/pairing.hpp"
#include "rules/overloaded.hpp"
#include "rules/text.hpp"

namespace slidestop {
namespace {

using PlayerNames = std::span<const std::string>;

std::string narrate_slide5(const slide5::State& before, slide5::Move move, PlayerNames names) {
  const auto push = before.push(move);
  if (!push) return "";
  const std::string& mover = names[index_of(before.to_move())];
  std::string text = before.is_penalty()
                         ? fmt::format("{} put {}'s chip in slot {} as a penalty.", mover,
                                       names[index_of(push->chip)], move.slot)
                         : fmt::format("{} played slot {}.", mover, move.slot);
  if (push->dropped) text += fmt::format(" {} got a chip back.", names[index_of(*push->dropped)]);
  return text;
}

std::string narrate_roll(const cantstop::Board& board, const cantstop::Dice& dice,
                         const std::string& name) {
  const std::string rolled =
      fmt::format("{} rolled {} {} {} {}", name, dice[0], dice[1], dice[2], dice[3]);
  if (!legal_plays(board, dice).empty()) return rolled + ".";
  const int lost = board.steps_at_stake();
  return lost == 0 ? rolled + " and went bust."
                   : fmt::format("{}, went bust and lost {}.", rolled, counted(lost, "step"));
}

std::string narrate_stop(const cantstop::Board& board, const std::string& name) {
  if (const auto won = board.topped_columns(); !won.empty()) {
    return fmt::format("{} stopped and won column{} {}!", name, won.size() == 1 ? "" : "s",
                       listed(won));
  }
  const int kept = board.steps_at_stake();
  return kept == 0 ? name + " stopped without rolling."
                   : fmt::format("{} stopped and kept {}.", name, counted(kept, "step"));
}

}  // namespace

std::string narrate(const Position& before, const Action& action, PlayerNames names) {
  if (const auto* state = std::get_if<slide5::State>(&before)) {
    return narrate_slide5(*state, std::get<slide5::Move>(action), names);
  }
  const cantstop::Board& board = std::get<cantstop::State>(before).board();
  const std::string& name = names[player_to_move(before)];
  return std::visit(
      Overloaded{
          [&](const cantstop::Roll& roll) {
            return roll.dice ? narrate_roll(board, *roll.dice, name) : name + " rolled.";
          },
          [&](cantstop::Play) { return fmt::format("{} climbed {}.", name, choice_words(action)); },
          [&](cantstop::Stop) { return narrate_stop(board, name); },
          [&](cantstop::Resign) { return name + " resigned."; }},
      std::get<cantstop::Action>(action));
}

std::string choice_words(const Action& action) {
  if (std::holds_alternative<slide5::Move>(action)) return "slot " + to_string(action);
  if (is_roll(action)) return "roll";
  const auto* play = std::get_if<cantstop::Play>(&std::get<cantstop::Action>(action));
  if (play == nullptr || play->second == 0) return to_string(action);
  if (play->first == play->second) return fmt::format("{} twice", play->first);
  return fmt::format("{} and {}", play->first, play->second);
}

std::string penalty_notice(const Position& position, PlayerNames names) {
  const auto* state = std::get_if<slide5::State>(&position);
  if (state == nullptr || state->winner() || !state->is_penalty()) return "";
  return fmt::format("Penalty! {} has no chips left, and must play one of {}'s.",
                     names[index_of(state->to_move())], names[index_of(other(state->to_move()))]);
}

std::string both_fives_notice(const slide5::State& state) {
  const auto has_five = [&](slide5::Side side) { return slide5::fives_in(state.chips(side)) != 0; };
  if (!has_five(slide5::Side::x) || !has_five(slide5::Side::o)) return "";
  return "When both have five, the one who moved wins.";
}

std::string foretell(const slide5::State& state, slide5::Move move, PlayerNames names) {
  const auto push = state.push(move);
  if (!push) return "";
  if (push->dropped) {
    return fmt::format("Slot {} is full: {}'s chip will drop out.", move.slot,
                       names[index_of(*push->dropped)]);
  }
  if (push->pushed == 0) return fmt::format("Slot {} pushes nothing.", move.slot);
  return fmt::format("Slot {} pushes {} along.", move.slot, counted(push->pushed, "chip"));
}

std::string listed(std::span<const int> numbers) {
  std::string text;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (index > 0) text += index + 1 == numbers.size() ? " and " : ", ";
    text += std::to_string(numbers[index]);
  }
  return text;
}

}  // namespace slidestop
