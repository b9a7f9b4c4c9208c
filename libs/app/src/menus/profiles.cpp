// The menus that choose and edit a profile.

#include <algorithm>

#include "menus.hpp"

namespace slidestop::app {
namespace {

void change_own_profile(App& app, const std::function<void(session::Profile&)>& change) {
  const std::string name = app.preferences().profile().name;
  app.preferences().change_household(
      [&](session::Household& household) { change(household.find_or_add(name)); });
}

void add_player(App& app) {
  const Layer& dialog = app.layers().top();
  ask_for_text(app, phrase("A new player"), phrase("What is your name?"), "",
               [&dialog](App& task_app, const std::string& text) -> Result<> {
                 const auto name = parse_name(text);
                 if (!name) return name.error();
                 const bool is_known = task_app.preferences().household().find(*name) != nullptr;
                 task_app.layers().close(dialog);
                 switch_player(task_app, *name);
                 if (!is_known) choose_portrait(task_app);
                 return {};
               });
}

void rename_profile(App& app) {
  const std::string old_name = app.preferences().profile().name;
  ask_for_text(app, phrase("Change your name"), phrase("Your games and stars come with you."),
               old_name == default_person_name ? "" : old_name,
               [old_name, portrait = portrait_of(app, own_seat(app))](App& task_app,
                                                                      const std::string& text) {
                 Result<> renamed;
                 task_app.preferences().change_household([&](session::Household& household) {
                   // The default portrait depends on the name, so store it first.
                   household.find_or_add(old_name).portrait = portrait;
                   renamed = household.rename(old_name, text);
                 });
                 if (renamed) task_app.layers().close(task_app.layers().top());
                 return renamed;
               });
}

void ask_to_remove(App& app) {
  ask_yes_or_no(app, phrase("Remove {name}?", {{"name", app.preferences().profile().name}}),
                phrase("The games are kept. Adding the same name brings everything back."),
                phrase("No, keep"), phrase("Yes, remove"), [](App& task_app) {
                  change_own_profile(task_app,
                                     [](session::Profile& profile) { profile.removed = true; });
                  task_app.layers().close_windows();
                  if (task_app.preferences().household().members().size() > 1)
                    ask_who_is_playing(task_app);
                });
}

Menu profile_menu(const App& app) {
  const session::Profile profile = app.preferences().profile();
  Menu menu{phrase("My profile"), {}, {}, Menu::Form::panel};
  menu.rows = {
      {phrase("Name"), phrase("Your games and stars come with you."), rename_profile,
       shown_name(own_seat(app))},
      {phrase("Picture"), phrase("Choose the animal that stands for you."), choose_portrait},
      switch_row(phrase("Show my rating"),
                 phrase("A number in Statistics that grows as you get better."),
                 profile.shows_rating,
                 [](App& task_app, bool is_on) {
                   change_own_profile(task_app,
                                      [is_on](session::Profile& own) { own.shows_rating = is_on; });
                 }),
      {phrase("Someone else is playing"), phrase("Everyone has their own stars and puzzles."),
       [](App& task_app) {
         task_app.layers().close_windows();
         ask_who_is_playing(task_app);
       }}};
  menu.rows[1].look.portrait = portrait_of(app, own_seat(app));
  if (!app.preferences().household().members().empty()) {
    menu.rows.push_back(
        {phrase("Remove this profile"), phrase("No game is deleted."), ask_to_remove});
  }
  menu.rows.push_back(closing_row(phrase("Done"), {}));
  return menu;
}

Menu profile_chooser_menu(const App& app) {
  Menu menu{phrase("Who is playing?"), {}, {}, Menu::Form::gallery};
  const Phrase help = app.is_line_by_line() ? Phrase() : phrase("Is this you? Then press Enter.");
  for (const session::Profile& member : app.preferences().household().members()) {
    if (member.name == app.preferences().profile().name)
      menu.default_row = static_cast<int>(menu.rows.size());
    menu.rows.push_back(
        closing_row(shown_name(Seat{member.name}), help,
                    [name = member.name](App& task_app) { switch_player(task_app, name); }));
    menu.rows.back().look.portrait = portrait_of(app, {member.name});
  }
  const bool is_first =
      app.preferences().profile().name == default_person_name && menu.rows.size() < 2;
  menu.rows.push_back({phrase("Someone new"),
                       is_first ? phrase("Give your name, and keep the stars that you have so far.")
                                : phrase("Everyone has their own stars and puzzles."),
                       add_player});
  // In the plain front end the `profile` command opens this menu, so link to the profile's own
  // menu.
  if (app.is_line_by_line() && !app.preferences().household().members().empty()) {
    menu.rows.push_back(closing_row(phrase("My profile"),
                                    phrase("Change its name or its picture, or remove it."),
                                    open_profile));
  }
  return menu;
}

}  // namespace

void ask_who_is_playing(App& app) { open_menu(app, profile_chooser_menu); }
void switch_player(App& app, const std::string& name) {
  app.preferences().choose_profile(name);
  if (app.library().resume_info()) app.library().load_resume_info();
}

void open_profile(App& app) { open_menu(app, profile_menu); }

Seat own_seat(const App& app) { return {app.preferences().profile().name}; }

bool has_seat_in(const session::Profile& profile, const session::Summary& game) {
  return std::ranges::any_of(game.seats, [&profile](const Seat& seat) {
    return seat.kind() == SeatKind::person && profile.has_name(seat.name);
  });
}

}  // namespace slidestop::app
