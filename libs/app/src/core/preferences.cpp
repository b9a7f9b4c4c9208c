// The part of the app that keeps the settings and the profiles.

#include <algorithm>

#include "app/core/app.hpp"
#include "session/challenges.hpp"

namespace slidestop::menus {

void App::apply_settings() {
  settings_ = stored_settings_;
  settings_.theme = launch_.theme.value_or(settings_.theme);
  settings_.animation = settings_.animation && !launch_.no_animation;
  settings_.picture = settings_.picture && !launch_.no_picture;
  settings_.mouse = settings_.mouse && !launch_.no_mouse;
  apply_language();
}

void App::apply_language() {
  for (const std::string& overruling : {profile().language, launch_.language}) {
    if (!overruling.empty()) settings_.language = overruling;
  }
  const bool is_chosen = wording::find_tongue(settings_.language) != nullptr;
  const wording::Tongue* tongue = wording::find_tongue(settings_.language, tongues());
  if (!is_chosen && tongue == nullptr) {
    tongue = wording::find_tongue(launch_.system_language, tongues());
  }
  if (tongue == nullptr) tongue = &tongues().front();
  language_ =
      &languages_read_.try_emplace(tongue->code, tongue->po_text, launch_.only_ascii).first->second;
}

void App::choose_language(std::string_view code) {
  launch_.language.clear();
  const play::Profile own = profile();
  if (own.name == nameless && own.language.empty()) {
    change_settings([&](play::Settings& settings) { settings.language = code; });
  } else {
    change_household([&](play::Household& all) { all.welcome(own.name).language = code; });
  }
}

void App::change_settings(const std::function<void(play::Settings&)>& change) {
  // A setting that the player changes is no longer overruled by a flag.
  play::Settings wanted = settings_;
  change(wanted);
  if (wanted.theme != settings_.theme) launch_.theme.reset();
  launch_.no_animation = launch_.no_animation && !wanted.animation;
  launch_.no_picture = launch_.no_picture && !wanted.picture;
  launch_.no_mouse = launch_.no_mouse && !wanted.mouse;

  const play::Settings before = stored_settings_;
  change(stored_settings_);
  if (stored_settings_ != before) outside_.save_settings(before, stored_settings_);
  apply_settings();
}

void App::change_household(const std::function<void(play::Household&)>& change) {
  const std::vector<play::Profile> before = household_.profiles;
  change(household_);
  std::vector<play::Profile> changed;
  for (const play::Profile& profile : household_.profiles) {
    if (std::ranges::find(before, profile) == before.end()) changed.push_back(profile);
  }
  if (!changed.empty()) outside_.save_profiles(std::move(changed));
  apply_settings();
}

play::Profile App::profile() const {
  const play::Profile* const chosen = household_.find(profile_);
  if (chosen != nullptr && !chosen->removed) return *chosen;
  const std::vector<play::Profile> members = household_.members();
  return members.empty() ? play::nameless_profile() : members.front();
}

void App::choose_profile(const std::string& name) {
  change_household([&](play::Household& household) { profile_ = household.welcome(name).name; });
  change_settings([&](play::Settings& settings) { settings.profile = profile_; });
  if (shelf_) look_at_shelf();
}

/// Whoever plays alone or against computers is the one whose stars and puzzles are meant.
void App::follow_lone_person(const Record& record) {
  if (std::ranges::count(record.seats, SeatKind::person, &Seat::kind) != 1) return;
  profile_ = std::ranges::find(record.seats, SeatKind::person, &Seat::kind)->name;
  if (is_stand_in_name(profile_)) profile_ = settings_.profile;
}

play::Ids App::done() const { return household_.done_by(profile(), game_); }

void App::achieve(const std::string& id, const std::function<void(App&, bool)>& then) {
  const play::Profile owner = profile();
  if (done().contains(id)) {
    if (then) then(*this, false);
    return;
  }
  household_.achievements.push_back({game_, id, owner.name == nameless ? "" : owner.name});
  outside_.add_achievement(owner, game_, id, expecting<bool>([then](App& app, bool is_new) {
                             if (then) then(app, is_new);
                           }));
}

/// Version 1.0 had no profiles, and its ticks were everyone's.
void App::make_first_profiles() {
  using Games = std::vector<play::Summary>;
  outside_.list_games(expecting<Games>([](App& app, const Games& games) {
    app.change_household([&](play::Household& household) {
      for (const play::Summary& game : games) {
        for (const Seat& seat : game.seats) {
          if (seat.kind() != SeatKind::person || is_stand_in_name(seat.name)) continue;
          if (household.find(seat.name) == nullptr) household.welcome(seat.name).inherits = true;
        }
      }
    });
  }));
}

}  // namespace slidestop::menus
