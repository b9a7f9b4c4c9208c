#include "differences.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::cantstop {
namespace {

/// Two percentages that are closer than this could be shown as the same.
constexpr double visible_margin = 0.011;

double part_of_track(std::size_t track, int squares) {
  return squares / static_cast<double>(track_length(track));
}

/// An experiment runs only if the difference that it would report really holds between the two
/// plays.
class Experiments {
 public:
  Experiments(const PlayResult& better, const PlayResult& worse, WhatIf& what_if)
      : better_(better),
        worse_(worse),
        what_if_(what_if),
        turn_(what_if.turn()),
        gap_(what_if.worth(better.climb) - what_if.worth(worse.climb)) {}

  std::optional<Difference> run() {
    if (gap_ <= 0) return std::nullopt;
    try_tops();
    // Reaching a top also counts as a race, a height and a share, but is the easiest reason to see.
    if (main_ && main_->explained_gap >= gap_ / 2) return main_;
    try_stopping();
    try_towers();
    try_share();
    try_height();
    try_races();
    return main_ && main_->explained_gap >= gap_ / 3 ? main_ : std::nullopt;
  }

 private:
  using enum Difference::Kind;

  void consider(const Difference& difference) {
    if (!main_ || difference.explained_gap > main_->explained_gap) main_ = difference;
  }

  double gap_explained_by(const Situation& changed) {
    return gap_ - what_if_.gap_in(changed, better_.towers, worse_.towers);
  }

  /// What if the tower had fallen one square short?
  void try_tops() {
    for (std::size_t tower = 0; tower < better_.climb.towers.size(); ++tower) {
      const auto [track, left] = better_.climb.towers[tower];
      if (left > 0 || worse_.towers[track] == better_.towers[track]) continue;
      if (turn_.paths.step_count(track) == 1) {
        consider({top, track, what_if_.worth(better_.climb) - what_if_.worth(turn_.climb)});
        continue;
      }
      Climb short_of_it = better_.climb;
      short_of_it.towers[tower].left = 1;
      consider({top, track, what_if_.worth(better_.climb) - what_if_.worth(short_of_it)});
    }
  }

  /// What if stopping were allowed anywhere?
  void try_stopping() {
    if (!turn_.paths.can_stop(better_.climb) || turn_.paths.can_stop(worse_.climb)) return;
    Situation lenient = turn_.situation;
    lenient.variant = Variant::standard;
    consider({may_stop, 0, gap_explained_by(lenient)});
  }

  /// What if both plays had made the steps of both, and differed only in where their towers are?
  void try_towers() {
    const TrackSet ours = better_.climb.tracks;
    const TrackSet theirs = worse_.climb.tracks;
    const bool keeps_a_tower = std::popcount(ours) < std::popcount(theirs);
    const bool hits_more = chance_to_hit(better_.climb.climbing()) >
                           chance_to_hit(worse_.climb.climbing()) + visible_margin;
    if (ours == theirs || (!keeps_a_tower && !hits_more)) return;

    Heights both{};
    for (std::size_t track = 0; track < track_count; ++track) {
      both[track] = std::max(better_.towers[track], worse_.towers[track]);
      const bool is_shared = (ours & theirs & track_bit(track)) != 0;
      if (!is_shared && both[track] == track_length(track)) --both[track];
      if (both[track] <= turn_.situation.markers[turn_.situation.mover][track]) both[track] = 0;
    }
    TrackSet as_many = ours;
    for (const auto [track, left] : worse_.climb.towers) {
      if (std::popcount(as_many) < std::popcount(theirs)) as_many |= track_bit(track);
    }
    const double with_as_many = what_if_.worth_with_towers(both, as_many);
    if (keeps_a_tower)
      consider({free_tower, 0, what_if_.worth_with_towers(both, ours) - with_as_many});
    if (hits_more) consider({odds, 0, with_as_many - what_if_.worth_with_towers(both, theirs)});
  }

  /// What if the worse play had climbed as much, in its own columns?
  void try_share() {
    const double missing = better_.share - worse_.share;
    if (missing < visible_margin) return;
    const SmallList<int, 2> columns = columns_of(worse_.play);
    Climb further = worse_.climb;
    double added = 0;
    for (std::size_t step = 0; step < longest_track && added < missing; ++step) {
      const std::size_t track = track_of(columns[step % columns.size()]);
      const auto next = turn_.paths.step(further, track);
      if (!next || next->tops() > further.tops()) continue;
      further = *next;
      added += part_of_track(track, 1);
    }
    if (added == 0) return;
    const double made_up = what_if_.worth(further) - what_if_.worth(worse_.climb);
    consider({share, 0, made_up * std::min(1.0, missing / added)});
  }

  /// What if the player were no higher in the better play's column than in the worse play's?
  void try_height() {
    const std::size_t track = better_.furthest;
    const double lead = better_.height(track) - worse_.height(worse_.furthest);
    if (lead < visible_margin || better_.towers[track] <= worse_.towers[track]) return;
    Situation lower = turn_.situation;
    std::uint8_t& marker = lower.markers[lower.mover][track];
    const int tower = turn_.paths.towers_at(turn_.climb)[track];
    const int room = tower > 0 ? tower - 1 : marker;
    const int drop = std::min(room, static_cast<int>(lead * column_length(column_of(track))) + 1);
    if (drop == 0) return;

    const auto lowered = [&](Heights towers) {
      if (towers[track] > 0) towers[track] = static_cast<std::uint8_t>(towers[track] - drop);
      return towers;
    };
    marker = static_cast<std::uint8_t>(std::max(marker - drop, 0));
    const double gap = what_if_.gap_in(lower, lowered(better_.towers), lowered(worse_.towers));
    consider({height, track, gap_ - gap});
  }

  /// What if no opponent were in a column that one play climbs more than the other?
  void try_races() {
    for (std::size_t track = 0; track < track_count; ++track) {
      const int lead = better_.towers[track] - worse_.towers[track];
      if (lead == 0 || !turn_.situation.top_opponent(track)) continue;
      consider(
          {lead > 0 ? race : wasted, track, gap_explained_by(uncontested(turn_.situation, track))});
    }
  }

  const PlayResult& better_;
  const PlayResult& worse_;
  WhatIf& what_if_;
  const Turn& turn_;
  double gap_;
  std::optional<Difference> main_;
};

}  // namespace

PlayResult::PlayResult(const Turn& turn, Play chosen)
    : play(chosen),
      climb(turn.after(chosen)),
      towers(turn.paths.towers_at(climb)),
      furthest(track_of(chosen.first)) {
  const Heights before = turn.paths.towers_at(turn.climb);
  const Heights& markers = turn.situation.markers[turn.situation.mover];
  for (const auto [track, left] : climb.towers) {
    const int squares = towers[track] - std::max(before[track], markers[track]);
    share += part_of_track(track, squares);
    if (squares > 0 && height(track) > height(furthest)) furthest = track;
  }
}

double PlayResult::height(std::size_t track) const { return part_of_track(track, towers[track]); }

std::optional<Difference> main_difference(const PlayResult& better, const PlayResult& worse,
                                          WhatIf& what_if) {
  const Turn& turn = what_if.turn();
  if (turn.wins(better.climb)) return Difference{Difference::Kind::win};
  return Experiments(better, worse, what_if).run();
}

}  // namespace slidestop::cantstop
