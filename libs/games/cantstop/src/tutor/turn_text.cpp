#include "tutor/turn_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>

#include "engine/cantstop/claim.hpp"

namespace slidestop::cantstop::ui {
namespace {

Phrase step_label(int sum, Step step) {
  switch (step) {
    case Step::column_captured: return phrase("{column} is closed", {{"column", sum}});
    case Step::tower_on_top: return phrase("{column} is at the top", {{"column", sum}});
    case Step::no_tower_free: return phrase("no tower for {column}", {{"column", sum}});
    case Step::played: break;
  }
  return {};
}

/// The distinct sums that fail for the reason `step`, lowest first.
std::vector<int> sums_that(std::span<const Pairing> all, Step step) {
  std::vector<int> sums;
  for (int sum = first_column; sum <= last_column; ++sum) {
    const auto fails = [&](const Pairing& pairing) {
      return (pairing.sums[0] == sum && pairing.steps[0] == step) ||
             (pairing.sums[1] == sum && pairing.steps[1] == step);
    };
    if (std::ranges::any_of(all, fails)) sums.push_back(sum);
  }
  return sums;
}

Phrase explain_full_columns(std::span<const Pairing> all) {
  Phrase text;
  if (const auto sums = sums_that(all, Step::column_captured); !sums.empty()) {
    text += plural("Column {columns} is closed.", "Columns {columns} are closed.", std::ssize(sums),
                   {{"columns", all_of(sums)}});
  }
  if (const auto sums = sums_that(all, Step::tower_on_top); !sums.empty()) {
    text += plural("Column {columns} goes no higher.", "Columns {columns} go no higher.",
                   std::ssize(sums), {{"columns", all_of(sums)}});
  }
  return text;
}

Phrase explain_obstacles(std::span<const Pairing> all) {
  const auto sums = sums_that(all, Step::no_tower_free);
  if (sums.empty()) return explain_full_columns(all);
  return plural("No tower is free for column {columns}.", "No tower is free for columns {columns}.",
                std::ssize(sums), {{"columns", all_of(sums)}}) +
         explain_full_columns(all);
}

std::vector<int> newly_topped(const State& before, const State& after) {
  std::vector<int> columns = after.board().topped_columns();
  for (const int old : before.board().topped_columns()) std::erase(columns, old);
  return columns;
}

}  // namespace

PlayResult result_of(const State& state, Play play) {
  const State after = *cantstop::apply(state, play);
  if (newly_topped(state, after).empty()) return PlayResult::step;
  return stopping_wins(after) ? PlayResult::game : PlayResult::top;
}

Phrase pairing_label(const Pairing& pairing) {
  const auto [low, high] = pairing.sums;
  const auto play = pairing.play();
  if (play && play->second == 0) return phrase("only {column}", {{"column", play->first}});
  if (play) return play_label(*play);
  if (low == high) return phrase("not {column}", {{"column", low}});
  return phrase("not {low} or {high}", {{"low", low}, {"high", high}});
}

Phrase result_label(PlayResult result) {
  if (result == PlayResult::step) return {};
  return result == PlayResult::game ? phrase("wins the game") : phrase("reaches the top");
}

Phrase obstacle_label(const Pairing& pairing) {
  Phrase low = step_label(pairing.sums[0], pairing.steps[0]);
  Phrase high = step_label(pairing.sums[1], pairing.steps[1]);
  if (low.empty() || low == high) return high;
  if (high.empty()) return low;
  if (pairing.steps[0] != pairing.steps[1]) return comma_list(std::array{low, high});
  if (pairing.steps[0] == Step::no_tower_free) return phrase("no tower is free");
  return pairing.steps[0] == Step::column_captured ? phrase("both are closed")
                                                   : phrase("both are at the top");
}

Phrase pairing_remark(const State& state, const Pairing& pairing) {
  const auto play = pairing.play();
  const PlayResult result = play ? result_of(state, *play) : PlayResult::step;
  return result == PlayResult::step ? obstacle_label(pairing) : result_label(result);
}

Phrase sum_label(const Pairing& pairing, int pair) {
  return verbatim(fmt::format("{} + {} = {}", pairing.dice.at(2 * pair),
                              pairing.dice.at(2 * pair + 1), pairing.sums.at(pair)));
}

Phrase describe_bust(const Board& before, const Dice& dice) {
  const std::vector<Pairing> all = pairings(before, dice);
  std::set<int> sums;
  for (const Pairing& pairing : all) sums.insert(pairing.sums.begin(), pairing.sums.end());
  Phrase text = phrase("The dice make only {sums}.",
                       {{"sums", all_of(std::vector(sums.begin(), sums.end()))}});
  if (!sums_that(all, Step::no_tower_free).empty()) {
    text += phrase("The towers were on {columns}.", {{"columns", all_of(towered_columns(before))}});
  }
  return text + explain_full_columns(all);
}

Phrase explain_bust(const Board& before, const Dice& dice) {
  return explain_obstacles(pairings(before, dice));
}

Phrase stop_label(const State& state) {
  if (state.forced_column()) return phrase("You cannot stop yet");
  if (stopping_wins(state)) return phrase("Stop and win the game!");
  if (const auto topped = state.board().topped_columns(); !topped.empty()) {
    return plural("Stop and win column {columns}", "Stop and win columns {columns}",
                  std::ssize(topped), {{"columns", all_of(topped)}});
  }
  const int steps = state.board().steps_at_stake();
  if (steps == 0) return phrase("Skip this turn");
  return plural("Stop and keep {count} step", "Stop and keep {count} steps", steps);
}

Phrase why_not_stop(const State& state) {
  const auto column = state.forced_column();
  if (!column) return {};
  return phrase("You cannot stop: your tower in column {column} is on someone's marker.",
                {{"column", *column}});
}

Phrase describe_risk(const Board& board) {
  const int busts = busting_rolls(board);
  if (busts == 0) return phrase("You cannot bust.");
  return plural("The risk of a bust is {risk}: {count} roll in {all}.",
                "The risk of a bust is {risk}: {count} rolls in {all}.", busts,
                {{"risk", percentage(bust_chance(board))}, {"all", possible_rolls}});
}

Phrase stake_label(const Board& board) {
  return plural("{count} step at stake", "{count} steps at stake", board.steps_at_stake());
}

}  // namespace slidestop::cantstop::ui
