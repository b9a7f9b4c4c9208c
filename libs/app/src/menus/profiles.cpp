// The menu that edits a profile.

#include <algorithm>

#include "menus.hpp"

namespace slidestop::app {
namespace {

void rename_profile(App& app) {
  const session::Profile profile = app.preferences().profile();
  // The default portrait depends on the name, so store it first.
  app.preferences().change_profile(
      profile, [portrait = portrait_of(app, profile.seat())](session::Profile& own) {
        own.portrait = portrait;
      });
  ask_for_text(app, phrase("Change your name"), phrase("Your games and stars come with you."),
               profile.name, [profile](App& task_app, const std::string& text) {
                 Result<> renamed = task_app.preferences().rename_profile(profile, text);
                 if (renamed) task_app.layers().close(task_app.layers().top());
                 return renamed;
               });
}

void remove_profile(App& app) {
  Preferences& preferences = app.preferences();
  preferences.change_profile(preferences.profile(),
                             [](session::Profile& own) { own.removed = true; });
  const std::vector<session::Profile> members = preferences.household().members();
  preferences.choose_profile(members.empty() ? preferences.household().nameless()
                                             : members.front());
  app.layers().close_windows();
  if (members.size() != 1) ask_who_is_playing(app);
}

void ask_to_remove(App& app) {
  ask_yes_or_no(app, phrase("Remove {name}?", {{"name", app.preferences().profile().name}}),
                phrase("The games are kept. Add the same name to get them back."),
                phrase("No, keep"), phrase("Yes, remove"), remove_profile);
}

Menu profile_menu(const App& app) {
  const session::Profile profile = app.preferences().profile();
  Menu menu{phrase("My profile"), {}, {}, Menu::Form::panel};
  menu.rows = {{phrase("Name"), phrase("Your games and stars come with you."), rename_profile,
                shown_name(own_seat(app))},
               {phrase("Picture"), phrase("Choose the animal that stands for you."),
                [](App& task_app) { choose_portrait(task_app); }},
               switch_row(phrase("Show my rating"),
                          phrase("A number in Statistics that grows as you get better."),
                          profile.shows_rating,
                          [](App& task_app, bool is_on) {
                            task_app.preferences().change_profile(
                                task_app.preferences().profile(),
                                [is_on](session::Profile& own) { own.shows_rating = is_on; });
                          }),
               {phrase("Someone else is playing"),
                phrase("Everyone has their own stars and puzzles."), [](App& task_app) {
                  task_app.layers().close_windows();
                  ask_who_is_playing(task_app);
                }}};
  menu.rows[1].look.portrait = portrait_of(app, own_seat(app));
  if (!earlier_profiles(app).empty()) {
    menu.rows.push_back({phrase("Earlier games"),
                         phrase("Some games here belong to nobody. Are they yours?"),
                         [](App& task_app) { offer_earlier_progress(task_app); }});
  }
  menu.rows.push_back(
      {phrase("Remove this profile"), phrase("No game is deleted."), ask_to_remove});
  menu.rows.push_back(closing_row(phrase("Done"), {}));
  return menu;
}

}  // namespace

void open_profile(App& app) {
  if (!app.preferences().profile().is_member()) return ask_who_is_playing(app);
  app.library().with_games([](App& task_app) { open_menu(task_app, profile_menu); });
}

Seat own_seat(const App& app) { return app.preferences().profile().seat(); }

bool has_seat_in(const session::Profile& profile, const session::Summary& game) {
  return std::ranges::any_of(game.seats, [&](const Seat& seat) { return profile.sits_in(seat); });
}

}  // namespace slidestop::app
