#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "controller/effect.hpp"
#include "controller/model.hpp"
#include "game_saver.hpp"
#include "mailbox.hpp"
#include "storage/archive.hpp"
#include "storage/settings.hpp"
#include "worker.hpp"

namespace slidestop::runtime {

/// Carries out the effects that touch files, in order, on a thread of their own. Destroying it
/// waits for them all, which is how every way out saves.
class Files {
 public:
  Files(Game game, storage::Folders folders, Mailbox& mailbox);
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  ~Files();

  /// Reads what the first screen needs, and returns what was wrong with it, if anything.
  std::string load_into(controller::Model& model);

  /// Hands over a game that was opened at the start, as if OpenGame had opened it.
  void adopt(storage::OpenGame game);

  void carry_out(controller::BeginSaving);
  void carry_out(controller::ContinueSaving);
  void carry_out(controller::SaveGame effect);
  void carry_out(controller::SaveCopy effect);
  void carry_out(controller::OpenGame effect);
  void carry_out(controller::FindUnfinishedGame);
  void carry_out(controller::ListGames);
  void carry_out(controller::LoadStatistics);
  void carry_out(controller::SavePreferences effect);
  void carry_out(controller::SaveAchievement effect);
  void carry_out(controller::CheckTable);
  void carry_out(controller::RemoveTable);

  /// Gives the last save time to reach the disk.
  void wait_for_saves();

 private:
  std::shared_ptr<GameSaver> opened();
  void set_opened(std::shared_ptr<GameSaver> saver);
  std::shared_ptr<GameSaver> new_saver() const;
  void leave_game_for(std::shared_ptr<GameSaver> next);
  void flush(GameSaver& saver);
  void close(GameSaver& saver);
  void open_to_play(const std::string& path);
  void open_to_read(const controller::OpenGame& effect);
  void report(std::string title, const Error& error);
  void report_once(std::string_view what, const Result<>& saved);
  std::optional<controller::SavedGame> latest_unfinished() const;

  const Game game_;
  const storage::Folders folders_;
  const storage::Archive archive_;
  Mailbox& mailbox_;

  // The loop's.
  std::shared_ptr<GameSaver> saver_;

  // The worker's, once it has started.
  storage::SettingsFile settings_;
  bool game_save_failed_ = false;
  bool has_complained_ = false;

  std::mutex opened_mutex_;
  std::shared_ptr<GameSaver> opened_;  ///< Awaits its ContinueSaving.

  // Last, so that they end before what their jobs use.
  Worker worker_;
  Worker quick_worker_;  ///< Only notes actions, so it is never held up by a flush.
};

}  // namespace slidestop::runtime
