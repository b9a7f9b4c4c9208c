#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "session/household.hpp"
#include "session/messages.hpp"
#include "session/summary.hpp"

// All that the menus need from the world: the clock, the engines, the disk and the network. The
// runtime provides it, and a test provides a stand-in.

namespace slidestop::app {

class App;
class Network;

/// Something to do to the app, on the loop's thread.
using AppTask = std::function<void(App&)>;

/// What a long job has to work with, on the thinking thread.
class JobContext {
 public:
  virtual ~JobContext() = default;

  /// Asks an engine or a bot. `progress` may be empty.
  virtual session::EngineReply answer(const session::EngineRequest& request,
                                      const std::function<void(double)>& progress) = 0;

  /// A saved game as it is on the disk, to look at.
  virtual Result<Record> read(Game game, const std::string& path) = 0;

  /// Has the loop do something, unless the job has been cancelled by then.
  virtual void post(AppTask task) = 0;

  virtual std::stop_token stop() const = 0;
  virtual std::string cache_folder() const = 0;
};

/// It returns what the loop is to do with its result.
using Job = std::function<AppTask(JobContext&)>;

struct Opened {
  Record record;
  Phrase warning{};
};

struct ResumeInfo {
  std::optional<session::Summary> unfinished = std::nullopt;  ///< The one that was saved last.
  std::optional<Error> problem = std::nullopt;                ///< With a later file than that.
  bool has_games = false;
};

/// No call waits. Replies come later, in order, each inside `App::run`.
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

  /// Jobs run one at a time. Once one is cancelled, none of its deeds is done.
  virtual int begin_job(Job job) = 0;
  virtual void cancel_job(int id) = 0;

  /// A failure of any of these four reaches the player through `App::report_saving`.
  virtual void save(const Record& record) = 0;
  virtual void save_settings(const session::Settings& before, const session::Settings& after) = 0;
  virtual void save_profiles(std::vector<session::Profile> changed) = 0;

  /// The reply is false only if that person had it already, perhaps from another window.
  virtual void add_achievement(const session::Profile& profile, Game game, const std::string& id,
                               Callback<bool> reply) = 0;

  /// The game with that id has left the board, so another window may open its file.
  virtual void release_game(std::uint64_t id) = 0;

  virtual void load_resume_info(Game game, Callback<ResumeInfo> reply) = 0;

  /// The saved games of every kind, newest first within each kind.
  virtual void list_games(Callback<std::vector<session::Summary>> reply) = 0;

  /// A game that is opened to play on is saved back to its file.
  virtual void open_game(Game game, const std::string& path, bool to_play_on,
                         Callback<Result<Opened>> reply) = 0;

  /// Replies with the copy's full path.
  virtual void save_copy(const Record& record, const std::string& destination,
                         Callback<Result<std::string>> reply) = 0;
};

}  // namespace slidestop::app
