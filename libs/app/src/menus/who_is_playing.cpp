// The questions that settle who is at the keyboard, and whose the progress from before is.

#include <algorithm>

#include "app/core/app.hpp"
#include "app/core/page.hpp"
#include "app/menus/navigation.hpp"
#include "base/text.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {
namespace {

void switch_player(App& app, const session::Profile& profile) {
  app.preferences().choose_profile(profile);
  if (app.library().resume_info()) app.library().load_resume_info();
}

AppTask offer_if_not_asked(const AppTask& then) {
  return [then](App& app) {
    if (app.preferences().profile().not_asked) return offer_earlier_progress(app, then);
    if (then) then(app);
  };
}

void ask_for_animal(App& app, const AppTask& then);

void ask_for_new_name(App& app, const AppTask& then) {
  const Layer& chooser = app.layers().top();
  const Phrase or_animal =
      app.is_line_by_line() ? Phrase() : phrase("Or just press Enter, and pick an animal.");
  ask_for_text(
      app, phrase("A new player"), phrase("What is your name?") + or_animal, "",
      [&chooser, then](App& task_app, const std::string& text) -> Result<> {
        if (trim(text).empty() && !task_app.is_line_by_line()) {
          task_app.layers().close(chooser);
          ask_for_animal(task_app, then);
          return {};
        }
        const auto name = parse_name(text);
        if (!name) return name.error();
        if (const auto* const member = task_app.preferences().household().find_member(*name)) {
          return failure(ErrorKind::bad_text,
                         phrase("someone here is called {name} already", {{"name", member->name}}));
        }
        task_app.layers().close(chooser);
        switch_player(task_app, task_app.preferences().find_or_add(*name));
        offer_earlier_progress(task_app, [then](App& next_app) {
          if (next_app.preferences().profile().portrait.empty())
            return choose_portrait(next_app, then);
          if (then) then(next_app);
        });
        return {};
      });
}

/// The animal's name becomes the player's, so those that are taken are left out.
Menu animal_menu(const App& menu_app, const AppTask& then) {
  Menu menu{phrase("Who is playing?"), phrase("Pick your animal."), {}, Menu::Form::gallery};
  menu.rows = portrait_rows([then](App& app, const std::string& portrait, const Phrase& name) {
    switch_player(app, app.preferences().find_or_add(app.say(name)));
    app.preferences().change_profile(
        app.preferences().profile(),
        [portrait](session::Profile& own) { own.portrait = portrait; });
    offer_if_not_asked(then)(app);
  });
  std::erase_if(menu.rows, [&](const Row& row) {
    return menu_app.preferences().household().find_member(menu_app.say(row.label)) != nullptr;
  });
  menu.shortcuts = {{U'n', "name", phrase("type my name"), phrase("type your own name"),
                     [then](App& app) { ask_for_new_name(app, then); }}};
  return menu;
}

void ask_for_animal(App& app, const AppTask& then) {
  open_question(
      app, [then](const App& menu_app) { return animal_menu(menu_app, then); }, then);
}

Menu members_menu(const App& app, const AppTask& then) {
  Menu menu{phrase("Who is playing?"), {}, {}, Menu::Form::gallery};
  const Phrase help = app.is_line_by_line() ? Phrase() : phrase("Is this you? Then press Enter.");
  const std::vector<session::Profile> members = app.preferences().household().members();
  std::vector<Seat> seats(members.size());
  std::ranges::transform(members, seats.begin(), &session::Profile::seat);
  const std::vector<std::string> portraits = portraits_of(app, seats);
  for (const session::Profile& member : members) {
    const std::size_t index = menu.rows.size();
    if (member.id == app.preferences().profile().id) menu.default_row = static_cast<int>(index);
    menu.rows.push_back(closing_row(shown_name(seats[index]), help, [member, then](App& task_app) {
      switch_player(task_app, member);
      offer_if_not_asked(then)(task_app);
    }));
    menu.rows.back().look.portrait = portraits[index];
  }
  menu.rows.push_back({phrase("Someone new"), phrase("Everyone has their own stars and puzzles."),
                       [then](App& task_app) { ask_for_new_name(task_app, then); }});
  // In the plain front end the `profile` command opens this menu, so link to the profile's own
  // menu.
  if (app.is_line_by_line() && !members.empty()) {
    menu.rows.push_back(closing_row(phrase("My profile"),
                                    phrase("Change its name or its picture, or remove it."),
                                    open_profile));
  }
  return menu;
}

void open_chooser(App& app, const AppTask& then) {
  open_question(
      app, [then](const App& menu_app) { return members_menu(menu_app, then); }, then);
}

int games_of(const App& app, const session::Profile& profile) {
  return static_cast<int>(std::ranges::count_if(
      app.library().games(),
      [&](const session::Summary& game) { return has_seat_in(profile, game); }));
}

int ticks_of(const App& app, const session::Profile& profile) {
  std::size_t ticks = 0;
  for (const Game game : all_games)
    ticks += app.preferences().household().done_by(profile, game).undated().size();
  return static_cast<int>(ticks);
}

void offer_each(App& app, std::vector<session::Profile> earlier, const AppTask& then) {
  if (earlier.empty()) {
    if (app.preferences().profile().not_asked) {
      app.preferences().change_profile(app.preferences().profile(),
                                       [](session::Profile& own) { own.not_asked = false; });
    }
    if (then) then(app);
    return;
  }
  const session::Profile offered = earlier.front();
  earlier.erase(earlier.begin());
  const AppTask next = [earlier, then](App& task_app) { offer_each(task_app, earlier, then); };
  const AppTask claim = [offered, next](App& task_app) {
    const auto claimed = task_app.preferences().change_household(
        [own = task_app.preferences().profile(), offered](session::Household& household) {
          return household.claim(own, offered);
        });
    if (!claimed) task_app.hint(as_sentence(claimed.error().why()));
    if (task_app.library().resume_info()) task_app.library().load_resume_info();
    next(task_app);
  };
  const Phrase who = offered.removed ? phrase("Someone called {name} played here before.",
                                              {{"name", offered.name}})
                                     : phrase("Someone played here without a name.");
  Menu menu = yes_or_no_menu(
      phrase("Was that you?"),
      who + phrase("Games: {games}. Lessons and puzzles: {ticks}.",
                   {{"games", games_of(app, offered)}, {"ticks", ticks_of(app, offered)}}),
      phrase("No, not me"), phrase("Yes, they are mine"), claim);
  menu.rows.front().choose = closing_row({}, {}, next).choose;
  open_question(
      app, [menu](const App&) { return menu; }, next);
}

}  // namespace

std::vector<session::Profile> earlier_profiles(const App& app) {
  const session::Profile& own = app.preferences().profile();
  if (!own.is_member()) return {};
  std::vector<session::Profile> earlier = app.preferences().household().claimable_by(own);
  std::erase_if(earlier, [&](const session::Profile& profile) {
    return !profile.removed && games_of(app, profile) + ticks_of(app, profile) == 0;
  });
  return earlier;
}

void offer_earlier_progress(App& app, const AppTask& then) {
  app.library().with_games(
      [then](App& task_app) { offer_each(task_app, earlier_profiles(task_app), then); });
}

void greet_player(App& app, bool may_choose, const AppTask& then) {
  const std::vector<session::Profile> members = app.preferences().household().members();
  if (members.empty()) {
    ask_for_animal(app, then);
  } else if (members.size() > 1 && (may_choose || !app.preferences().profile().is_member())) {
    open_chooser(app, then);
  } else {
    if (!app.preferences().profile().is_member()) switch_player(app, members.front());
    offer_if_not_asked(then)(app);
  }
}

void ask_who_is_playing(App& app) {
  app.preferences().reload_household();
  const bool is_first = app.preferences().household().members().empty() && !app.is_line_by_line();
  is_first ? greet_player(app, true, {}) : open_chooser(app, {});
}

}  // namespace slidestop::app
