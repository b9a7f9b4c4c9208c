#include "pairings.hpp"

#include <algorithm>

#include "cantstop/coach/bust_risk.hpp"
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

/// Puts the differences between two plays into claims.
class Comparison {
 public:
  Comparison(const Turn& turn, Play better, Play worse)
      : turn_(turn), better_(turn, better), worse_(turn, worse) {}

  std::vector<Difference> differences(WhatIf& what_if) const {
    return main_differences(better_, worse_, what_if);
  }

  Claim advice(const Difference& difference) const {
    const std::size_t track = difference.track;
    switch (difference.kind) {
      case Cause::win: return for_better(take_to_win);
      case Cause::top: return in_column(for_better(take_for_top), track);
      case Cause::may_stop: return for_better(take_to_stop);
      case Cause::free_tower:
        return with_count(for_better(take_for_tower), most_towers - better_.climb.towers.size());
      case Cause::tower_for_column: return in_column(for_better(take_for_later_column), track);
      case Cause::risk:
        return for_better(worse_.climb.tops() > better_.climb.tops() ? take_to_keep_moving
                                                                     : take_for_safety);
      case Cause::room: return for_better(worse_tops(track) ? take_to_keep_moving : take_for_room);
      case Cause::share: return for_better(source_of_share());
      case Cause::height:
        return in_column(
            for_better(4U * better_.towers[track] >= 3 * track_length(track) ? take_near_top
                                                                             : take_for_height),
            track);
      case Cause::race:
        return with_opponent(in_column(for_better(take_for_race), track), turn_, track);
      case Cause::wasted: break;
    }
    return with_opponent(in_column(for_better(take_to_avoid_race), track), turn_, track);
  }

  Claim figures(const Difference& difference) const {
    switch (difference.kind) {
      case Cause::win: return for_worse(misses_win);
      case Cause::top: return for_worse(misses_top);
      case Cause::may_stop: return blocked_figures();
      case Cause::free_tower: return tower_figures();
      case Cause::tower_for_column:
        return with_count(in_column(for_worse(shuts_out), difference.track),
                          turn_.square(difference.track));
      case Cause::risk: return risk_figures(difference);
      case Cause::room: return room_figures(difference.track);
      case Cause::share: return share_figures();
      case Cause::height: return height_figures(difference);
      case Cause::race: return race_figures(difference.track);
      case Cause::wasted: break;
    }
    const Claim claim = with_opponent(in_column(for_worse(may_be_wasted), difference.track), turn_,
                                      difference.track);
    return with_count(claim, opponent_square(difference.track));
  }

 private:
  using Cause = Difference::Kind;
  using enum Claim::Kind;

  static Claim with_count(Claim claim, std::size_t count) {
    claim.count = static_cast<int>(count);
    return claim;
  }

  Claim for_better(Claim::Kind kind) const { return claim_about(kind, better_.play); }
  Claim for_worse(Claim::Kind kind) const { return claim_about(kind, worse_.play); }

  std::uint8_t opponent_square(std::size_t track) const {
    return turn_.situation.markers[turn_.situation.top_opponent(track).value_or(0)][track];
  }

  Claim::Kind source_of_share() const {
    const std::size_t steps = columns_of(better_.play).size();
    if (steps > columns_of(worse_.play).size()) return take_for_steps;
    std::size_t squares = 0;
    for (const std::size_t track : better_.tracks)
      squares += better_.towers[track] - turn_.square(track);
    return squares > steps ? take_for_jump : take_for_short_column;
  }

  Claim blocked_figures() const {
    for (const auto [track, left] : worse_.climb.towers) {
      if (turn_.paths.blocked(track, left)) return in_column(for_worse(cannot_stop), track);
    }
    return for_worse(cannot_stop);
  }

  Claim tower_figures() const {
    if (!worse_.climb.towers.full()) {
      return with_count(for_worse(spends_towers),
                        worse_.climb.towers.size() - turn_.climb.towers.size());
    }
    Claim claim = for_worse(spends_last_tower);
    claim.chance = next_roll_risk(turn_.paths, worse_.climb);
    return claim;
  }

  Claim risk_figures(const Difference& difference) const {
    const bool are_full = better_.climb.towers.full() && worse_.climb.towers.full();
    Claim claim = for_worse(are_full ? busts_more : busts_more_later);
    claim.chance = difference.worse_risk;
    claim.other_chance = difference.risk;
    return claim;
  }

  bool worse_tops(std::size_t track) const { return worse_.towers[track] == track_length(track); }

  Claim room_figures(std::size_t track) const {
    const Claim claim = for_worse(worse_tops(track) ? reaches_dead_end : little_room);
    return with_count(in_column(claim, track), worse_.towers[track]);
  }

  Claim share_figures() const {
    Claim claim = for_worse(smaller_share);
    claim.share = worse_.share;
    claim.other_share = better_.share;
    return claim;
  }

  Claim height_figures(const Difference& difference) const {
    Claim claim = in_column(for_worse(lower_height), difference.worse_track);
    claim.count = worse_.towers[difference.worse_track];
    claim.other_column = column_of(difference.track);
    claim.other_count = better_.towers[difference.track];
    return claim;
  }

  Claim race_figures(std::size_t track) const {
    Claim claim = with_opponent(in_column(for_worse(ignores_race), track), turn_, track);
    claim.count = turn_.square(track);
    claim.other_count = opponent_square(track);
    return claim;
  }

  const Turn& turn_;
  PlayResult better_;
  PlayResult worse_;
};

Claim::Kind hint_at(Difference::Kind kind) {
  using enum Difference::Kind;
  switch (kind) {
    case win:
    case top:
    case room: return Claim::Kind::hint_tops;
    case free_tower:
    case tower_for_column: return Claim::Kind::hint_towers;
    case risk: return Claim::Kind::hint_odds;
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
  const Comparison comparison(what_if.turn(), better, worse);
  const std::vector<Difference> differences = comparison.differences(what_if);
  if (differences.empty()) {
    const Turn& turn = what_if.turn();
    const double gap =
        what_if.real().gain(turn.after(better)) - what_if.real().gain(turn.after(worse));
    const bool is_close = gap < (turn.situation.solo() ? 0.04 : 0.01);
    return {claim_about(Claim::Kind::take, better),
            is_close ? claim_about(Claim::Kind::almost_as_good, worse) : Claim{}};
  }
  std::vector<Claim> claims{comparison.advice(differences.front())};
  for (const Difference& difference : differences) claims.push_back(comparison.figures(difference));
  return claims;
}

Claim pairing_hint(Play better, Play worse, WhatIf& what_if) {
  const std::vector<Difference> differences =
      Comparison(what_if.turn(), better, worse).differences(what_if);
  return {differences.empty() ? Claim::Kind::hint_compare : hint_at(differences.front().kind)};
}

Claim claim_about(Claim::Kind kind, Play play) {
  Claim claim{.kind = kind, .columns = {play.first}, .play = play};
  if (play.second > play.first) claim.columns.push_back(play.second);
  return claim;
}

}  // namespace slidestop::cantstop
