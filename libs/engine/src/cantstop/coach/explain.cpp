#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "cantstop/coach/bust_risk.hpp"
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

/// The risks that a claim compares: the worse play's, and then the best's.
std::pair<Phrase, Phrase> risk_words(const Claim& claim) {
  if (!are_told_as_odds(claim.chance, claim.other_chance))
    return {percentage(claim.chance), percentage(claim.other_chance)};
  // Translators: a chance, as in "the risk is 1 in 9".
  const auto odds = [](double chance) {
    return phrase("1 in {number}", {{"number", std::lround(1 / chance)}});
  };
  return {odds(claim.chance), odds(claim.other_chance)};
}

Phrase explain_risks(const Claim& claim, const Placeholder& play) {
  const auto [risk, best] = risk_words(claim);
  if (claim.kind == Claim::Kind::busts_more) {
    // Translators: here and below, the figure after "against" is for the best choice.
    return phrase("After {play}, the risk of a bust is {risk}, against {best}.",
                  {play, {"risk", risk}, {"best", best}});
  }
  return phrase(
      "After {play}, the risk will be about {risk} once no tower is free, against {best}.",
      {play, {"risk", risk}, {"best", best}});
}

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
  const Phrase share_text = percentage(claim.share);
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
    case almost_as_good: return phrase("Taking {play} is almost as good.", {play});
    case play_on: return phrase("Play on: you can still win.");

    case stop_to_win: return phrase("Stop: you win the game!");
    case stop_bust_certain: return phrase("Stop: every roll would bust.");
    case stop_nothing_to_gain: return phrase("Stop: even a good roll would gain you nothing.");
    case stop_for_risk: return phrase("Stop: too many rolls would bust.");
    case stop_for_stake: return phrase("Stop: you have too much to lose.");
    case stop_for_tops:
      return plural("Stop: you win column {columns}.", "Stop: you win columns {columns}.",
                    std::ssize(claim.columns), {{"columns", columns_text}});
    case roll_low_risk: return phrase("Roll: few rolls would bust.");
    case roll_worth_risk: return phrase("Roll: it is worth the risk.");
    case roll_opponent_may_win:
      return phrase("Roll: {name} needs just one more column, so be brave.", {name});
    case roll_opponent_may_take:
      return phrase("Roll: if you stop, {name} may take column {column}.", {name, column});
    case roll_nothing_to_lose: return phrase("Roll: you have nothing to lose yet.");
    case roll_nothing_to_keep: return phrase("Roll: stopping here would hardly help you.");
    case roll_no_bust: return phrase("Roll: no roll can bust.");
    case roll_forced:
      return phrase("Roll: you can't stop while you stand on a marker in column {column}.",
                    {column});
    case risk_over_limit:
      return phrase("{chance} of rolls bust, and rolling is only worth a risk below {limit}.",
                    {chance, limit});
    case risk_under_limit:
      return phrase("{chance} of rolls bust, and rolling is worth a risk of up to {limit}.",
                    {chance, limit});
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
    case take_for_later_column:
      return phrase("Take {play}: it saves a tower for column {column}.", {play, column});
    case take_for_safety:
      return phrase("Take {play}: your towers will be in safer columns.", {play});
    case take_to_keep_moving: return phrase("Take {play}: a tower on a top can't move.", {play});
    case take_for_room: return phrase("Take {play}: it leaves more room to climb.", {play});
    case take_for_steps: return phrase("Take {play}: two steps are better than one.", {play});
    case take_for_short_column:
      return phrase("Take {play}: steps in short columns count for more.", {play});
    case take_for_jump: return phrase("Take {play}: it jumps further.", {play});
    case take_for_height:
      return phrase("Take {play}: you are further up column {column}.", {play, column});
    case take_near_top:
      return phrase("Take {play}: column {column} is nearly yours.", {play, column});
    case take_for_race:
      return phrase("Take {play}: try to win column {column} before {name}.", {play, name, column});
    case take_to_avoid_race:
      return phrase("Take {play}: {name} may win column {column} before you.",
                    {play, name, column});

    case misses_win: return phrase("Taking {play} misses a win.", {play});
    case misses_top: return phrase("Taking {play} misses the top of a column.", {play});
    case cannot_stop:
      return phrase("After {play} you stand on a marker in column {column}, and can't stop.",
                    {play, column});
    case spends_towers:
      return plural("Taking {play} uses up {count} tower.", "Taking {play} uses up {count} towers.",
                    claim.count, {play});
    case spends_last_tower:
      return phrase("After {play} no tower is free, and {chance} of rolls bust.", {play, chance});
    case shuts_out:
      return phrase(
          "After {play} no tower is left for column {column}, where you are on square {square} of "
          "{length}.",
          {play, column, square, length});
    case busts_more:
    case busts_more_later: return explain_risks(claim, play);
    case smaller_share:
      return phrase("Taking {play} climbs only {share} of a column, against {best}.",
                    {play, share, {"best", percentage(claim.other_share)}});
    case little_room:
      return phrase(
          "A tower on a top can't move, and {play} reaches square {square} of {length} in column "
          "{column}.",
          {play, square, length, column});
    case reaches_dead_end:
      return phrase("Taking {play} puts a tower on a top, where it can't move.", {play});
    case lower_height:
      return phrase(
          "Taking {play} only reaches square {square} of {length} in column {column}, against "
          "{best} of {all} in column {other}.",
          {play,
           column,
           square,
           length,
           {"other", claim.other_column},
           {"best", claim.other_count},
           {"all", column_length(claim.other_column)}});
    case ignores_race:
      return phrase(
          "In column {column} you are on square {square} of {length}, and {name} is on square "
          "{theirs}.",
          {column, square, length, name, {"theirs", claim.other_count}});
    case may_be_wasted:
      return phrase(
          "Steps in column {column} may be wasted: {name} is on square {square} of {length}.",
          {column, name, square, length});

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
  const bool advises = claim.kind >= stop_to_win && claim.kind <= risk_under_limit;
  const bool picks = claim.kind >= take && claim.kind <= take_to_avoid_race;
  // Shown alone, "no simple reason" would seem to refer to the player's own choice.
  return advises || picks || claim.kind == unexplained;
}

}  // namespace slidestop::cantstop
