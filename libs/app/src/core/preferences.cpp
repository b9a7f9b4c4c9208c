
#include "app/core/preferences.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "session/challenges.hpp"
#include "session/owners.hpp"

namespace slidestop::app {

namespace {

/// Whoever played last, or else the first member. Progress that has no name stays in sight until
/// somebody has been chosen.
session::Profile initial_profile(const session::Household& household,
                                 const std::string& last_name) {
  const session::Profile* last = household.find_member(last_name);
  if (last == nullptr) last = household.find(session::Owners(household).of({last_name}));
  if (last != nullptr && last->is_member()) return *last;
  const session::Profile nameless = household.nameless();
  const bool has_nameless_progress =
      household.find(nameless.id) == nullptr && std::ranges::any_of(all_games, [&](Game game) {
        return !household.done_by(nameless, game).empty();
      });
  const std::vector<session::Profile> members = household.members();
  return members.empty() || (last_name.empty() && has_nameless_progress) ? nameless
                                                                         : members.front();
}

/// The settings name people, so they must follow a rename before someone else takes the name.
void rename_in(session::Settings& settings, const std::string& old_name, const std::string& name) {
  if (is_same_name(settings.profile, old_name)) settings.profile = name;
  for (auto& [game, lineup] : settings.lineups) {
    for (Seat& seat : lineup.seats) {
      if (seat.kind() == SeatKind::person && is_same_name(seat.name, old_name)) seat.name = name;
    }
  }
}

}  // namespace

Preferences::Preferences(App& app, const Launch& launch)
    : app_(app),
      overrides_{launch.language, launch.theme, launch.no_animation, launch.no_picture,
                 launch.no_mouse},
      stored_settings_(launch.settings),
      household_(launch.household),
      profile_(initial_profile(household_, launch.settings.profile)),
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
  if (!profile_.is_member() && profile_.language.empty()) {
    change_settings([&](session::Settings& settings) { settings.language = code; });
  } else {
    change_profile(profile_, [language = std::string(code)](session::Profile& own) {
      own.language = language;
    });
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
  if (stored_settings_ != before) app_.services().save_settings(before, stored_settings_);
  apply_overrides();
}

void Preferences::reload_household(const AppTask& then) {
  auto on_loaded = [this, then, changes = household_changes_](
                       App& app, std::optional<session::Household> loaded) {
    if (loaded && changes == household_changes_) {
      household_ = *std::move(loaded);
      refresh_profile();
    }
    if (then) then(app);
  };
  using Loaded = std::optional<session::Household>;
  if (then) return app_.services().load_household(app_.track_disk_task<Loaded>(on_loaded));
  app_.services().load_household(
      [this, on_loaded](Loaded loaded) { on_loaded(app_, std::move(loaded)); });
}

// Whatever another window does to this person's profile, nobody else takes their place.
void Preferences::refresh_profile() {
  const session::Profile* saved = household_.find(profile_.id);
  if (saved == nullptr) saved = household_.find_member(profile_.name);
  if (profile_.id == ProfileId::nameless) {
    profile_ = household_.nameless();
  } else if (saved != nullptr) {
    profile_ = *saved;
  }
  apply_overrides();
}

Result<> Preferences::change_household(const session::ProfileChange& change) {
  if (auto changed = change(household_); !changed) return changed;
  ++household_changes_;
  app_.services().change_profiles(
      change, [this](const Error& refusal) { app_.hint(as_sentence(refusal.why())); });
  refresh_profile();
  reload_household();
  return {};
}

void Preferences::change_profile(const session::Profile& profile,
                                 const std::function<void(session::Profile&)>& change) {
  static_cast<void>(change_household([profile, change](session::Household& household) {
    change(household.stored(profile));
    return Result<>();
  }));
}

Result<> Preferences::rename_profile(const session::Profile& profile, const std::string& name) {
  const session::Profile before = profile;
  auto renamed = change_household(
      [before, name](session::Household& household) { return household.rename(before, name); });
  if (!renamed) return renamed;
  // Another window may have taken the name first, so wait to see what the file says.
  reload_household([this, before](App&) {
    const session::Profile* const after = household_.find(before.id);
    if (after == nullptr) return;
    change_settings(
        [&](session::Settings& settings) { rename_in(settings, before.name, after->name); });
  });
  return {};
}

void Preferences::add_achievement(Game game, const std::string& id) {
  household_.progress[{game, {profile_.name, profile_.id}}].insert(id);
  ++household_changes_;
}

void Preferences::choose_profile(const session::Profile& profile) {
  profile_ = profile;
  change_settings([&](session::Settings& settings) { settings.profile = profile_.name; });
}

session::Profile Preferences::find_or_add(const std::string& name) {
  if (const session::Profile* const member = household_.find_member(name)) return *member;
  session::Profile added = session::new_profile(name, app_.services().random_bits());
  static_cast<void>(change_household([added](session::Household& household) {
    household.add(added);
    return Result<>();
  }));
  return added;
}

session::Profile Preferences::profile_for(const Seat& seat) {
  if (seat.profile() == profile_.id) return profile_;
  if (seat.profile() != ProfileId::unknown) {
    const session::Profile* const known = household_.find(seat.profile());
    return known != nullptr ? *known : session::Profile{seat.profile(), seat.name};
  }
  if (!is_placeholder_name(seat.name) || household_.find_member(seat.name) != nullptr)
    return find_or_add(seat.name);
  return seat.name == default_person_name ? household_.nameless()
                                          : session::Profile{.name = seat.name};
}

void Preferences::switch_to_sole_person(const Record& record) {
  const auto people = std::ranges::count(record.seats, SeatKind::person, &Seat::kind);
  if (people == 0 || (people > 1 && profile_.is_member())) return;
  const session::Profile person =
      profile_for(*std::ranges::find(record.seats, SeatKind::person, &Seat::kind));
  if (!person.is_member()) return;
  profile_ = person;
  apply_overrides();
}

bool Preferences::is_coached(const Seat& person) const {
  const session::Profile* const own = household_.find(person.profile());
  return own != nullptr ? own->coach.value_or(settings_.coach) : settings_.coach;
}

bool Preferences::has_own_coach_switch(const Seat& person, bool is_alone) const {
  const session::Profile* const own = household_.find(person.profile());
  return own != nullptr && (own->coach || (is_alone && household_.members().size() > 1));
}

void Preferences::set_coached(const Seat& person, bool is_alone, bool is_on) {
  if (has_own_coach_switch(person, is_alone)) {
    change_profile(profile_for(person), [is_on](session::Profile& own) { own.coach = is_on; });
  } else {
    change_settings([&](session::Settings& settings) { settings.coach = is_on; });
  }
}

}  // namespace slidestop::app
