#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>

#include "controller/effect.hpp"
#include "engine/engine.hpp"
#include "mailbox.hpp"
#include "worker.hpp"

namespace slidestop::runtime {

/// Puts questions to the engine on the thinking thread, and posts the answers.
class Thinker {
 public:
  Thinker(std::unique_ptr<Engine> engine, std::filesystem::path table_folder, Mailbox& mailbox);
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  ~Thinker() { cancel(); }

  /// Cancels the question before.
  void think(controller::Think request);
  void cancel() { stop_.request_stop(); }

 private:
  controller::Answer answer(const controller::Think& request, const std::stop_token& stop);

  std::unique_ptr<Engine> engine_;
  std::filesystem::path table_folder_;
  Mailbox& mailbox_;
  std::stop_source stop_;
  Worker worker_;  ///< Last, so that it ends before what its jobs use.
};

}  // namespace slidestop::runtime
