#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "session/household.hpp"
#include "session/messages.hpp"
#include "session/settings.hpp"
#include "session/summary.hpp"

// The app's interface to the clock, the engines, the disk and the network. The runtime library
// implements it, and tests use a fake.

namespace slidestop::app {

class App;
class Network;

/// A change to the app, run on the event loop's thread.
using AppTask = std::function<void(App&)>;

/// What a background job may use on the worker thread.
class JobContext {
 public:
  virtual ~JobContext() = default;

  /// Runs a request on an engine or a bot. `progress` may be empty.
  virtual session::EngineReply answer(const session::EngineRequest& request,
                                      const std::function<void(double)>& progress) = 0;

  /// Reads a saved game without opening it for play.
  virtual Result<Record> read(Game game, const std::string& path) = 0;

  /// Runs the task on the event loop, unless the job has been cancelled by then.
  virtual void post(AppTask task) = 0;

  virtual std::stop_token stop() const = 0;
  virtual std::string cache_folder() const = 0;
};

/// Background work. It returns a task that applies the result on the event loop.
using Job = std::function<AppTask(JobContext&)>;

struct LoadedGame {
  Record record;
  Phrase warning{};
};

struct ResumeInfo {
  std::optional<session::Summary> unfinished = std::nullopt;  ///< The most recently saved.
  std::optional<Error> problem = std::nullopt;                ///< Why a newer file is unreadable.
  bool has_games = false;
};

/// No call blocks. Callbacks run later, in order, each inside `App::run`.
class Services {
 public:
  template <typename Value>
  using Callback = std::function<void(Value)>;

  virtual ~Services() = default;

  /// Seconds since 1970.
  virtual std::int64_t now() const = 0;

  /// "2031-03-14", in the local time zone.
  virtual std::string today() const = 0;
  virtual std::uint64_t random_bits() = 0;

  virtual Network& network() = 0;

  /// Jobs run one at a time. Once a job is cancelled, none of its tasks runs.
  virtual int begin_job(Job job) = 0;
  virtual void cancel_job(int id) = 0;

  /// A failure of any of these four reaches the player through `GameLibrary::report_saving`.
  virtual void save(const Record& record) = 0;
  virtual void save_settings(const session::Settings& before, const session::Settings& after) = 0;

  /// Applies the change to the profiles as they are on disk. Replies only if the change refuses.
  virtual void change_profiles(session::ProfileChange change, Callback<Error> on_refusal) = 0;

  /// Replies false only if the profile already had the achievement, perhaps from another process.
  virtual void add_achievement(const session::Profile& profile, Game game, const std::string& id,
                               Callback<bool> reply) = 0;

  /// Reads the profiles and their progress again. Replies with nothing if the files cannot be read,
  /// or lack a change that could not be saved.
  virtual void load_household(Callback<std::optional<session::Household>> reply) = 0;

  /// Releases the file of a game that has been closed, so that another process may open it.
  virtual void release_game(std::uint64_t id) = 0;

  virtual void load_resume_info(Game game, Callback<ResumeInfo> reply) = 0;

  /// Lists the saved games of both games, newest first within each.
  virtual void list_games(Callback<std::vector<session::Summary>> reply) = 0;

  /// With `to_play_on`, later saves of the game go to the same file.
  virtual void open_game(Game game, const std::string& path, bool to_play_on,
                         Callback<Result<LoadedGame>> reply) = 0;

  /// Replies with the copy's full path.
  virtual void save_copy(const Record& record, const std::string& destination,
                         Callback<Result<std::string>> reply) = 0;
};

}  // namespace slidestop::app
