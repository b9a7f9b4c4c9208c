
#include "app/core/preferences.hpp"

#include <algorithm>

#include "session/challenges.hpp"

namespace slidestop::app {

Preferences::Preferences(Services& services, const Launch& launch)
    : services_(services),
      overrides_{launch.language, launch.theme, launch.no_animation, launch.no_picture,
                 launch.no_mouse},
      stored_settings_(launch.settings),
      household_(launch.household),
      profile_(launch.settings.profile),
      languages_(launch.languages),
      system_language_(launch.system_language),
      only_ascii_(launch.only_ascii) {
  if (only_ascii_)
    std::erase_if(languages_, [](const i18n::LanguageInfo& info) { return !info.is_latin; });
  apply_overrides();
}

void Preferences::apply_overrides() {
  settings_ = stored_settings_;
  settings_.theme = overrides_.theme.value_or(settings_.theme);
  settings_.animation = settings_.animation && !overrides_.no_animation;
  settings_.picture = settings_.picture && !overrides_.no_picture;
  settings_.mouse = settings_.mouse && !overrides_.no_mouse;
  apply_language();
}

void Preferences::apply_language() {
  for (const std::string& preferred : {profile().language, overrides_.language}) {
    if (!preferred.empty()) settings_.language = preferred;
  }
  const bool is_chosen = i18n::find_language(settings_.language) != nullptr;
  const i18n::LanguageInfo* info = i18n::find_language(settings_.language, languages());
  if (!is_chosen && info == nullptr) {
    info = i18n::find_language(system_language_, languages());
  }
  if (info == nullptr) info = &languages().front();
  language_ = &loaded_languages_.try_emplace(info->code, info->po_text, only_ascii_).first->second;
}

void Preferences::choose_language(std::string_view code) {
  overrides_.language.clear();
  const session::Profile own = profile();
  if (own.name == default_person_name && own.language.empty()) {
    change_settings([&](session::Settings& settings) { settings.language = code; });
  } else {
    change_household([&](session::Household& all) { all.find_or_add(own.name).language = code; });
  }
}

void Preferences::change_settings(const std::function<void(session::Settings&)>& change) {
  // Once the player changes a setting, its flag no longer overrides it.
  session::Settings wanted = settings_;
  change(wanted);
  if (wanted.theme != settings_.theme) overrides_.theme.reset();
  overrides_.no_animation = overrides_.no_animation && !wanted.animation;
  overrides_.no_picture = overrides_.no_picture && !wanted.picture;
  overrides_.no_mouse = overrides_.no_mouse && !wanted.mouse;

  const session::Settings before = stored_settings_;
  change(stored_settings_);
  if (stored_settings_ != before) services_.save_settings(before, stored_settings_);
  apply_overrides();
}

void Preferences::change_household(const std::function<void(session::Household&)>& change) {
  const std::vector<session::Profile> before = household_.profiles;
  change(household_);
  std::vector<session::Profile> changed;
  for (const session::Profile& profile : household_.profiles) {
    if (std::ranges::find(before, profile) == before.end()) changed.push_back(profile);
  }
  if (!changed.empty()) services_.save_profiles(std::move(changed));
  apply_overrides();
}

session::Profile Preferences::profile() const {
  const session::Profile* const chosen = household_.find(profile_);
  if (chosen != nullptr && !chosen->removed) return *chosen;
  const std::vector<session::Profile> members = household_.members();
  return members.empty() ? session::nameless_profile() : members.front();
}

void Preferences::choose_profile(const std::string& name) {
  change_household(
      [&](session::Household& household) { profile_ = household.find_or_add(name).name; });
  change_settings([&](session::Settings& settings) { settings.profile = profile_; });
}

void Preferences::switch_to_sole_person(const Record& record) {
  if (std::ranges::count(record.seats, SeatKind::person, &Seat::kind) != 1) return;
  profile_ = std::ranges::find(record.seats, SeatKind::person, &Seat::kind)->name;
  if (is_placeholder_name(profile_)) profile_ = settings_.profile;
}

bool Preferences::is_coached(std::string_view name) const {
  const session::Profile* const own = household_.find(name);
  return own != nullptr ? own->coach.value_or(settings_.coach) : settings_.coach;
}

bool Preferences::has_own_coach_switch(std::string_view name, bool is_alone) const {
  const session::Profile* const own = household_.find(name);
  return own != nullptr && (own->coach || (is_alone && household_.members().size() > 1));
}

void Preferences::set_coached(const std::string& name, bool is_alone, bool is_on) {
  if (has_own_coach_switch(name, is_alone)) {
    change_household(
        [&](session::Household& household) { household.find_or_add(name).coach = is_on; });
  } else {
    change_settings([&](session::Settings& settings) { settings.coach = is_on; });
  }
}

}  // namespace slidestop::app
