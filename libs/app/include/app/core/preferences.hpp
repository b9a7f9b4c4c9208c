#pragma once

#include <functional>
#include <map>
#include <span>

#include "app/core/launch.hpp"

namespace slidestop::app {

/// The settings, the profiles, the current profile and its language. Every change is saved.
class Preferences {
 public:
  Preferences(Services& services, const Launch& launch);

  /// The stored settings, with overrides from the flags and the profile applied.
  const session::Settings& settings() const { return settings_; }
  void change_settings(const std::function<void(session::Settings&)>& change);

  const session::Household& household() const { return household_; }
  void change_household(const std::function<void(session::Household&)>& change);

  /// The current profile. Until someone gives a name, it is the nameless profile.
  session::Profile profile() const;
  void choose_profile(const std::string& name);
  /// If the game has exactly one person, makes them the current profile for the rest of this run.
  void switch_to_sole_person(const Record& record);

  bool is_coached(std::string_view name) const;
  /// True if that person has a coach switch of their own, instead of the shared setting. `is_alone`
  /// means that nobody else is playing at this keyboard.
  bool has_own_coach_switch(std::string_view name, bool is_alone) const;
  void set_coached(const std::string& name, bool is_alone, bool is_on);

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

  void apply_overrides();
  void apply_language();

  Services& services_;
  Overrides overrides_;
  session::Settings stored_settings_;
  session::Settings settings_;
  session::Household household_;
  std::string profile_;

  std::vector<i18n::LanguageInfo> languages_;
  std::string system_language_;
  bool only_ascii_;
  std::map<std::string_view, i18n::Language> loaded_languages_;  ///< Loaded on first use.
  const i18n::Language* language_ = nullptr;
};

}  // namespace slidestop::app
