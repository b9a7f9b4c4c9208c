#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "session/household.hpp"
#include "session/summary.hpp"

namespace slidestop::session {

/// Decides whose a saved seat or saved progress is. Its id decides, if the household knows it. But
/// a record may be from an earlier release, from another machine or written by hand. Then the seat
/// belongs to whoever it is pinned to, or else to whoever has its name or had it.
class Owners {
 public:
  /// The household must outlive this, and not change.
  explicit Owners(const Household& household);

  /// `nobody` if there is no such person.
  ProfileId of(const Owner& saved) const;

  /// Gives each local seat its owner's id and current name. No two seats get the same owner.
  void identify(std::uint64_t game_id, std::vector<Seat>& seats) const;
  void identify(std::span<Summary> games) const;

 private:
  ProfileId of(std::uint64_t game_id, const Seat& seat) const;

  const Household& household_;
  std::unordered_map<ProfileId, const Profile*> by_id_;
  std::unordered_map<std::string, ProfileId> by_folded_name_;
};

/// Whether the change could give a seat that has no id to someone else.
bool moves_names(const Household& before, const Household& after);

/// Pins every seat that the change would take from its owner, or give to a renamed person.
void pin_seats(std::span<const Summary> games, const Household& before, Household& after);

}  // namespace slidestop::session
