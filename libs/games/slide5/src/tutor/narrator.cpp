#include <bit>

#include "engine/slide5/rivals.hpp"
#include "parts.hpp"
#include "tutor/moves.hpp"
#include "tutor/texts.hpp"

namespace slidestop::slide5::ui {
namespace {

Phrase narrate_push(const Push& push, const PlayerNames& names) {
  if (push.dropped) {
    return phrase("The last chip dropped out, and {owner} got it back.",
                  {{"owner", names[index_of(*push.dropped)]}});
  }
  if (push.pushed == 0) return {};
  return plural("It pushed {count} chip.", "It pushed {count} chips.", push.pushed);
}

/// Names the line that holds the five, or the first such line.
Phrase describe_five(Cells chips, const Phrase& name) {
  const auto is_full = [&](int line) {
    return (chips & winning_lines[line]) == winning_lines[line];
  };
  for (int slot = 1; slot <= slot_count; ++slot) {
    if (is_full(slot - 1)) {
      return phrase("{name} has five in lane {slot}.", {{"name", name}, {"slot", slot}});
    }
  }
  if (is_full(slot_count)) return phrase("{name} has five from side to side.", {{"name", name}});
  return phrase("{name} has five from top to bottom.", {{"name", name}});
}

Phrase in_few_words(const Claim& claim, const PlayerNames& names) {
  switch (claim.kind) {
    case Claim::Kind::sets_trap: return phrase("Slot {slot} sets a trap.", {{"slot", claim.slot}});
    case Claim::Kind::trap_may_fail: return {};
    case Claim::Kind::all_draw:
    case Claim::Kind::look_equal:
      return std::popcount(claim.slots) == slot_count
                 ? phrase("Any slot will do.")
                 : phrase("Slot {slot} is as good as any.", {{"slot", claim.slot}});
    default: return explain(claim, names);
  }
}

class Slide5Narrator final : public app::Narrator {
 public:
  Phrase title() const override { return verbatim(title_of(Game::slide5)); }
  Phrase tagline() const override { return phrase("Push, slide, and line up five."); }
  std::vector<app::Block> rules() const override { return rules_page(); }

  std::vector<app::Guide> guides() const override {
    return {{"openings", 0, phrase("The openings"), phrase("see which early moves lose"),
             openings_page}};
  }

  Phrase explain_briefly(const Reasons& reasons, const PlayerNames& names) const override {
    Phrase text;
    for (const slidestop::Claim& claim : reasons)
      text += in_few_words(std::get<Claim>(claim), names);
    return text;
  }

  Phrase caption(const Record& record) const override {
    const int number = record.history.size() + (record.is_finished() ? 0 : 1);
    return phrase("Move {number}", {{"number", number}});
  }

  Phrase describe_action(const Position& before, const Action& action,
                         const PlayerNames& names) const override {
    const State& state = state_of(before);
    const Move move = move_of(action);
    const Push push = *state.push(move);
    const Phrase& name = names[index_of(state.to_move())];
    const Phrase played =
        state.is_penalty()
            ? phrase("{name} had no chips, and put one of {owner}'s in slot {slot}.",
                     {{"name", name}, {"owner", names[index_of(push.chip)]}, {"slot", move.slot}})
            : phrase("{name} played slot {slot}.", {{"name", name}, {"slot", move.slot}});
    return played + narrate_push(push, names);
  }

  Phrase describe_turn(const History& history, int first, int /*end*/,
                       const PlayerNames& names) const override {
    const State& state = state_of(history.positions()[first]);
    const Move move = move_of(history.actions()[first]);
    const Push push = *state.push(move);
    const Phrase& name = names[index_of(state.to_move())];
    if (state.is_penalty()) {
      return phrase("{name}: slot {slot}, a penalty.", {{"name", name}, {"slot", move.slot}});
    }
    if (push.dropped) {
      return phrase("{name}: slot {slot}, slid one out.", {{"name", name}, {"slot", move.slot}});
    }
    if (push.pushed == 0)
      return phrase("{name}: slot {slot}.", {{"name", name}, {"slot", move.slot}});
    return plural("{name}: slot {slot}, pushed {count}.", "{name}: slot {slot}, pushed {count}.",
                  push.pushed, {{"name", name}, {"slot", move.slot}});
  }

  Phrase describe_choice(const Action& action, const Phrase& name) const override {
    return phrase("{name} chose slot {slot}.", {{"name", name}, {"slot", move_of(action).slot}});
  }

  Phrase describe_ending(const Position& position, const PlayerNames& names) const override {
    const State& state = state_of(position);
    const std::optional<Side> side = state.winner();
    if (!side) return {};
    const Phrase five = describe_five(state.chips(*side), names[index_of(*side)]);
    if (*side != state.to_move()) {
      const bool both_have_five = fives_in(state.chips(state.to_move())) != 0;
      return both_have_five ? five + phrase("When both have five, the one who moved wins.") : five;
    }
    return five + phrase("Oops! {name} made that line.", {{"name", names[index_of(other(*side))]}});
  }

  std::vector<app::Statistic> statistics(const History& history, int player) const override {
    int slid_out = 0;
    int pushed = 0;
    int moves = 0;
    for (int index = 0; index < history.size(); ++index) {
      const State& state = state_of(history.positions()[index]);
      if (state.to_move() != side_of(player)) continue;
      const Push push = *state.push(move_of(history.actions()[index]));
      slid_out += push.dropped ? 1 : 0;
      pushed += push.pushed;
      ++moves;
    }
    return {{slid_out, plural("{count} chip slid out", "{count} chips slid out", slid_out)},
            {pushed, plural("{count} chip pushed", "{count} chips pushed", pushed)},
            {moves, plural("{count} turn played", "{count} turns played", moves)}};
  }

  Phrase label(const Action& action) const override {
    return phrase("Slot {slot}", {{"slot", move_of(action).slot}});
  }

  // Translators: a rival says these, in at most 36 letters.
  app::Reaction reaction_to(const Position& before, const Action& action) const override {
    using app::Mood;
    const State& state = state_of(before);
    const State after = *apply(state, move_of(action));
    const Side mover = state.to_move();
    if (state.is_penalty())
      return {Mood::setback, phrase("Oh no, I have no chips left!"),
              phrase("That happens to me too.")};
    // A move that leaves the other side a win earns no praise, and a warning would be a tip.
    if (threatens_five(after, other(mover))) return {};
    if (threatens_five(state, other(mover))) {
      return {Mood::triumph, phrase("Phew! I stopped your five."),
              phrase("Oh, you stopped my five!")};
    }
    if (state.push(move_of(action))->dropped == other(mover))
      return {Mood::triumph, {}, phrase("Hey, that was my chip!")};
    // A rival keeps quiet about a threat of its own.
    if (threatens_five(after, mover))
      return {Mood::calm, {}, phrase("Uh-oh! You nearly have five.")};
    return {};
  }

  Phrase resign_warning(const Position& position, const PlayerNames& names) const override {
    const Side mover = state_of(position).to_move();
    return phrase("If {name} gives up, {other} wins.",
                  {{"name", names[index_of(mover)]}, {"other", names[index_of(other(mover))]}});
  }

  Phrase rival_style(int rung) const override { return slide5::rival_style(rung); }

  Phrase level_style(Level level) const override {
    switch (level) {
      case Level::medium: return phrase("Looks a little way ahead, and spots simple traps.");
      case Level::hard: return phrase("Looks well ahead, and sets traps of its own.");
      case Level::master:
        return phrase("Hardly ever goes wrong. A draw is something to be proud of.");
      default: return phrase("Knows every position, and cannot be beaten. Needs the solved table.");
    }
  }

  Phrase head_start_help() const override {
    return phrase("Begin with some chips already on the board.");
  }
};

}  // namespace

const app::Narrator& narrator() {
  static const Slide5Narrator instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
