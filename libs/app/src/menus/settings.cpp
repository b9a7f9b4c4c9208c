#include "app/menus/navigation.hpp"
#include "menus.hpp"

namespace slidestop::app {
namespace {

using session::Settings;

Row settings_switch(const App& app, bool Settings::*field, const Phrase& label,
                    const Phrase& help) {
  return switch_row(label, help, app.preferences().settings().*field,
                    [field](App& task_app, bool is_on) {
                      task_app.preferences().change_settings(
                          [&](Settings& settings) { settings.*field = is_on; });
                    });
}

Row theme_row(const App& app) {
  return setting_row(phrase("Theme"), phrase("The colours of the screen."),
                     {phrase("automatic"), phrase("dark"), phrase_in("a theme", "light"),
                      phrase("high contrast"), phrase("colour-blind safe")},
                     static_cast<int>(app.preferences().settings().theme),
                     [](App& task_app, int option) {
                       task_app.preferences().change_settings([option](Settings& settings) {
                         settings.theme = static_cast<session::Theme>(option);
                       });
                     });
}

Row pace_row(const App& app) {
  return setting_row(
      phrase("Computer's pace"), phrase("How long you get to see each of its choices."),
      {phrase("slow"), phrase("normal"), phrase("fast")},
      static_cast<int>(app.preferences().settings().pace), [](App& task_app, int option) {
        task_app.preferences().change_settings(
            [option](Settings& settings) { settings.pace = static_cast<session::Pace>(option); });
      });
}

Row coach_row(const App& app) {
  const Seat own = own_seat(app);
  const bool is_own = app.preferences().has_own_coach_switch(own, true);
  return switch_row(
      is_own ? phrase("Coach for {name}", {{"name", own.name}}) : phrase("Coach"),
      phrase("Speaks up before a move that throws a lot away."), app.preferences().is_coached(own),
      [own](App& task_app, bool is_on) { task_app.preferences().set_coached(own, true, is_on); });
}

Row sounds_row(const App& app) {
  return switch_row(phrase("Sounds"), phrase("Rings the bell at the big moments of any game."),
                    app.preferences().profile().plays_sounds, [](App& task_app, bool is_on) {
                      task_app.preferences().change_profile(
                          task_app.preferences().profile(),
                          [is_on](session::Profile& own) { own.plays_sounds = is_on; });
                    });
}

/// Each language is listed by its native name, so that a child who reads no other can find it.
Row language_row(const App& app) {
  std::vector<Phrase> names{phrase_in("a language", "automatic")};
  for (const i18n::LanguageInfo& info : app.preferences().languages())
    names.push_back(verbatim(info.name));
  const i18n::LanguageInfo* const own =
      i18n::find_language(app.preferences().settings().language, app.preferences().languages());
  return setting_row(
      phrase("Language"), phrase("Each player can have their own."), names,
      own == nullptr ? 0 : static_cast<int>(own - app.preferences().languages().data()) + 1,
      [](App& task_app, int option) {
        task_app.preferences().choose_language(
            option == 0 ? "auto" : task_app.preferences().languages().at(option - 1).code);
      });
}

Menu settings_menu(const App& app) {
  Menu menu{phrase("Settings"), {}, {}, Menu::Form::panel};
  if (app.is_line_by_line()) {
    menu.rows.push_back(settings_switch(app, &Settings::picture,
                                        phrase_in("of the board", "Picture"),
                                        phrase("Turn it off to have only sentences.")));
  } else {
    menu.rows = {theme_row(app),
                 settings_switch(app, &Settings::animation, phrase("Animation"),
                                 phrase("Whether pieces slide, or jump straight there.")),
                 pace_row(app)};
  }
  menu.rows.push_back(coach_row(app));
  if (has_dice(app.game())) {
    menu.rows.push_back(settings_switch(app, &Settings::odds, phrase("Odds"),
                                        phrase("Shows the risk before each roll.")));
  }
  if (!app.is_line_by_line()) {
    const Phrase help = app.preferences().settings().mouse
                            ? phrase("Turn it off to select text with the mouse.")
                            : phrase("The mouse is off. Press Enter to turn it on.");
    menu.rows.push_back(settings_switch(app, &Settings::mouse, phrase("Clicking"), help));
  }
  menu.rows.push_back(settings_switch(app, &Settings::bell, phrase("Bell"),
                                      phrase("Rings for your turn in network play.")));
  menu.rows.push_back(language_row(app));
  menu.rows.push_back(sounds_row(app));
  if (const GameMenus* const menus = app.game_module().menus;
      menus != nullptr && !app.is_confined()) {
    for (Row& row : menus->rows()) menu.rows.push_back(std::move(row));
  }
  menu.rows.push_back(closing_row(phrase("Done"), phrase("Your choices are kept for next time.")));
  return menu;
}

}  // namespace

void open_settings(App& app) { open_menu(app, settings_menu); }

}  // namespace slidestop::app
