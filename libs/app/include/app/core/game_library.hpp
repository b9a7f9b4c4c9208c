#pragma once

#include <optional>
#include <vector>

#include "app/core/launch.hpp"

namespace slidestop::app {

/// The app's view of the saved games, and of completed lessons and puzzles. Unless noted, each
/// function is about the game whose title screen is open.
class GameLibrary {
 public:
  GameLibrary(App& app, const Launch& launch)
      : app_(app), next_seed_(launch.seed), typed_dice_(launch.typed_dice) {}

  /// Empty until it has been loaded from disk.
  const std::optional<ResumeInfo>& resume_info() const { return resume_info_; }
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

  /// Records that saving has failed, or works again.
  void report_saving(const Result<>& result);
  /// The warning to show while saving fails. Otherwise empty.
  const Phrase& saving_problem() const { return saving_problem_; }

  /// The ids of the lessons and puzzles that the current profile has completed.
  session::Achievements done() const;
  /// Adds an id to `done`. `then` receives true if the profile did not already have it.
  void add_achievement(const std::string& id, const std::function<void(App&, bool)>& then = {});

 private:
  void check_profile_has_games();

  App& app_;
  std::optional<std::uint64_t> next_seed_;
  bool typed_dice_;
  std::optional<ResumeInfo> resume_info_;
  std::vector<session::Summary> games_;
  Phrase saving_problem_;
};

}  // namespace slidestop::app
