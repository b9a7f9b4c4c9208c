#pragma once

#include <string>
#include <vector>

#include "session/household.hpp"

namespace slidestop::test {

/// A profile whose id follows from its name, and who has been asked everything.
inline session::Profile person(const std::string& name) {
  session::Profile profile = session::new_profile(name, name_hash(name));
  profile.not_asked = false;
  return profile;
}

inline session::Household household_of(const std::vector<std::string>& names) {
  session::Household household;
  for (const std::string& name : names) household.add(person(name));
  return household;
}

}  // namespace slidestop::test
