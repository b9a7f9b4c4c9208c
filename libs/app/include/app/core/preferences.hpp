#pragma once

#include <functional>
#include <map>
#include <span>

#include "app/core/launch.hpp"

namespace slidestop::app {

/// The settings, the profiles, who is playing, and their language. Each change is saved.
class Preferences {
 public:
  Preferences(Services& services, const Launch& launch);

  /// The stored settings, with what the flags and the profile override.
  const session::Settings& settings() const { return settings_; }
  void change_settings(const std::function<void(session::Settings&)>& change);

  const session::Household& household() const { return household_; }
  void change_household(const std::function<void(session::Household&)>& change);

  /// Who is playing. Before anyone has given a name it is the nameless profile.
  session::Profile profile() const;
  void choose_profile(const std::string& name);
  /// If the game has only one person, they are the one playing for the rest of this run.
  void switch_to_sole_person(const Record& record);

  bool is_coached(std::string_view name) const;
  /// Whether that person's coach switch is their own, and not the setting that everyone shares.
  /// `is_alone` says that nobody else is at the keyboard with them.
  bool has_own_coach_switch(std::string_view name, bool is_alone) const;
  void set_coached(const std::string& name, bool is_alone, bool is_on);

  /// The languages that the terminal can show, English first.
  const std::vector<i18n::LanguageInfo>& languages() const { return languages_; }
  /// For whoever is playing. With "auto" it follows the environment.
  void choose_language(std::string_view code);
  const i18n::Language& language() const { return *language_; }

 private:
  /// What the flags ask for, until the player changes that setting.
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
  std::map<std::string_view, i18n::Language> loaded_languages_;  ///< Each on its first use.
  const i18n::Language* language_ = nullptr;
};

}  // namespace slidestop::app
