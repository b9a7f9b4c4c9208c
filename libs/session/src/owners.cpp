#include "session/owners.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace slidestop::session {
namespace {

std::uint64_t seat_key(std::uint64_t game_id, const Seat& seat) {
  return name_hash(seat.name, game_id);
}

}  // namespace

Owners::Owners(const Household& household) : household_(household) {
  // Of several who have had a name, a later entry takes the place of an earlier one.
  by_folded_name_[case_folded(default_person_name)] = ProfileId::nameless;
  for (const Profile& profile : household.profiles) {
    by_id_[profile.id] = &profile;
    for (const ProfileId id : profile.merged_ids) by_id_[id] = &profile;
    for (const std::string& name : profile.former_names)
      by_folded_name_[case_folded(name)] = profile.id;
  }
  for (const bool removed : {true, false}) {
    for (const Profile& profile : household.profiles) {
      // A person who is really called Red does not own the games of the default red seat.
      if (profile.removed != removed || is_placeholder_name(profile.name)) continue;
      const auto entry = by_folded_name_.try_emplace(case_folded(profile.name), profile.id).first;
      if (!household.unsaved_ids.contains(profile.id)) entry->second = profile.id;
    }
  }
}

ProfileId Owners::of(const Owner& saved) const {
  if (const auto known = by_id_.find(saved.id); known != by_id_.end()) return known->second->id;
  if (saved.id == ProfileId::nobody || saved.id == ProfileId::nameless) return saved.id;
  const auto named = by_folded_name_.find(case_folded(saved.name));
  return named == by_folded_name_.end() ? ProfileId::nobody : of({.id = named->second});
}

ProfileId Owners::of(std::uint64_t game_id, const Seat& seat) const {
  const bool has_known_id = by_id_.contains(seat.profile()) ||
                            seat.profile() == ProfileId::nobody ||
                            seat.profile() == ProfileId::nameless;
  if (!has_known_id && !household_.pinned_seats.empty()) {
    const auto pinned = household_.pinned_seats.find(seat_key(game_id, seat));
    if (pinned != household_.pinned_seats.end()) return of({.id = pinned->second});
  }
  return of({seat.name, seat.profile()});
}

void Owners::identify(std::uint64_t game_id, std::vector<Seat>& seats) const {
  for (Seat& seat : seats) {
    if (seat.kind() == SeatKind::person) seat.occupant = LocalPerson{of(game_id, seat)};
  }
  // Of two seats with one owner, the one with the owner's current name is theirs, or else the
  // first.
  for (Seat& seat : seats) {
    const auto owner = by_id_.find(seat.profile());
    if (owner == by_id_.end()) continue;
    const Profile& profile = *owner->second;
    const bool has_other_seat = std::ranges::any_of(seats, [&](const Seat& other) {
      return &other != &seat && other.profile() == profile.id &&
             is_same_name(other.name, profile.name);
    });
    if (has_other_seat) {
      seat.occupant = LocalPerson{ProfileId::nobody};
    } else if (std::ranges::none_of(seats, [&](const Seat& other) {
                 return other.kind() == SeatKind::remote && is_same_name(other.name, profile.name);
               })) {
      seat.name = profile.name;
    }
  }
}

void Owners::identify(std::span<Summary> games) const {
  for (Summary& game : games) identify(game.id, game.seats);
}

bool moves_names(const Household& before, const Household& after) {
  const Owners owners(before);
  return std::ranges::any_of(after.profiles, [&](const Profile& profile) {
    const Profile* const old = before.find(profile.id);
    const ProfileId holder = owners.of({profile.name});
    if (old == nullptr) return holder != ProfileId::nobody;
    if (before.unsaved_ids.contains(profile.id) && holder != profile.id) return true;
    return old->name != profile.name || old->removed != profile.removed ||
           old->merged_ids != profile.merged_ids;
  });
}

void pin_seats(std::span<const Summary> games, const Household& before, Household& after) {
  const Owners old_owners(before);
  const Owners new_owners(after);
  for (const Summary& game : games) {
    std::vector<Seat> old_seats = game.seats;
    std::vector<Seat> new_seats = game.seats;
    old_owners.identify(game.id, old_seats);
    new_owners.identify(game.id, new_seats);
    for (std::size_t player = 0; player < game.seats.size(); ++player) {
      const ProfileId was = old_seats[player].profile();
      const ProfileId is = new_seats[player].profile();
      // Games under a name that had no profile are for the first profile of that name.
      const bool is_first_profile = was == ProfileId::nobody && before.find(is) == nullptr &&
                                    old_owners.of({game.seats[player].name}) == ProfileId::nobody;
      if (is == new_owners.of({.id = was}) || is_first_profile) continue;
      after.pinned_seats[seat_key(game.id, game.seats[player])] = was;
    }
  }
}

}  // namespace slidestop::session
