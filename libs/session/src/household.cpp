#include "session/household.hpp"

#include <algorithm>

#include "session/owners.hpp"

namespace slidestop::session {

bool Profile::sits_in(const Seat& seat) const {
  if (seat.kind() != SeatKind::person || seat.profile() != id) return false;
  return id != ProfileId::nobody || is_same_name(seat.name, name);
}

const Profile* Household::find(ProfileId id) const {
  const auto found = std::ranges::find_if(profiles, [id](const Profile& profile) {
    return profile.id == id || std::ranges::count(profile.merged_ids, id) > 0;
  });
  return found == profiles.end() ? nullptr : &*found;
}

const Profile* Household::find_member(std::string_view name) const {
  const auto found = std::ranges::find_if(profiles, [name](const Profile& profile) {
    return profile.is_member() && is_same_name(profile.name, name);
  });
  return found == profiles.end() ? nullptr : &*found;
}

std::vector<Profile> Household::members() const {
  std::vector<Profile> present;
  std::ranges::copy_if(profiles, std::back_inserter(present), &Profile::is_member);
  return present;
}

Profile Household::nameless() const {
  const auto saved = std::ranges::find(profiles, ProfileId::nameless, &Profile::id);
  Profile profile = saved != profiles.end()
                        ? *saved
                        : Profile{ProfileId::nameless, std::string(default_person_name)};
  profile.inherits = profile.inherits || std::ranges::none_of(profiles, &Profile::inherits);
  return profile;
}

Achievements Household::done_by(const Profile& profile, Game game) const {
  const Owners owners(*this);
  Achievements done;
  for (const auto& [key, achievements] : progress) {
    const auto& [its_game, owner] = key;
    if (its_game != game) continue;
    const bool is_theirs = owner == Owner{}
                               ? profile.inherits
                               : owner.id == profile.id || owners.of(owner) == profile.id;
    if (is_theirs) done.merge(achievements);
  }
  return done;
}

void Household::add(const Profile& profile) {
  if (find_member(profile.name) == nullptr && find(profile.id) == nullptr)
    profiles.push_back(profile);
}

Profile& Household::stored(const Profile& profile) {
  const bool is_nameless = profile.id == ProfileId::nameless;
  const Profile* found = find(profile.id);
  // Two windows may each have added this person, and only the first one's id was saved.
  if (found == nullptr && !is_nameless) found = find_member(profile.name);
  return found == nullptr ? profiles.emplace_back(profile) : profiles[found - profiles.data()];
}

Result<> Household::rename(const Profile& profile, std::string_view new_name) {
  const auto name = parse_name(new_name);
  if (!name) return name.error();
  Profile& own = stored(profile);
  if (const Profile* const holder = find_member(*name); holder != nullptr && holder != &own) {
    return failure(ErrorKind::bad_text,
                   phrase("someone here is called {name} already", {{"name", holder->name}}));
  }
  const auto is_old_name = [&](const std::string& former) {
    return is_same_name(former, own.name);
  };
  if (!is_placeholder_name(own.name) && !is_old_name(*name) &&
      std::ranges::none_of(own.former_names, is_old_name)) {
    own.former_names.push_back(own.name);
  }
  own.name = *name;
  return {};
}

std::vector<Profile> Household::claimable_by(const Profile& profile) const {
  std::vector<Profile> found;
  for (const Profile& earlier : profiles) {
    if (earlier.removed && is_same_name(earlier.name, profile.name))
      found.insert(found.begin(), earlier);
  }
  const Profile* const heir = find(ProfileId::nameless);
  if (heir == nullptr || heir->id == ProfileId::nameless) found.push_back(nameless());
  return found;
}

Result<> Household::claim(const Profile& profile, const Profile& earlier) {
  const Profile taken = stored(earlier);
  if (taken.id != earlier.id || taken.is_member()) {
    return failure(ErrorKind::out_of_order,
                   phrase("those games belong to {name} now", {{"name", taken.name}}));
  }
  std::erase(profiles, taken);
  Profile& own = stored(profile);
  own.merged_ids.push_back(taken.id);
  own.merged_ids.insert(own.merged_ids.end(), taken.merged_ids.begin(), taken.merged_ids.end());
  own.former_names.insert(own.former_names.end(), taken.former_names.begin(),
                          taken.former_names.end());
  if (own.portrait.empty()) own.portrait = taken.portrait;
  if (!own.coach) own.coach = taken.coach;
  if (own.language.empty()) own.language = taken.language;
  if (own.head_start == 0) own.head_start = taken.head_start;
  own.shows_rating = own.shows_rating || taken.shows_rating;
  own.inherits = own.inherits || taken.inherits || earlier.inherits;
  return {};
}

Profile new_profile(std::string name, std::uint64_t random_bits) {
  // The top bit keeps it clear of the special ids.
  const ProfileId id{static_cast<std::uint32_t>(random_bits) | 1U << 31};
  return {.id = id, .name = std::move(name), .not_asked = true};
}

}  // namespace slidestop::session
