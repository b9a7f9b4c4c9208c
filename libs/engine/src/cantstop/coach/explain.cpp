#include <fmt/format.h>

#include <cmath>

#include "engine/cantstop/claim.hpp"
#include "rules/seat.hpp"

namespace slidestop::cantstop {
namespace {

Phrase player_words(int player, const PlayerNames& names) {
  return player < std::ssize(names) ? names[player]
                                    : shown_name(default_color(Game::cantstop, player));
}

/// Small amounts get a decimal place, so that they do not read as nothing.
Phrase points_words(double chance) { return decimal(100 * chance, chance < 0.0995 ? 1 : 0); }

}  // namespace

Phrase play_label(Play play) {
  if (play.second == 0) return verbatim(fmt::to_string(play.first));
  if (play.first == play.second) return phrase("{column} twice", {{"column", play.first}});
  return all_of(std::array{play.first, play.second});
}

Phrase explain(const Claim& claim, const PlayerNames& names) {
  using enum Claim::Kind;
  const bool in_turns = claim.kind == stake_in_turns;
  const Phrase play_text = play_label(claim.play);
  const Phrase other_text = play_label(claim.other);
  const Phrase name_text = player_words(claim.player, names);
  const Phrase columns_text = all_of(claim.columns);
  const Phrase chance_text = percentage(claim.chance);
  const Phrase limit_text = percentage(claim.limit);
  const Phrase share_text = verbatim(fmt::to_string(std::lround(100 * claim.share)));
  const Phrase loss_text = in_turns ? decimal(claim.loss, 2) : points_words(claim.loss);
  const Phrase gain_text = in_turns ? decimal(claim.gain, 2) : points_words(claim.gain);
  const Placeholder play{"play", play_text};
  const Placeholder name{"name", name_text};
  const Placeholder column{"column", claim.column};
  const Placeholder chance{"chance", chance_text};
  const Placeholder limit{"limit", limit_text};
  const Placeholder share{"share", share_text};
  const Placeholder loss{"loss", loss_text};
  const Placeholder gain{"gain", gain_text};
  const Placeholder square{"square", claim.count};
  const Placeholder length{"length", column_length(claim.column)};

  switch (claim.kind) {
    case unexplained: break;
    case close_call: return phrase("It is a close call.");
    case play_on: return phrase("Play on: you can still win.");

    case stop_to_win: return phrase("Stop: you win the game!");
    case stop_bust_certain: return phrase("Stop: every roll would bust.");
    case stop_nothing_to_gain: return phrase("Stop: even a good roll would gain you nothing.");
    case stop_for_odds:
      return phrase("Stop: {chance} of rolls bust, and rolling is only worth a risk below {limit}.",
                    {chance, limit});
    case roll_for_odds:
      return phrase("Roll: {chance} of rolls bust, and rolling is worth a risk of up to {limit}.",
                    {chance, limit});
    case roll_nothing_to_lose: return phrase("Roll: you have nothing to lose yet.");
    case roll_nothing_to_keep: return phrase("Roll: stopping here would hardly help you.");
    case roll_no_bust: return phrase("Roll: no roll can bust.");
    case roll_forced:
      return phrase("Roll: you can't stop while you stand on a marker in column {column}.",
                    {column});
    case stake_in_points:
      // Translators: points of winning chance, which may have decimals.
      return plural(
          "A bust costs {count} step, worth {loss} points; a good roll gains {gain} points.",
          "A bust costs {count} steps, worth {loss} points; a good roll gains {gain} points.",
          claim.count, {loss, gain});
    case stake_in_turns:
      return plural(
          "A bust costs {count} step, worth {loss} turns; a good roll saves {gain} turns.",
          "A bust costs {count} steps, worth {loss} turns; a good roll saves {gain} turns.",
          claim.count, {loss, gain});
    case wins_columns:
      return plural("Stopping wins column {columns}.", "Stopping wins columns {columns}.",
                    std::ssize(claim.columns), {{"columns", columns_text}});
    case opponent_may_win: return phrase("{name} needs just one more column, so be brave.", {name});
    case opponent_may_take:
      return phrase("If you stop, the danger is that {name} takes column {column}.",
                    {name, column});

    // Translators: here and below, {play} is "6", "6 and 8" or "7 twice".
    case take: return phrase("Take {play}.", {play});
    case take_only_play: return phrase("Take {play}: it is your only choice.", {play});
    case take_either:
      return phrase("Take {play}, or {other}: they are equally good.",
                    {play, {"other", other_text}});
    case take_to_win: return phrase("Take {play}: then you can stop and win the game.", {play});
    case take_for_top:
      return phrase("Take {play}: it reaches the top of column {column}.", {play, column});
    case take_to_stop: return phrase("Take {play}: it lets you stop.", {play});
    case take_for_tower:
      return plural("Take {play}: it keeps {count} tower free.",
                    "Take {play}: it keeps {count} towers free.", claim.count, {play});
    case take_for_odds:
      return phrase("Take {play}: then {chance} of rolls hit your columns.", {play, chance});
    case take_for_share:
      return phrase("Take {play}: it climbs {share}% of a column.", {play, share});
    case take_for_height:
      return phrase("Take {play}: it builds on column {column}, up to square {square} of {length}.",
                    {play, column, square, length});
    case take_for_race:
      return phrase("Take {play}: you are racing {name} for column {column}.",
                    {play, name, column});

    case misses_win: return phrase("Taking {play} misses a win.", {play});
    case misses_top: return phrase("Taking {play} misses the top of a column.", {play});
    case cannot_stop:
      return phrase("After {play} you stand on a marker in column {column}, and can't stop.",
                    {play, column});
    case spends_towers:
      return plural("Taking {play} uses up {count} tower.", "Taking {play} uses up {count} towers.",
                    claim.count, {play});
    case worse_odds:
      return phrase("After {play}, only {chance} of rolls hit your columns.", {play, chance});
    case smaller_share:
      return phrase("Taking {play} climbs only {share}% of a column.", {play, share});
    case lower_height:
      return phrase("Taking {play} only reaches square {square} of {length} in column {column}.",
                    {play, column, square, length});
    case ignores_race:
      return phrase("Taking {play} does less in your race with {name}.", {play, name});
    case may_be_wasted:
      return phrase("Steps in column {column} are worth less, as {name} may win it first.",
                    {column, name});

    case hint_risk:
      return plural("You have {count} step to lose, and {chance} of rolls bust.",
                    "You have {count} steps to lose, and {chance} of rolls bust.", claim.count,
                    {chance});
    case hint_tops: return phrase("Look at how near the top your towers can get.");
    case hint_markers: return phrase("Look at where the other markers are.");
    case hint_towers: return phrase("Count the towers that each choice uses.");
    case hint_odds: return phrase("Think about which columns the dice hit most often.");
    case hint_share: return phrase("Work out how much of a column each choice climbs.");
    case hint_height: return phrase("Look for the column that you have climbed furthest.");
    case hint_compare: return phrase("Picture where each choice leaves your towers.");
  }
  return phrase("The coach has no simple reason for it.");
}

bool reveals_best(const Claim& claim) {
  using enum Claim::Kind;
  const bool advises = claim.kind >= stop_to_win && claim.kind <= roll_forced;
  const bool urges = claim.kind == opponent_may_win || claim.kind == opponent_may_take;
  const bool picks = claim.kind >= take && claim.kind <= take_for_race;
  // Shown alone, "no simple reason" would seem to refer to the player's own choice.
  return advises || urges || picks || claim.kind == unexplained;
}

}  // namespace slidestop::cantstop
