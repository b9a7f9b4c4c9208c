#pragma once

#include <functional>
#include <map>
#include <span>

#include "app/core/launch.hpp"
#include "session/settings.hpp"

namespace slidestop::app {

/// The settings, the profiles, the current profile and its language. Every change is saved.
class Preferences {
 public:
  Preferences(App& app, const Launch& launch);

  /// The stored settings, with overrides from the flags and the profile applied.
  const session::Settings& settings() const { return settings_; }
  void change_settings(const std::function<void(session::Settings&)>& change);

  const session::Household& household() const { return household_; }

  /// Takes in what other windows and editors have changed in the profiles and their progress.
  void reload_household(const AppTask& then = {});

  /// The change runs again on the disk's thread, so it must own all that it uses.
  Result<> change_household(const session::ProfileChange& change);
  void change_profile(const session::Profile& profile,
                      const std::function<void(session::Profile&)>& change);
  Result<> rename_profile(const session::Profile& profile, const std::string& name);

  /// Notes it for the current profile, in memory only.
  void add_achievement(Game game, const std::string& id);

  /// The person who is playing. Until someone says who they are, it is the nameless profile.
  const session::Profile& profile() const { return profile_; }
  void choose_profile(const session::Profile& profile);

  /// The member with that name, who is added if there is none.
  session::Profile find_or_add(const std::string& name);

  /// The profile of a local person's seat. A new name gets a new profile, but a default one does
  /// not.
  session::Profile profile_for(const Seat& seat);

  /// Makes the game's only person the current profile for the rest of this run. Of several, the
  /// first is taken if nobody has been chosen yet.
  void switch_to_sole_person(const Record& record);

  bool is_coached(const Seat& person) const;

  /// True if that person has a coach switch of their own, instead of the shared setting. `is_alone`
  /// means that nobody else is playing at this keyboard.
  bool has_own_coach_switch(const Seat& person, bool is_alone) const;
  void set_coached(const Seat& person, bool is_alone, bool is_on);

  /// The languages that the terminal can show, English first.
  const std::vector<i18n::LanguageInfo>& languages() const { return languages_; }
  /// Sets the current profile's language. "auto" follows the environment.
  void choose_language(std::string_view code);
  const i18n::Language& language() const { return *language_; }

 private:
  /// Values from flags. Each applies until the player changes that setting.
  struct Overrides {
    std::string language;
    std::optional<session::Theme> theme;
    bool no_animation;
    bool no_picture;
    bool no_mouse;
  };

  void refresh_profile();
  void apply_overrides();
  void apply_language();

  App& app_;
  Overrides overrides_;
  session::Settings stored_settings_;
  session::Settings settings_;
  session::Household household_;
  int household_changes_ = 0;  ///< Tells whether a reload is out of date when it arrives.

  session::Profile profile_;
  std::vector<i18n::LanguageInfo> languages_;
  std::string system_language_;
  bool only_ascii_;
  std::map<std::string_view, i18n::Language> loaded_languages_;  ///< Loaded on first use.
  const i18n::Language* language_ = nullptr;
};

}  // namespace slidestop::app
