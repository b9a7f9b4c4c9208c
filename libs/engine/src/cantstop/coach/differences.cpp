#include "differences.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <optional>
#include <tuple>

#include "cantstop/coach/bust_risk.hpp"

namespace slidestop::cantstop {
namespace {

/// Parts of a column that are closer than this look alike to a player.
constexpr double visible_margin = 0.04;

double part_of_track(std::size_t track, int squares) {
  return squares / static_cast<double>(track_length(track));
}

/// Each experiment changes only what its claim's figures state, and runs only if those figures
/// really differ between the two plays.
class Experiments {
 public:
  Experiments(const PlayResult& better, const PlayResult& worse, WhatIf& what_if)
      : better_(better),
        worse_(worse),
        what_if_(what_if),
        turn_(what_if.turn()),
        gap_(what_if.worth(better.climb) - what_if.worth(worse.climb)) {}

  std::vector<Difference> run() {
    if (gap_ <= 0) return {};
    try_tops();
    try_stopping();
    try_free_tower();
    try_risk();
    try_share();
    try_heights();
    try_room();
    try_races();
    return largest();
  }

 private:
  using enum Difference::Kind;

  /// Keeps the largest of each kind in each column.
  void consider(const Difference& difference) {
    const auto known = std::ranges::find_if(found_, [&](const Difference& each) {
      return each.kind == difference.kind && each.track == difference.track;
    });
    if (known == found_.end()) return found_.push_back(difference);
    if (difference.explained_gap > known->explained_gap) *known = difference;
  }

  /// A top, and then a race, also show up as a height and a share. They are the plainest to see, so
  /// one that carries half of the gap comes first.
  std::vector<Difference> largest() {
    std::erase_if(found_, [&](const Difference& each) { return each.explained_gap < gap_ / 6; });
    std::ranges::stable_sort(found_, std::greater{}, [&](const Difference& each) {
      const bool carries_half = each.explained_gap >= gap_ / 2;
      return std::tuple(carries_half && each.kind == top, carries_half && each.kind == race,
                        each.explained_gap);
    });
    if (found_.empty()) return {};

    const Difference first = found_.front();
    const auto second = std::find_if(found_.begin() + 1, found_.end(),
                                     [&](const Difference& each) { return !repeats(first, each); });
    const bool adds_much = second != found_.end() && first.explained_gap < 0.75 * gap_;
    if (first.explained_gap + (adds_much ? second->explained_gap : 0) < gap_ / 2) return {};
    return adds_much ? std::vector{first, *second} : std::vector{first};
  }

  /// Whether the second would only say again what the first has said.
  bool repeats(const Difference& first, const Difference& second) const {
    const auto are = [&](Difference::Kind one, Difference::Kind other) {
      return (first.kind == one && second.kind == other) ||
             (first.kind == other && second.kind == one);
    };
    if (are(top, top)) return true;
    if (are(height, height)) return first.worse_track == second.worse_track;
    if (are(free_tower, risk)) return worse_.climb.towers.full();
    if (are(room, risk)) return worse_.climb.tops() > turn_.climb.tops();
    return (first.kind == top || first.kind == race) && second.kind == height &&
           first.track == second.track;
  }

  double gap_explained_by(const Situation& changed) {
    return gap_ - what_if_.gap_in(changed, better_.towers, worse_.towers);
  }

  /// What if the play had not climbed the column that it tops?
  void try_tops() {
    for (const std::size_t track : better_.tracks) {
      if (better_.towers[track] < track_length(track)) continue;
      Climb without = turn_.climb;
      for (const std::size_t other : better_.tracks) {
        if (other != track) without = turn_.paths.step(without, other).value_or(without);
      }
      // Without the step a tower may stay free, which is no fair comparison.
      if (without.tracks != better_.climb.tracks && turn_.paths.step_count(track) > 1) {
        without.place(track, turn_.paths.step_count(track) - 1);
      }
      consider({top, what_if_.worth(better_.climb) - what_if_.worth(without), track});
    }
  }

  /// What if stopping were allowed anywhere?
  void try_stopping() {
    if (!turn_.paths.can_stop(better_.climb) || turn_.paths.can_stop(worse_.climb)) return;
    Situation lenient = turn_.situation;
    lenient.variant = Variant::standard;
    consider({may_stop, gap_explained_by(lenient)});
  }

  /// What if both plays had made the steps of both, and the better had used as many towers?
  void try_free_tower() {
    const TrackSet ours = better_.climb.tracks;
    const TrackSet theirs = worse_.climb.tracks;
    if (std::popcount(ours) >= std::popcount(theirs)) return;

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
    const double worth =
        what_if_.worth_with_towers(both, ours) - what_if_.worth_with_towers(both, as_many);
    const std::optional<std::size_t> track = worth > 0 ? highest_track_shut_out() : std::nullopt;
    if (track &&
        gap_explained_by_lowering(*track, turn_.square(*track)) >= std::min(worth, gap_) / 3) {
      return consider({tower_for_column, worth, *track});
    }
    consider({free_tower, worth});
  }

  /// Of the tracks that only the better play leaves a tower for, the one that the player has
  /// climbed furthest, if that is at least half way.
  std::optional<std::size_t> highest_track_shut_out() const {
    if (!worse_.climb.towers.full()) return std::nullopt;
    std::optional<std::size_t> highest;
    double most = 0.5;
    for (std::size_t track = 0; track < track_count; ++track) {
      const double climbed = part_of_track(track, turn_.square(track));
      if (((better_.climb.tracks | worse_.climb.tracks) & track_bit(track)) != 0 || climbed < most)
        continue;
      highest = track;
      most = climbed;
    }
    return highest;
  }

  /// What if the better play's rolls bust as often as the worse play's, and were otherwise the
  /// same?
  void try_risk() {
    const auto next_risk = [&](const PlayResult& result) {
      return next_roll_risk(turn_.paths, result.climb);
    };
    const bool are_full = better_.climb.towers.full() && worse_.climb.towers.full();
    if (are_full && !is_visibly_riskier(next_risk(worse_), next_risk(better_))) return;

    const BustRisk ours(what_if_.real(), better_.climb);
    const std::optional<double> our_chance = ours.chance();
    const std::optional<double> their_chance =
        worse_.climb.towers.full() ? next_risk(worse_)
                                   : BustRisk(what_if_.real(), worse_.climb).chance();
    if (!our_chance || !their_chance || !is_visibly_riskier(*their_chance, *our_chance)) return;
    consider({.kind = risk,
              .explained_gap =
                  what_if_.worth(better_.climb) - what_if_.worth(ours.gain_at(*their_chance)),
              .risk = *our_chance,
              .worse_risk = *their_chance});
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
    consider({share, made_up * std::min(1.0, missing / added)});
  }

  /// Compares the plays' higher columns with each other, and their lower ones.
  void try_heights() {
    try_height(better_.tracks[0], worse_.tracks[0]);
    if (better_.tracks.size() + worse_.tracks.size() > 2) {
      try_height(better_.tracks[better_.tracks.size() - 1],
                 worse_.tracks[worse_.tracks.size() - 1]);
    }
  }

  /// What if the player were no higher in the better play's column than in the worse play's?
  void try_height(std::size_t track, std::size_t worse_track) {
    const double lead = part_of_track(track, better_.towers[track]) -
                        part_of_track(worse_track, worse_.towers[worse_track]);
    const double head_start = part_of_track(track, turn_.square(track)) -
                              part_of_track(worse_track, turn_.square(worse_track));
    if (lead < visible_margin || head_start < visible_margin) return;
    const auto squares =
        static_cast<int>(std::ceil(std::max(lead, head_start) * column_length(column_of(track))));
    consider({better_.towers[track] == track_length(track) ? top : height,
              gap_explained_by_lowering(track, squares), track, worse_track});
  }

  /// What if the worse play's tower were further from its top?
  void try_room() {
    constexpr int little_room = 3;
    const std::size_t track = worse_.tracks[0];
    const auto room_of = [](const PlayResult& result) {
      return column_length(column_of(result.tracks[0])) - result.towers[result.tracks[0]];
    };
    if (room_of(worse_) > little_room || room_of(better_) <= room_of(worse_)) return;
    consider({room,
              gap_explained_by_lowering(track,
                                        std::min(room_of(better_) - room_of(worse_), little_room)),
              track});
  }

  /// Moves the player down a track, as far as there is room.
  double gap_explained_by_lowering(std::size_t track, int squares) {
    Situation lower = turn_.situation;
    std::uint8_t& marker = lower.markers[lower.mover][track];
    const int tower = turn_.paths.towers_at(turn_.climb)[track];
    const int drop = std::min(squares, tower > 0 ? tower - 1 : marker);
    if (drop == 0) return 0;

    const auto lowered = [&](Heights towers) {
      if (towers[track] > 0) towers[track] = static_cast<std::uint8_t>(towers[track] - drop);
      return towers;
    };
    marker = static_cast<std::uint8_t>(std::max(marker - drop, 0));
    return gap_ - what_if_.gap_in(lower, lowered(better_.towers), lowered(worse_.towers));
  }

  /// What if no opponent were in a column that one of the plays climbs? An opponent's marker counts
  /// only from a third of the way up, and a race needs the player to be under way too.
  void try_races() {
    const auto opponent_square = [&](std::size_t track) {
      const auto seat = turn_.situation.top_opponent(track);
      const int square = seat ? turn_.situation.markers[*seat][track] : 0;
      return part_of_track(track, 3 * square) >= 1 ? square : 0;
    };
    for (const std::size_t track : better_.tracks) {
      if (opponent_square(track) == 0 || turn_.square(track) == 0 ||
          part_of_track(track, 3 * better_.towers[track]) < 1)
        continue;
      consider({race, gap_explained_by(uncontested(turn_.situation, track)), track});
    }
    for (const std::size_t track : worse_.tracks) {
      if (opponent_square(track) < worse_.towers[track]) continue;
      consider({wasted, gap_explained_by(uncontested(turn_.situation, track)), track});
    }
  }

  const PlayResult& better_;
  const PlayResult& worse_;
  WhatIf& what_if_;
  const Turn& turn_;
  double gap_;
  std::vector<Difference> found_;
};

}  // namespace

PlayResult::PlayResult(const Turn& turn, Play chosen)
    : play(chosen), climb(turn.after(chosen)), towers(turn.paths.towers_at(climb)) {
  for (const auto [track, left] : climb.towers) {
    const int squares = towers[track] - turn.square(track);
    share += part_of_track(track, squares);
    if (squares > 0) tracks.push_back(track);
  }
  const auto height = [&](std::size_t track) { return part_of_track(track, towers[track]); };
  if (tracks.full() && height(tracks[1]) > height(tracks[0])) std::swap(tracks[0], tracks[1]);
}

std::vector<Difference> main_differences(const PlayResult& better, const PlayResult& worse,
                                         WhatIf& what_if) {
  if (what_if.turn().wins(better.climb)) return {{Difference::Kind::win}};
  return Experiments(better, worse, what_if).run();
}

}  // namespace slidestop::cantstop
