#pragma once

#include <map>
#include <optional>
#include <vector>

#include "app/core/launch.hpp"
#include "app/core/layer.hpp"
#include "session/badges.hpp"

namespace slidestop::app {

/// The app's view of the saved games, and of completed lessons and puzzles. Unless noted, each
/// function is about the game whose title screen is open.
class GameLibrary {
 public:
  GameLibrary(App& app, const Launch& launch)
      : app_(app), next_seed_(launch.seed), typed_dice_(launch.typed_dice) {}

  /// Empty until it has been loaded from disk.
  const std::optional<ResumeInfo>& resume_info() const { return resume_info_; }

  /// The current profile's progress in each game, for the home screen. Empty until it is loaded.
  const std::vector<session::PlayerProgress>& progress() const { return progress_; }

  /// Loads both of these.
  void load_resume_info();
  void forget_resume_info() { resume_info_.reset(); }

  /// Reloads the household and the saved games of both games, and then runs the task.
  void with_games(AppTask task);

  /// Their seats have been identified.
  const std::vector<session::Summary>& games() const { return games_; }

  /// Gives the local seats of a record from disk their owners' ids and current names.
  Record identified(Record saved) const;

  /// Sets a new game's dice from --seed or --typed-dice, or else from a random seed.
  /// `typed_dice` overrides the flag.
  Record with_dice(Record record, std::optional<bool> typed_dice = std::nullopt);
  bool types_dice() const { return typed_dice_; }

  /// Empty until `find_par` has finished for that date, or if the engine failed.
  std::optional<int> par(const std::string& date) const;

  /// Works out the daily game's par as a job of that layer, unless that has been done.
  void find_par(Layer& layer, const std::string& date, const AppTask& then = {});

  /// Records that saving has failed, or works again.
  void report_saving(const Result<>& result);
  /// The warning to show while saving fails. Otherwise empty.
  const Phrase& saving_problem() const { return saving_problem_; }

  /// The ids of the lessons and puzzles that the current profile has completed.
  session::Achievements done() const;
  /// Adds an id to `done`. `then` receives true if the profile did not already have it.
  void add_achievement(const std::string& id, const std::function<void(App&, bool)>& then = {});

 private:
  void load_progress();

  App& app_;
  std::optional<std::uint64_t> next_seed_;
  bool typed_dice_;
  std::optional<ResumeInfo> resume_info_;
  std::vector<session::Summary> games_;
  std::vector<session::PlayerProgress> progress_;
  std::map<std::string, std::optional<int>> pars_;  ///< By date.
  Phrase saving_problem_;
};

}  // namespace slidestop::app
