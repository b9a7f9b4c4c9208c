#pragma once

#include "app/core/game_library.hpp"
#include "app/core/game_module.hpp"
#include "app/core/launch.hpp"
#include "app/core/layer_stack.hpp"
#include "app/core/preferences.hpp"

namespace slidestop::app {

/// The state of a running program, shared by both front ends. It does no I/O. Every change to it
/// must happen inside `run`.
class App {
 public:
  App(Services& services, const GameModules& modules, Launch launch);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Opens the game chooser or a title screen, and on top of it any game that the flags ask for.
  void begin();

  /// Runs the task, and then updates every layer.
  void run(const AppTask& task);

  LayerStack& layers() { return layers_; }
  const LayerStack& layers() const { return layers_; }
  Preferences& preferences() { return preferences_; }
  const Preferences& preferences() const { return preferences_; }
  GameLibrary& library() { return library_; }
  const GameLibrary& library() const { return library_; }
  Services& services() const { return services_; }

  /// The game whose title screen is open. In the game chooser, the first game.
  Game game() const { return game_; }
  const GameModule& game_module() const { return module_of(game_); }
  const GameModule& module_of(Game game) const {
    return modules_.at(static_cast<std::size_t>(game));
  }

  /// Opens that game's title screen, closing every other layer except the game chooser.
  void enter(Game game);
  void return_to_title();

  /// True if the title screen is in sight, perhaps under a window.
  bool shows_home() const;
  /// Closes every layer above the title screen, or above the game chooser if no title is open.
  void close_above_title();

  /// The top layer's shortcuts, followed by the global shortcuts.
  Shortcuts shortcuts() const;

  /// Wraps the callback of a disk task, so that `is_waiting_for_disk` is true until the callback
  /// runs.
  template <typename Value, typename Handler>
  Services::Callback<Value> track_disk_task(Handler handler) {
    ++disk_tasks_;
    return [this, handler = std::move(handler)](Value value) {
      --disk_tasks_;
      handler(*this, std::move(value));
    };
  }
  bool is_waiting_for_disk() const { return disk_tasks_ > 0; }
  /// True while a disk task or an engine job is unfinished.
  bool is_waiting() const;

  void quit() { has_quit_ = true; }
  bool has_quit() const { return has_quit_; }

  /// A line shown until the next key, to confirm a command or explain why it did nothing.
  void hint(const Phrase& text) { hint_ = text; }
  const Phrase& hint() const { return hint_; }

  /// Translates the phrase into the player's language.
  std::string say(const Phrase& phrase) const { return preferences_.language().say(phrase); }

  bool is_line_by_line() const { return launch_.line_by_line; }
  bool is_confined() const { return launch_.is_confined; }

 private:
  void open_title(Game game);
  void open_what_was_asked_for();

  Services& services_;
  const GameModules& modules_;
  const Launch launch_;
  Preferences preferences_;
  GameLibrary library_;
  Game game_ = all_games.front();
  Phrase hint_;
  int disk_tasks_ = 0;
  int run_depth_ = 0;
  bool has_quit_ = false;
  LayerStack layers_{*this};  ///< Last, so that layers are destroyed before what they use.
};

}  // namespace slidestop::app
