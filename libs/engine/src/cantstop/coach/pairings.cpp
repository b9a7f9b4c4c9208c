#include "pairings.hpp"

#include "differences.hpp"

namespace slidestop::cantstop {
namespace {

Claim in_column(Claim claim, std::size_t track) {
  claim.column = column_of(track);
  claim.columns = {claim.column};
  return claim;
}

Claim with_opponent(Claim claim, const Turn& turn, std::size_t track) {
  claim.player = turn.player_in_seat[turn.situation.top_opponent(track).value_or(0)];
  return claim;
}

Claim tower_claim(Claim::Kind kind, const PlayResult& result, std::size_t towers) {
  Claim claim = claim_about(kind, result.play);
  claim.count = static_cast<int>(towers);
  return claim;
}

Claim odds_claim(Claim::Kind kind, const PlayResult& result) {
  const TrackSet climbing = result.climb.climbing();
  Claim claim{.kind = kind, .play = result.play, .chance = chance_to_hit(climbing)};
  for (std::size_t track = 0; track < track_count; ++track) {
    if ((climbing & track_bit(track)) != 0) claim.columns.push_back(column_of(track));
  }
  return claim;
}

Claim share_claim(Claim::Kind kind, const PlayResult& result) {
  Claim claim = claim_about(kind, result.play);
  claim.share = result.share;
  return claim;
}

Claim height_claim(Claim::Kind kind, const PlayResult& result) {
  return in_column({.kind = kind, .play = result.play, .count = result.towers[result.furthest]},
                   result.furthest);
}

Claim blocked_claim(const PlayResult& result, const Turn& turn) {
  Claim claim = claim_about(Claim::Kind::cannot_stop, result.play);
  for (const auto [track, left] : result.climb.towers) {
    if (turn.paths.blocked(track, left)) return in_column(claim, track);
  }
  return claim;
}

std::vector<Claim> claims_of(const Difference& difference, const PlayResult& better,
                             const PlayResult& worse, const Turn& turn) {
  using enum Claim::Kind;
  const std::size_t track = difference.track;
  switch (difference.kind) {
    case Difference::Kind::win:
      return {claim_about(take_to_win, better.play), claim_about(misses_win, worse.play)};
    case Difference::Kind::top:
      return {in_column(claim_about(take_for_top, better.play), track),
              claim_about(misses_top, worse.play)};
    case Difference::Kind::may_stop:
      return {claim_about(take_to_stop, better.play), blocked_claim(worse, turn)};
    case Difference::Kind::free_tower:
      return {
          tower_claim(take_for_tower, better, most_towers - better.climb.towers.size()),
          tower_claim(spends_towers, worse, worse.climb.towers.size() - turn.climb.towers.size())};
    case Difference::Kind::odds:
      return {odds_claim(take_for_odds, better), odds_claim(worse_odds, worse)};
    case Difference::Kind::share:
      return {share_claim(take_for_share, better), share_claim(smaller_share, worse)};
    case Difference::Kind::height:
      return {height_claim(take_for_height, better), height_claim(lower_height, worse)};
    case Difference::Kind::race:
      return {with_opponent(in_column(claim_about(take_for_race, better.play), track), turn, track),
              with_opponent(claim_about(ignores_race, worse.play), turn, track)};
    case Difference::Kind::wasted: break;
  }
  return {claim_about(take, better.play),
          with_opponent(in_column(claim_about(may_be_wasted, worse.play), track), turn, track)};
}

Claim::Kind hint_at(Difference::Kind kind) {
  using enum Difference::Kind;
  switch (kind) {
    case win:
    case top: return Claim::Kind::hint_tops;
    case free_tower: return Claim::Kind::hint_towers;
    case odds: return Claim::Kind::hint_odds;
    case share: return Claim::Kind::hint_share;
    case height: return Claim::Kind::hint_height;
    case may_stop:
    case race:
    case wasted: break;
  }
  return Claim::Kind::hint_markers;
}

}  // namespace

std::vector<Claim> reasons_to_take(Play better, Play worse, WhatIf& what_if) {
  const Turn& turn = what_if.turn();
  const PlayResult first(turn, better);
  const PlayResult second(turn, worse);
  const auto difference = main_difference(first, second, what_if);
  if (!difference) return {claim_about(Claim::Kind::take, better), {Claim::Kind::unexplained}};
  return claims_of(*difference, first, second, turn);
}

Claim pairing_hint(Play better, Play worse, WhatIf& what_if) {
  const Turn& turn = what_if.turn();
  const auto difference = main_difference({turn, better}, {turn, worse}, what_if);
  return {difference ? hint_at(difference->kind) : Claim::Kind::hint_compare};
}

Claim claim_about(Claim::Kind kind, Play play) {
  Claim claim{.kind = kind, .columns = {play.first}, .play = play};
  if (play.second > play.first) claim.columns.push_back(play.second);
  return claim;
}

}  // namespace slidestop::cantstop
