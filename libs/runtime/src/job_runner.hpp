#pragma once

#include <map>

#include "app/core/services.hpp"
#include "cli/bot.hpp"
#include "cli/flags/flags.hpp"
#include "engine_worker.hpp"

namespace slidestop::runtime {

/// Runs the app's long jobs on the engines' thread, and gives them the bots and the saved games.
class JobRunner : private app::JobContext {
 public:
  /// Runs a task on the app. Called on the event loop's thread.
  using RunOnApp = std::function<void(const app::AppTask&)>;

  /// The flags name the only programs that may ever be started as bots.
  JobRunner(const cli::Flags& flags, std::string cache_folder, os::Mailbox& mailbox,
            RunOnApp run_on_app);

  int begin(app::Job job);
  void cancel(int id) { engines_.cancel(id); }

 private:
  session::EngineReply answer(const session::EngineRequest& request,
                              const Progress& progress) override;
  Result<Record> read(Game game, const std::string& path) override;
  void post(app::AppTask task) override { engines_.post(as_task(std::move(task))); }
  std::stop_token stop() const override { return engines_.stop(); }
  std::string cache_folder() const override { return engines_.cache_folder(); }

  os::Task as_task(app::AppTask task) const;
  Result<Action> ask_bot(const Seat& seat, const Position& position);

  RunOnApp run_on_app_;
  std::map<std::string, cli::Bot> bots_;  ///< By name, since a rematch reorders the seats.
  EngineWorker engines_;                  ///< Last, so destroyed before what its jobs use.
};

}  // namespace slidestop::runtime
