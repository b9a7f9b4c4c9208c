#pragma once

#include <array>
#include <map>
#include <memory>
#include <stop_token>

#include "engine/engine.hpp"
#include "os/worker.hpp"
#include "session/messages.hpp"

namespace slidestop::runtime {

/// Runs engine jobs one at a time, on a thread of their own.
class EngineWorker {
 public:
  /// Runs on the engine thread, and returns a task for the event loop to run with the result.
  using EngineJob = std::function<os::Task()>;

  EngineWorker(std::string cache_folder, os::Mailbox& mailbox)
      : cache_folder_(std::move(cache_folder)), mailbox_(mailbox) {}
  EngineWorker(const EngineWorker&) = delete;
  EngineWorker& operator=(const EngineWorker&) = delete;
  ~EngineWorker();

  int begin(EngineJob job);
  /// Stops the job, and drops whatever it has posted.
  void cancel(int id);

  // Only a running job may call these.
  session::EngineReply ask(const session::EngineRequest& request, const Progress& progress);
  void post(os::Task task);
  const std::stop_token& stop() const { return stop_; }

  const std::string& cache_folder() const { return cache_folder_; }

 private:
  const std::string cache_folder_;
  os::Mailbox& mailbox_;

  // Only the loop's thread uses these two.
  std::map<int, std::stop_source> unfinished_;
  int last_id_ = 0;

  // Only the engines' thread uses these two.
  std::stop_token stop_;
  std::array<std::unique_ptr<Engine>, all_games.size()> engines_;

  os::Worker worker_;  ///< Last, so destroyed before what its jobs use.
};

}  // namespace slidestop::runtime
