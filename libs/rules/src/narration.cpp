#include "rules/narration.hpp"

#include "base/overloaded.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop {
namespace {

using PlayerNames = std::span<const std::string>;

Phrase narrate_slide5(const slide5::State& before, slide5::Move move, const Cast& cast) {
  const auto push = before.push(move);
  if (!push) return {};
  const Phrase& name = cast[index_of(before.to_move())];
  Phrase played =
      before.is_penalty()
          ? phrase("{name} put {owner}'s chip in slot {slot} as a penalty.",
                   {{"name", name}, {"owner", cast[index_of(push->chip)]}, {"slot", move.slot}})
          : phrase("{name} played slot {slot}.", {{"name", name}, {"slot", move.slot}});
  if (!push->dropped) return played;
  return played + phrase("{name} got a chip back.", {{"name", cast[index_of(*push->dropped)]}});
}

Phrase narrate_roll(const cantstop::Board& board, cantstop::Roll roll, const Phrase& name) {
  if (!roll.dice) return phrase("{name} rolled.", {{"name", name}});
  std::string dice;
  for (const int die : *roll.dice) dice += (dice.empty() ? "" : " ") + std::to_string(die);
  if (!legal_plays(board, *roll.dice).empty()) {
    return phrase("{name} rolled {dice}.", {{"name", name}, {"dice", dice}});
  }
  const int lost = board.steps_at_stake();
  if (lost == 0) {
    return phrase("{name} rolled {dice} and went bust.", {{"name", name}, {"dice", dice}});
  }
  return plural("{name} rolled {dice}, went bust and lost {count} step.",
                "{name} rolled {dice}, went bust and lost {count} steps.", lost,
                {{"name", name}, {"dice", dice}});
}

Phrase narrate_play(cantstop::Play play, const Phrase& name) {
  if (play.second == 0) {
    return phrase("{name} climbed {column}.", {{"name", name}, {"column", play.first}});
  }
  if (play.first == play.second) {
    return phrase("{name} climbed {column} twice.", {{"name", name}, {"column", play.first}});
  }
  return phrase("{name} climbed {low} and {high}.",
                {{"name", name}, {"low", play.first}, {"high", play.second}});
}

Phrase narrate_stop(const cantstop::Board& board, const Phrase& name) {
  if (const auto won = board.topped_columns(); !won.empty()) {
    return plural("{name} stopped and won column {columns}!",
                  "{name} stopped and won columns {columns}!", std::ssize(won),
                  {{"name", name}, {"columns", all_of(won)}});
  }
  const int kept = board.steps_at_stake();
  if (kept == 0) return phrase("{name} stopped without rolling.", {{"name", name}});
  return plural("{name} stopped and kept {count} step.", "{name} stopped and kept {count} steps.",
                kept, {{"name", name}});
}

Phrase play_words(cantstop::Play play) {
  if (play.second == 0) return verbatim(std::to_string(play.first));
  if (play.first == play.second) return phrase("{column} twice", {{"column", play.first}});
  return all_of(std::array{play.first, play.second});
}

}  // namespace

Phrase phrases::narrate(const Position& before, const Action& action, const Cast& cast) {
  if (const auto* state = std::get_if<slide5::State>(&before)) {
    return narrate_slide5(*state, std::get<slide5::Move>(action), cast);
  }
  const cantstop::Board& board = std::get<cantstop::State>(before).board();
  const Phrase& name = cast[player_to_move(before)];
  return std::visit(Overloaded{[&](cantstop::Roll roll) { return narrate_roll(board, roll, name); },
                               [&](cantstop::Play play) { return narrate_play(play, name); },
                               [&](cantstop::Stop) { return narrate_stop(board, name); },
                               [&](cantstop::Resign) {
                                 return phrase("{name} resigned.", {{"name", name}});
                               }},
                    std::get<cantstop::Action>(action));
}

Phrase phrases::choice_words(const Action& action) {
  if (const auto* move = std::get_if<slide5::Move>(&action)) {
    return phrase("slot {slot}", {{"slot", move->slot}});
  }
  return std::visit(Overloaded{[](cantstop::Roll) { return phrase_in("a choice", "roll"); },
                               [](cantstop::Play play) { return play_words(play); },
                               [](cantstop::Stop) { return phrase_in("a choice", "stop"); },
                               [](cantstop::Resign) { return phrase_in("a choice", "resign"); }},
                    std::get<cantstop::Action>(action));
}

Phrase phrases::penalty_notice(const Position& position, const Cast& cast) {
  const auto* state = std::get_if<slide5::State>(&position);
  if (state == nullptr || state->winner() || !state->is_penalty()) return {};
  return phrase("Penalty! {name} has no chips left, and must play one of {owner}'s.",
                {{"name", cast[index_of(state->to_move())]},
                 {"owner", cast[index_of(other(state->to_move()))]}});
}

Phrase phrases::both_fives_notice(const slide5::State& state) {
  const auto has_five = [&](slide5::Side side) { return slide5::fives_in(state.chips(side)) != 0; };
  if (!has_five(slide5::Side::x) || !has_five(slide5::Side::o)) return {};
  return phrase("When both have five, the one who moved wins.");
}

Phrase phrases::foretell(const slide5::State& state, slide5::Move move, const Cast& cast) {
  const auto push = state.push(move);
  if (!push) return {};
  if (push->dropped) {
    return phrase("Slot {slot} is full: {owner}'s chip will drop out.",
                  {{"slot", move.slot}, {"owner", cast[index_of(*push->dropped)]}});
  }
  if (push->pushed == 0) return phrase("Slot {slot} pushes nothing.", {{"slot", move.slot}});
  return plural("Slot {slot} pushes {count} chip along.", "Slot {slot} pushes {count} chips along.",
                push->pushed, {{"slot", move.slot}});
}

std::string narrate(const Position& before, const Action& action, PlayerNames names) {
  return phrases::narrate(before, action, cast_of(names)).english();
}

std::string choice_words(const Action& action) { return phrases::choice_words(action).english(); }

std::string penalty_notice(const Position& position, PlayerNames names) {
  return phrases::penalty_notice(position, cast_of(names)).english();
}

std::string both_fives_notice(const slide5::State& state) {
  return phrases::both_fives_notice(state).english();
}

std::string foretell(const slide5::State& state, slide5::Move move, PlayerNames names) {
  return phrases::foretell(state, move, cast_of(names)).english();
}

std::string listed(std::span<const int> numbers) { return all_of(numbers).english(); }

}  // namespace slidestop
