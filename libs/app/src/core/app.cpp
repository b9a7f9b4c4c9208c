#include "app/core/app.hpp"

#include <algorithm>

#include "app/core/menu.hpp"
#include "app/core/page.hpp"
#include "app/menus/navigation.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {
namespace {

class TitleScreen final : public MenuLayer {
 public:
  TitleScreen() : MenuLayer(home_menu) {}

  void update(App& app) override {
    const bool shows_par = has_daily_game(app.game()) && !app.is_line_by_line();
    if (shows_par && app.library().resume_info() && !has_job())
      app.library().find_par(*this, app.services().today());
    MenuLayer::update(app);
  }

  void on_uncovered(App& app) override { app.library().load_resume_info(); }
};

}  // namespace

App::App(Services& services, const GameModules& modules, Launch launch)
    : services_(services),
      modules_(modules),
      launch_(std::move(launch)),
      preferences_(*this, launch_),
      library_(*this, launch_) {}

void App::begin() {
  run([this](App& app) {
    if (!launch_.profile.empty())
      preferences_.choose_profile(preferences_.find_or_add(launch_.profile));
    if (launch_.game) {
      // If a game will cover the title screen, load the resume info only once it is uncovered.
      launch_.opened ? open_title(*launch_.game) : enter(*launch_.game);
    } else {
      open_menu(app, game_chooser_menu);
    }

    open_what_was_asked_for();

    if (i18n::find_language(launch_.language) != nullptr &&
        i18n::find_language(launch_.language, preferences_.languages()) == nullptr) {
      hint(phrase("This terminal cannot show the letters of that language."));
    }
    if (!launch_.warning.empty()) show_notice(app, phrase("Before you start"), launch_.warning);
  });
}

void App::open_what_was_asked_for() {
  if (launch_.opened && !launch_.initial_task) {
    // Only a saved game has an id yet.
    const Record game =
        launch_.opened->id == 0 ? *launch_.opened : library_.identified(*launch_.opened);
    if (launch_.profile.empty()) preferences_.switch_to_sole_person(game);
    start_game(*this, game);
  } else if (launch_.may_ask_who) {
    // A table, or a game line by line, begins at once for whoever played last.
    const bool begins_at_once = launch_.initial_task || (launch_.line_by_line && launch_.game);
    greet_player(*this, !begins_at_once, launch_.initial_task);
  } else if (launch_.initial_task) {
    launch_.initial_task(*this);
  }
}

void App::run(const AppTask& task) {
  ++run_depth_;
  task(*this);
  if (run_depth_ == 1) layers_.update();
  --run_depth_;
}

void App::enter(Game game) {
  open_title(game);
  library_.load_resume_info();
}

void App::open_title(Game game) {
  const std::size_t kept = launch_.game ? 0 : 1;
  while (layers_.size() > kept) layers_.close(layers_.top());
  game_ = game;
  library_.forget_resume_info();
  layers_.open<TitleScreen>();
}

void App::return_to_title() {
  auto* const title = layers_.find<TitleScreen>();
  if (title == nullptr) return enter(game_);
  close_above_title();
  title->reset_cursor();
}

bool App::shows_home() const { return &layers_.screen() == layers_.find<TitleScreen>(); }

void App::close_above_title() {
  const Layer* const title = layers_.find<TitleScreen>();
  while (&layers_.top() != title && layers_.size() > 1) layers_.close(layers_.top());
}

Shortcuts App::shortcuts() const {
  Shortcuts all = layers_.top().shortcuts(*this);
  const std::size_t own = all.size();
  for (Shortcut& shortcut : global_shortcuts(*this)) {
    const auto has_its_word = [&](const Shortcut& other) { return other.word == shortcut.word; };
    if (std::ranges::none_of(std::span(all).first(own), has_its_word))
      all.push_back(std::move(shortcut));
  }
  return all;
}

bool App::is_waiting() const {
  return is_waiting_for_disk() ||
         std::ranges::any_of(layers_, [](const auto& layer) { return layer->has_job(); });
}

}  // namespace slidestop::app
