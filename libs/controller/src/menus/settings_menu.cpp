#include <array>

#include "menus/menus.hpp"

namespace slidestop::controller {
namespace {

Row switch_row(std::string label, bool Preferences::*field, bool is_on, std::string help) {
  return setting(std::move(label), is_on ? "on" : "off", std::move(help),
                 [field, is_on](App& app, int) {
                   app.model.preferences.*field = !is_on;
                   if (field == &Preferences::animation) app.model.no_animation_flag = false;
                   app.save_preferences();
                 });
}

Row theme_row(const Model& model) {
  constexpr std::array names{"automatic", "dark", "light", "high contrast", "colour-blind safe"};
  return setting("Theme", names.at(static_cast<int>(model.theme())), "The colours of the screen.",
                 [](App& app, int step) {
                   app.model.preferences.theme =
                       cycled(app.model.theme(), step, Theme::colour_blind);
                   app.model.theme_flag.reset();
                   app.save_preferences();
                 });
}

Row pace_row(const Model& model) {
  return setting("Computer's pace", pace_name(model.preferences.pace),
                 "How long you get to see each of its choices.", [](App& app, int step) {
                   Pace& pace = app.model.preferences.pace;
                   pace = cycled(pace, step, Pace::fast);
                   app.save_preferences();
                 });
}

}  // namespace

Menu settings_menu(const Model& model) {
  Menu menu{.title = "Settings",
            .rows = {theme_row(model),
                     switch_row("Animation", &Preferences::animation, model.animates(),
                                "Whether pieces slide, or jump straight there."),
                     pace_row(model),
                     switch_row("Coach", &Preferences::coach, model.preferences.coach,
                                "Speaks up before a move that throws a lot away.")}};
  if (model.game == Game::cantstop) {
    menu.rows.push_back(switch_row("Odds", &Preferences::odds, model.preferences.odds,
                                   "Shows the chance of a bust before each roll."));
  }
  menu.rows.push_back(closing_button("Done", "Your choices are kept for next time."));
  return menu;
}

}  // namespace slidestop::controller
