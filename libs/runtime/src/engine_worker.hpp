#pragma once

#include <map>
#include <memory>
#include <stop_token>

#include "app/core/services.hpp"
#include "cli/bot.hpp"
#include "cli/flags/flags.hpp"
#include "engine/engine.hpp"
#include "os/worker.hpp"

namespace slidestop::runtime {

/// Has the loop do a deed. Any thread may call it.
using Post = std::function<void(menus::Deed)>;

/// Runs jobs on the thinking thread, one at a time, and posts what comes of them.
class Thinker : private menus::Workshop {
 public:
  /// The flags name the only programs that may ever be started as bots.
  Thinker(const commands::Flags& flags, std::string cache_folder, Post post);
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  ~Thinker() override;

  int begin(menus::Job job);
  void cancel(int id);

 private:
  play::Answer answer(const play::Question& question, const Progress& progress) override;
  Result<Record> read(Game game, const std::string& path) override;
  void post(menus::Deed deed) override;
  std::stop_token stop() const override { return stop_; }
  std::string cache_folder() const override { return cache_folder_; }

  Engine& engine_of(Game game);
  Result<Action> ask_bot(const Seat& seat, const Position& position);

  std::string cache_folder_;
  Post post_;

  // Only the loop's thread uses these two.
  std::map<int, std::stop_source> unfinished_;
  int last_id_ = 0;

  // Only the thinking thread uses these three.
  std::stop_token stop_;
  std::array<std::unique_ptr<Engine>, all_games.size()> engines_;
  std::map<std::string, commands::Bot> bots_;  ///< By name, since a rematch changes the seats.

  os::Worker worker_;  ///< Last, so that it ends before what its jobs use.
};

}  // namespace slidestop::runtime
