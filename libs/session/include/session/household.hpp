#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"
#include "rules/seat.hpp"
#include "session/achievements.hpp"

// The people who play on this machine, and the progress that game records do not show.
// owners.hpp decides which of them a saved game belongs to.

namespace slidestop::session {

struct Profile {
  ProfileId id = ProfileId::nobody;
  std::string name{};
  std::vector<std::string> former_names{};  ///< For games and progress that were saved with no id.
  std::vector<ProfileId> merged_ids{};      ///< Of earlier profiles that this person has claimed.
  std::string portrait{};                   ///< Empty to derive the portrait from the name.
  std::optional<bool> coach = std::nullopt;
  std::string language{};
  int head_start = 0;
  bool shows_rating = false;
  bool inherits = false;       ///< Owns the progress that was saved with neither a name nor an id.
  bool removed = false;        ///< Kept, so that their games stay theirs.
  bool not_asked = false;      ///< Has yet to be offered the progress that nobody has claimed.
  bool shows_figures = false;  ///< The review gives the cost of each mistake.
  bool plays_sounds = false;

  bool is_member() const { return !removed && id > ProfileId::nameless; }
  Seat seat() const { return {name, LocalPerson{id}}; }

  /// For a seat that `Owners` has identified. A person with no profile goes by name.
  bool sits_in(const Seat& seat) const;

  bool operator==(const Profile&) const = default;
};

/// Whose some progress is, as it was saved. Earlier releases saved only the name, or neither.
struct Owner {
  std::string name{};
  ProfileId id = ProfileId::unknown;
  bool operator==(const Owner&) const = default;
  bool operator<(const Owner& other) const {
    return std::tie(id, name) < std::tie(other.id, other.name);
  }
};

using ProgressByOwner = std::map<std::pair<Game, Owner>, Achievements>;

struct Household {
  std::vector<Profile> profiles{};

  /// The owners of seats that were saved with no id, where the name no longer tells. See `Owners`.
  std::map<std::uint64_t, ProfileId> pinned_seats{};
  ProgressByOwner progress{};

  /// Profiles whose line has no id yet. Until their arrival is saved, they take no name from
  /// anyone.
  std::set<ProfileId> unsaved_ids{};

  /// By its own id or a merged one. It may have been removed.
  const Profile* find(ProfileId id) const;
  const Profile* find_member(std::string_view name) const;
  std::vector<Profile> members() const;

  /// Whoever plays before anyone has said who they are.
  Profile nameless() const;
  Achievements done_by(const Profile& profile, Game game) const;

  /// Adds a new person, unless a member has that name already.
  void add(const Profile& profile);

  /// The stored version of a profile, which is put back if someone has deleted its line.
  Profile& stored(const Profile& profile);

  /// Fails if the new name is invalid or a member has it.
  Result<> rename(const Profile& profile, std::string_view new_name);

  /// The profiles that may really be this person: removed ones of their name, and the nameless one.
  std::vector<Profile> claimable_by(const Profile& profile) const;

  /// Gives the person everything that belongs to the earlier profile. Fails if someone else has.
  Result<> claim(const Profile& profile, const Profile& earlier);
};

/// A change to the profiles. It is applied in memory, and later to the file as it is by then.
using ProfileChange = std::function<Result<>(Household&)>;

/// A profile with a fresh id.
Profile new_profile(std::string name, std::uint64_t random_bits);

}  // namespace slidestop::session
