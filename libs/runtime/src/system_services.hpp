#pragma once

#include <set>

#include "app/core/game_module.hpp"
#include "app/core/services.hpp"
#include "job_runner.hpp"
#include "os/worker.hpp"
#include "socket_network.hpp"
#include "storage/save_queue.hpp"

namespace slidestop::runtime {

/// The real clock, engines, disk and network. Destroying it stops the engines and waits for the
/// disk, which is how every way out saves.
class SystemServices : public app::Services {
 public:
  SystemServices(const cli::Flags& flags, const storage::Folders& folders,
                 const app::GameModules& modules, os::WakePipe wake_pipe);
  ~SystemServices() override { retry_unsaved(); }

  /// Sleeps until there may be something to deliver, or until something else on the list is ready.
  void sleep(os::PollSet& polls);

  /// Hands the app what the other threads and the network have brought, and says whether there was
  /// anything.
  bool deliver(app::App& app);

  /// Waits until the disk has done all that it was asked to, for at most that long.
  void wait_for_disk(int milliseconds) { saves_.wait(milliseconds * 1000); }

  /// From now on that game is saved where it was opened from.
  void adopt(const storage::OpenGame& game);

  /// The file of a game that is on the board. Empty if it has none.
  std::string path_of(std::uint64_t id) const { return saves_.path_of(id); }

  std::int64_t now() const override;
  std::string today() const override;
  std::uint64_t random_bits() override;
  app::Network& network() override { return network_; }
  int begin_job(app::Job job) override { return jobs_.begin(std::move(job)); }
  void cancel_job(int id) override { jobs_.cancel(id); }
  void save(const Record& record) override;
  void save_settings(const session::Settings& before, const session::Settings& after) override;
  void save_profiles(std::vector<session::Profile> changed) override;
  void add_achievement(const session::Profile& profile, Game game, const std::string& id,
                       Callback<bool> reply) override;
  void release_game(std::uint64_t id) override;
  void load_resume_info(Game game, Callback<app::ResumeInfo> reply) override;
  void list_games(Callback<std::vector<session::Summary>> reply) override;
  void open_game(Game game, const std::string& path, bool to_play_on,
                 Callback<Result<app::Opened>> reply) override;
  void save_copy(const Record& record, const std::string& destination,
                 Callback<Result<std::string>> reply) override;

 private:
  void post(app::AppTask task);

  /// Does the work on the disk's thread, and then its deed on the loop's.
  void run_disk_task(std::function<app::AppTask()> work);

  /// Saves a setting or a profile. If that fails, it is tried again with every later save.
  void save_with_retry(std::function<Result<>()> write);
  void retry_unsaved();
  app::AppTask report_task(Result<>& latest, const Result<>& result);
  storage::Archive archive_of(Game game) const;
  static app::AppTask open_to_read(Game game, const std::string& path,
                                   const Callback<Result<app::Opened>>& reply);
  app::AppTask open_to_play(Game game, const std::string& path,
                            const Callback<Result<app::Opened>>& reply);

  const storage::Folders folders_;
  const app::GameModules& modules_;
  app::App* app_ = nullptr;

  /// The ids of the games whose files we hold. One that is opened again while it is still on the
  /// board is here twice, until the old board lets go.
  std::multiset<std::uint64_t> held_;
  Result<> game_save_result_;
  Result<> other_save_result_;
  std::vector<std::function<Result<>()>> unsaved_;  ///< Only the disk's thread uses this.
  os::Mailbox mailbox_;

  bool network_changed_ = false;

  // These three have threads, so they come last and end first.
  storage::SaveQueue saves_;
  JobRunner jobs_;
  SocketNetwork network_;
};

}  // namespace slidestop::runtime
