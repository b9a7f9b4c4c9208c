#include "session/household.hpp"

namespace slidestop::session {

bool Profile::has_name(std::string_view any_name) const {
  for (const std::string& former : former_names) {
    if (is_same_name(former, any_name)) return true;
  }
  return is_same_name(name, any_name);
}

Profile nameless_profile() { return {.name = std::string(default_person_name), .inherits = true}; }

const Profile* Household::find(std::string_view name) const {
  for (const Profile& profile : profiles) {
    if (profile.has_name(name)) return &profile;
  }
  return nullptr;
}

std::vector<Profile> Household::members() const {
  std::vector<Profile> present;
  for (const Profile& profile : profiles) {
    if (!profile.removed) present.push_back(profile);
  }
  return present;
}

Ids Household::done_by(const Profile& profile, Game game) const {
  Ids done;
  for (const Achievement& achievement : achievements) {
    const bool is_theirs =
        achievement.owner.empty() ? profile.inherits : profile.has_name(achievement.owner);
    if (is_theirs && achievement.game == game) done.insert(achievement.id);
  }
  return done;
}

Profile& Household::find_or_add(std::string_view name) {
  for (Profile& profile : profiles) {
    if (!profile.has_name(name)) continue;
    profile.removed = false;
    return profile;
  }
  if (profiles.empty()) profiles.push_back(nameless_profile());
  if (profiles.size() > 1 || profiles.front().name != default_person_name) {
    return profiles.emplace_back(Profile{std::string(name)});
  }
  if (name != default_person_name) static_cast<void>(rename(default_person_name, name));
  return profiles.front();
}

Result<> Household::rename(std::string_view old_name, std::string_view new_name) {
  const auto name = parse_name(new_name);
  if (!name) return name.error();
  const Profile* const owner = find(*name);
  if (owner != nullptr && !owner->has_name(old_name)) {
    return failure(ErrorKind::bad_text,
                   phrase("another player has games under the name {name}", {{"name", *name}}));
  }
  const std::string before(old_name);
  for (Profile& profile : profiles) {
    if (!profile.has_name(before)) continue;
    profile.former_names.push_back(profile.name);
    profile.name = *name;
    std::erase_if(profile.former_names,
                  [&](const std::string& former) { return is_same_name(former, *name); });
  }
  return {};
}

}  // namespace slidestop::session
