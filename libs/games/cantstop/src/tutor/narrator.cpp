#include <fmt/ranges.h>

#include "base/overloaded.hpp"
#include "engine/cantstop/claim.hpp"
#include "engine/cantstop/rivals.hpp"
#include "parts.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/player.hpp"
#include "tutor/texts.hpp"
#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {
namespace {

using app::Mood;

Phrase narrate_roll(const Board& board, Roll roll, const Phrase& name) {
  if (!roll.dice) return phrase("{name} rolled.", {{"name", name}});
  const std::string dice = fmt::to_string(fmt::join(*roll.dice, " "));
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

Phrase narrate_play(Play play, const Phrase& name) {
  if (play.second == 0) {
    return phrase("{name} climbed {column}.", {{"name", name}, {"column", play.first}});
  }
  if (play.first == play.second) {
    return phrase("{name} climbed {column} twice.", {{"name", name}, {"column", play.first}});
  }
  return phrase("{name} climbed {low} and {high}.",
                {{"name", name}, {"low", play.first}, {"high", play.second}});
}

Phrase narrate_stop(const Board& board, const Phrase& name) {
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

Phrase narrate_stopped_turn(const Board& board, const Phrase& name) {
  if (const auto won = board.topped_columns(); !won.empty()) {
    return plural("{name} won column {columns}!", "{name} won columns {columns}!", std::ssize(won),
                  {{"name", name}, {"columns", all_of(won)}});
  }
  const std::vector<int> climbed = towered_columns(board);
  if (climbed.empty()) return phrase("{name} did not roll.", {{"name", name}});
  return plural("{name} kept {count} step on {columns}.", "{name} kept {count} steps on {columns}.",
                board.steps_at_stake(), {{"name", name}, {"columns", all_of(climbed)}});
}

Phrase narrate_busted_turn(const Board& board, const Phrase& name) {
  if (board.steps_at_stake() == 0) return phrase("{name} went bust at once.", {{"name", name}});
  return plural("{name} went bust: {count} step lost.", "{name} went bust: {count} steps lost.",
                board.steps_at_stake(), {{"name", name}});
}

// Translators: a rival says these, in at most 36 letters.
Phrase comfort_after_bust(const State& before) {
  const Board& board = before.board();
  if (!board.topped_columns().empty()) return phrase("Stop at a top, and it is yours!");
  const bool has_marker = std::ranges::any_of(board.columns(), [&](const Column& column) {
    return column.marker(color_of(before.turn())) > 0;
  });
  const bool may_not_know = !has_marker && board.steps_at_stake() >= 6;
  return may_not_know ? phrase("If you stop, you keep your steps!")
                      : phrase("That happens to me too.");
}

app::Reaction reaction_to_roll(const State& state, const Action& roll) {
  const int steps = state.board().steps_at_stake();
  if (is_bust(state, roll)) {
    return {Mood::setback, steps > 0 ? phrase("Oh no, my steps!") : Phrase(),
            comfort_after_bust(state)};
  }
  const bool was_brave = steps >= 5 && bust_chance(state.board()) >= 0.2;
  if (!was_brave) return {};
  return {Mood::triumph, phrase("Phew! That was close."), phrase("Ooh, brave!")};
}

app::Reaction reaction_to_stop(const Board& board) {
  constexpr int long_climb = 8;
  if (!board.topped_columns().empty()) return {Mood::triumph, {}, phrase("You got to the top!")};
  if (board.steps_at_stake() >= long_climb) return {Mood::triumph, {}, phrase("What a climb!")};
  return {};
}

app::OptionText variant_text(std::string_view value) {
  const Phrase label = phrase_in("a row of set-up", "Rules");
  if (value == "jump") {
    return {label, phrase_in("a variant of the rules", "jump"),
            phrase("A tower that lands on someone's marker jumps over it.")};
  }
  if (value == "forced") {
    return {label, phrase_in("a variant of the rules", "forced"),
            phrase("You cannot stop while a tower is on someone's marker.")};
  }
  return {label, phrase_in("a variant of the rules", "standard"),
          phrase("The usual rules. Markers can share a square.")};
}

class CantStopNarrator final : public app::Narrator {
 public:
  Phrase title() const override { return verbatim(title_of(Game::cantstop)); }
  Phrase tagline() const override { return phrase("Roll, climb, and know when to stop."); }
  std::vector<app::Block> rules() const override { return rules_page(); }

  std::vector<app::Guide> guides() const override {
    return {{"card", U'k', phrase("The card"),
             phrase("see a rule for what to climb and when to stop"), card_page},
            {"busts", 0, phrase("The odds of a bust"),
             phrase("look up the risk for any three columns"), odds_page}};
  }

  Phrase explain_briefly(const Reasons& reasons, const PlayerNames& names) const override {
    return brief_reasons(reasons, names);
  }

  Phrase rule_of_thumb(const Position& position) const override {
    return card_remark(state_of(position));
  }

  Phrase caption(const Record& record) const override {
    const State& state = state_of(record.history.current());
    if (state.players() > 1) {
      Phrase goal = plural("First to {count} column", "First to {count} columns", state.goal());
      const Variant variant = state.setup().variant;
      if (variant == Variant::standard) return goal;
      return comma_list(std::array{goal, variant_text(name_of(variant)).value});
    }
    const int turn = record.history.turns_ended() + (state.is_over() ? 0 : 1);
    return phrase("Turn {turn}", {{"turn", turn}});
  }

  Phrase describe_action(const Position& before, const slidestop::Action& action,
                         const PlayerNames& names) const override {
    const Board& board = state_of(before).board();
    const Phrase& name = names[player_to_move(before)];
    return std::visit(
        Overloaded{[&](Roll roll) {
                     if (roll == bust_without_dice) return narrate_busted_turn(board, name);
                     return narrate_roll(board, roll, name) +
                            (roll.outcome ? narrate_play(*roll.outcome, name) : Phrase());
                   },
                   [&](Play play) { return narrate_play(play, name); },
                   [&](Stop) { return narrate_stop(board, name); },
                   [&](Resign) {
                     return phrase("{name} resigned.", {{"name", name}});
                   }},
        action_of(action));
  }

  Phrase describe_turn(const History& history, int first, int end,
                       const PlayerNames& names) const override {
    if (end <= first) return {};
    const Position& position = history.positions()[end - 1];
    const State& before = state_of(position);
    const Action& last = action_of(history.actions()[end - 1]);
    const Phrase& name = names[before.turn()];
    if (last == Action{Stop{}}) return narrate_stopped_turn(before.board(), name);
    if (is_bust(before, last)) return narrate_busted_turn(before.board(), name);
    return describe_action(position, last, names);
  }

  Phrase describe_choice(const slidestop::Action& action, const Phrase& name) const override {
    if (is_roll(action)) return phrase("{name} chose to roll.", {{"name", name}});
    if (is_resignation(action)) return phrase("{name} chose to resign.", {{"name", name}});
    if (action_of(action) == Action{Stop{}}) {
      return phrase("{name} chose to stop.", {{"name", name}});
    }
    return phrase("{name} chose to climb {columns}.",
                  {{"name", name}, {"columns", play_label(std::get<Play>(action_of(action)))}});
  }

  Phrase describe_ending(const Position& position, const PlayerNames& names) const override {
    const State& state = state_of(position);
    const auto champion = state.winner();
    if (!champion) return phrase("Everyone has resigned.");
    const Player player({}, color_of(*champion), state.board());
    return plural("{name}'s flag flies on {columns}.", "{name}'s flags fly on {columns}.",
                  std::ssize(player.columns_won()),
                  {{"name", names[*champion]}, {"columns", all_of(player.columns_won())}});
  }

  std::vector<app::Statistic> statistics(const History& history, int player) const override {
    return statistics_of(history, player);
  }

  int progress(const Position& position, int player) const override {
    return progress_of(state_of(position), player);
  }

  Phrase label(const slidestop::Action& action) const override {
    if (is_roll(action)) return phrase("Rolling");
    if (is_resignation(action)) return phrase("Resigning");
    if (action_of(action) == Action{Stop{}}) return phrase("Stopping");
    return phrase("Climbing {columns}",
                  {{"columns", play_label(std::get<Play>(action_of(action)))}});
  }

  app::Reaction reaction_to(const Position& before,
                            const slidestop::Action& action) const override {
    if (is_roll(action)) return reaction_to_roll(state_of(before), action_of(action));
    return action_of(action) == Action{Stop{}} ? reaction_to_stop(state_of(before).board())
                                               : app::Reaction{};
  }

  app::YesOrNo doubt_question(const Position& position, const slidestop::Action& action,
                              const PlayerNames& names) const override {
    const Phrase& name = names[player_to_move(position)];
    if (is_roll(action)) {
      return {phrase("Roll instead of winning?"),
              phrase("{name} wins the game by stopping now. A roll could bust.", {{"name", name}}),
              phrase("No, go back"), phrase("Yes, roll")};
    }
    return {phrase("Stop without rolling?"),
            phrase("{name} has not rolled yet, and will miss this turn.", {{"name", name}}),
            phrase("No, go back"), phrase("Yes, stop")};
  }

  Phrase resign_warning(const Position& position, const PlayerNames& names) const override {
    return phrase("{name} will leave the game. Anyone who is left plays on.",
                  {{"name", names[player_to_move(position)]}});
  }

  Phrase rival_style(int rung) const override { return cantstop::rival_style(rung); }

  Phrase level_style(Level level) const override {
    switch (level) {
      case Level::medium:
        return phrase("Counts its risks with the Rule of 28, like a good family player.");
      case Level::hard: return phrase("Uses James Glenn's strategy, and beats most grown-ups.");
      case Level::card: return phrase("Counts with the card. You can learn it in the lessons.");
      default: return phrase("Works out its whole turn and watches everyone. You will need luck.");
    }
  }

  Phrase head_start_help() const override {
    return phrase("A younger player can start part of the way up every column.");
  }

  app::OptionText option(std::string_view key, std::string_view value) const override {
    if (key == "variant") return variant_text(value);
    return {phrase("Columns to win"), verbatim(value),
            phrase("3 is usual. For a short game, play to 1 or 2.")};
  }
};

}  // namespace

const app::Narrator& narrator() {
  static const CantStopNarrator instance;
  return instance;
}

}  // namespace slidestop::cantstop::ui
