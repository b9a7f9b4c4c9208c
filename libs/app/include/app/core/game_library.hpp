#pragma once

#include <optional>
#include <vector>

#include "app/core/launch.hpp"

namespace slidestop::app {

/// What the app knows of the saved games, and of the lessons and puzzles that are done. All of it
/// is about the game whose title is open, unless it says otherwise.
class GameLibrary {
 public:
  GameLibrary(App& app, const Launch& launch)
      : app_(app), next_seed_(launch.seed), typed_dice_(launch.typed_dice) {}

  /// Nothing until the disk has answered.
  const std::optional<ResumeInfo>& resume_info() const { return resume_info_; }
  void load_resume_info();
  void forget_resume_info() { resume_info_.reset(); }

  /// Reads the list of saved games of every kind afresh, and then runs the task.
  void with_games(AppTask task);
  const std::vector<session::Summary>& games() const { return games_; }

  /// Gives a new game its dice: those of --seed or --typed-dice, or else fresh ones.
  Record with_dice(Record record);

  /// Saving has begun to fail, or works again.
  void report_saving(const Result<>& result);
  /// A sentence for as long as saving fails.
  const Phrase& saving_problem() const { return saving_problem_; }

  /// The lessons and puzzles of whoever is playing.
  session::Ids done() const;
  /// Adds to those. `then` is told whether it was new to them.
  void add_achievement(const std::string& id, const std::function<void(App&, bool)>& then = {});

  /// Makes a profile for each name in the saved games, in a home that has no profiles yet.
  void make_first_profiles();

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
