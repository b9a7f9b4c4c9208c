#pragma once

#include <set>

#include "app/core/game_module.hpp"
#include "app/core/services.hpp"
#include "job_runner.hpp"
#include "os/worker.hpp"
#include "socket_network.hpp"
#include "storage/save_queue.hpp"

namespace slidestop::runtime {

/// The real clock, engines, disk and network. The destructor stops the engines and waits for the
/// disk, so every exit path saves.
class SystemServices : public app::Services {
 public:
  SystemServices(const cli::Flags& flags, const storage::Folders& folders,
                 const app::GameModules& modules, os::WakePipe wake_pipe);
  ~SystemServices() override { retry_unsaved(); }

  /// Sleeps until there may be something to deliver, or something else in `polls` is ready.
  void sleep(os::PollSet& polls);

  /// Passes results from the other threads and the network to the app. Returns whether there were
  /// any.
  bool deliver(app::App& app);

  /// Waits until the queued disk work is done, or until the timeout.
  void wait_for_disk(int milliseconds) { saves_.wait(milliseconds * 1000); }

  /// Tells the other players that this program is about to be stopped, or is running again.
  void set_suspended(bool is_suspended) { network_.set_suspended(is_suspended); }

  /// Later saves of the game go to the file that it was opened from.
  void adopt(const storage::OpenGame& game);

  /// The file of an open game, or empty if it has none.
  std::string path_of(std::uint64_t id) const { return saves_.path_of(id); }

  std::int64_t now() const override;
  std::string today() const override;
  std::uint64_t random_bits() override;
  app::Network& network() override { return network_; }
  int begin_job(app::Job job) override { return jobs_.begin(std::move(job)); }
  void cancel_job(int id) override { jobs_.cancel(id); }
  void save(const Record& record) override;
  void save_settings(const session::Settings& before, const session::Settings& after) override;
  void change_profiles(session::ProfileChange change, Callback<Error> on_refusal) override;
  void load_household(Callback<std::optional<session::Household>> reply) override;
  void add_achievement(const session::Profile& profile, Game game, const std::string& id,
                       Callback<bool> reply) override;
  void release_game(std::uint64_t id) override;
  void load_resume_info(Game game, Callback<app::ResumeInfo> reply) override;
  void list_games(Callback<std::vector<session::Summary>> reply) override;
  void open_game(Game game, const std::string& path, bool to_play_on,
                 Callback<Result<app::LoadedGame>> reply) override;
  void save_copy(const Record& record, const std::string& destination,
                 Callback<Result<std::string>> reply) override;

 private:
  void post(app::AppTask task);

  /// Runs `work` on the disk thread, and then the task that it returns on the event loop's thread.
  void run_disk_task(std::function<app::AppTask()> work);

  /// Saves a setting or a profile. If that fails, it is tried again with every later save.
  void save_with_retry(std::function<Result<>()> write);
  void retry_unsaved();
  app::AppTask report_task(Result<>& latest, const Result<>& result);
  storage::Archive archive_of(Game game) const;
  static app::AppTask open_to_read(Game game, const std::string& path,
                                   const Callback<Result<app::LoadedGame>>& reply);
  app::AppTask open_to_play(Game game, const std::string& path,
                            const Callback<Result<app::LoadedGame>>& reply);

  const storage::Folders folders_;
  const app::GameModules& modules_;
  app::App* app_ = nullptr;

  /// The ids of the games whose files we hold. A game that is reopened while still on a board
  /// appears twice, until the old board releases it.
  std::multiset<std::uint64_t> held_;
  Result<> game_save_result_;
  Result<> other_save_result_;
  std::vector<std::function<Result<>()>> unsaved_;  ///< Only the disk's thread uses this.
  os::Mailbox mailbox_;

  bool network_changed_ = false;

  // These three own threads, so they are declared last and destroyed first.
  storage::SaveQueue saves_;
  JobRunner jobs_;
  SocketNetwork network_;
};

}  // namespace slidestop::runtime
