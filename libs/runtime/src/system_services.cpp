#include "system_services.hpp"

#include <ctime>

#include "app/core/app.hpp"
#include "base/date.hpp"
#include "cli/flags/initial_game.hpp"
#include "launch.hpp"
#include "os/portable.hpp"
#include "storage/household.hpp"
#include "storage/record_file.hpp"
#include "storage/settings.hpp"

namespace slidestop::runtime {

SystemServices::SystemServices(const cli::Flags& flags, const storage::Folders& folders,
                               const app::GameModules& modules, os::WakePipe wake_pipe)
    : folders_(folders),
      modules_(modules),
      mailbox_(std::move(wake_pipe)),
      saves_(folders,
             [this](const Result<>& saved) { post(report_task(game_save_result_, saved)); }),
      jobs_(flags, folders.cache, mailbox_, [this](const app::AppTask& task) { app_->run(task); }),
      network_(flags.network, folders_, modules, mailbox_) {}

void SystemServices::sleep(os::PollSet& polls) {
  polls.add(mailbox_.descriptor());
  network_.watch(polls);
  polls.sleep();
  network_changed_ = network_.advance(polls) || network_changed_;
}

bool SystemServices::deliver(app::App& app) {
  app_ = &app;
  const bool has_changed = std::exchange(network_changed_, false);
  if (has_changed) app.run([](app::App&) {});
  return mailbox_.deliver() || has_changed;
}

void SystemServices::post(app::AppTask task) {
  mailbox_.post([this, task = std::move(task)] { app_->run(task); });
}

void SystemServices::run_disk_task(std::function<app::AppTask()> work) {
  saves_.add([this, work = std::move(work)] { post(work()); });
}

void SystemServices::save_with_retry(std::function<Result<>()> write) {
  saves_.add([this, write = std::move(write)] { unsaved_.push_back(write); });
  retry_unsaved();
}

void SystemServices::retry_unsaved() {
  saves_.add([this] {
    if (unsaved_.empty()) return;
    Result<> outcome;
    for (auto& write : std::exchange(unsaved_, {})) {
      if (const Result<> written = write(); !written) {
        outcome = written;
        unsaved_.push_back(std::move(write));
      }
    }
    post(report_task(other_save_result_, outcome));
  });
}

/// A failed game save matters most, so a successful settings save must not hide it.
app::AppTask SystemServices::report_task(Result<>& latest, const Result<>& result) {
  return [this, &latest, result](app::App& app) {
    if (std::exchange(latest, result) && result) return;
    app.library().report_saving(game_save_result_ ? other_save_result_ : game_save_result_);
  };
}

storage::Archive SystemServices::archive_of(Game game) const {
  return {folders_, modules_.at(static_cast<std::size_t>(game)).tutor};
}

std::int64_t SystemServices::now() const { return std::time(nullptr); }

std::string SystemServices::today() const {
  const std::string time = local_time(now());
  return time.substr(0, time.find(' '));
}

std::uint64_t SystemServices::random_bits() { return os::random_bits(); }

void SystemServices::adopt(const storage::OpenGame& game) {
  saves_.adopt(game);
  held_.insert(game.record.id);
}

void SystemServices::save(const Record& record) {
  saves_.save(record);
  retry_unsaved();
  if (!held_.contains(record.id)) held_.insert(record.id);
}

void SystemServices::release_game(std::uint64_t id) {
  if (const auto one = held_.find(id); one != held_.end()) held_.erase(one);
  if (!held_.contains(id)) saves_.close(id);
}

void SystemServices::save_settings(const session::Settings& before,
                                   const session::Settings& after) {
  save_with_retry(
      [this, before, after] { return storage::save_settings(folders_, before, after); });
}

void SystemServices::change_profiles(session::ProfileChange change, Callback<Error> on_refusal) {
  save_with_retry([this, change = std::move(change), on_refusal = std::move(on_refusal)] {
    Result<> accepted;
    auto saved = storage::change_profiles(
        folders_, [&](session::Household& household) { return accepted = change(household); },
        [this] { return all_saved_games(folders_, modules_); });
    if (accepted) return saved;
    // Trying again would not help.
    post([on_refusal, accepted](app::App&) { on_refusal(accepted.error()); });
    return Result<>();
  });
}

void SystemServices::load_household(Callback<std::optional<session::Household>> reply) {
  run_disk_task([this, reply = std::move(reply)]() -> app::AppTask {
    const auto loaded =
        std::make_shared<Loaded<session::Household>>(storage::load_household(folders_));
    if (loaded->problem || !unsaved_.empty()) return [reply](app::App&) { reply(std::nullopt); };
    return [reply, loaded](app::App&) { reply(std::move(loaded->value)); };
  });
}

void SystemServices::add_achievement(const session::Profile& profile, Game game,
                                     const std::string& id, Callback<bool> reply) {
  run_disk_task([this, profile, game, id, reply = std::move(reply)]() -> app::AppTask {
    const Result<bool> added = storage::add_achievement(folders_, profile, game, id);
    if (!added) {
      unsaved_.emplace_back([this, profile, game, id] {
        const Result<bool> again = storage::add_achievement(folders_, profile, game, id);
        return again ? Result<>() : again.error();
      });
      post(report_task(other_save_result_, added.error()));
    }
    return [reply, is_new = !added || *added](app::App&) { reply(is_new); };
  });
}

void SystemServices::load_resume_info(Game game, Callback<app::ResumeInfo> reply) {
  run_disk_task([this, game, reply = std::move(reply)]() -> app::AppTask {
    const storage::Unfinished latest = archive_of(game).latest_unfinished();
    const app::ResumeInfo resume_info{latest.game, latest.problem, latest.has_games};
    return [reply, resume_info](app::App&) { reply(resume_info); };
  });
}

void SystemServices::list_games(Callback<std::vector<session::Summary>> reply) {
  run_disk_task([this, reply = std::move(reply)]() -> app::AppTask {
    const auto games =
        std::make_shared<std::vector<session::Summary>>(all_saved_games(folders_, modules_));
    return [reply, games](app::App&) { reply(std::move(*games)); };
  });
}

void SystemServices::open_game(Game game, const std::string& path, bool to_play_on,
                               Callback<Result<app::LoadedGame>> reply) {
  // Our own lock on the file would look like another window's.
  for (const std::uint64_t id : held_) {
    if (to_play_on && saves_.path_of(id) == path) saves_.close(id);
  }
  run_disk_task([this, game, path, to_play_on, reply = std::move(reply)] {
    return to_play_on ? open_to_play(game, path, reply) : open_to_read(game, path, reply);
  });
}

app::AppTask SystemServices::open_to_read(Game game, const std::string& path,
                                          const Callback<Result<app::LoadedGame>>& reply) {
  return [reply, loaded = storage::read_record(game, path)](app::App&) {
    if (!loaded) return reply(loaded.error());
    app::LoadedGame opened{loaded->value, describe_warnings(loaded->warnings)};
    if (const auto& problem = loaded->problem) {
      opened.warning +=
          phrase("Only part of this game could be read: {cause}.", {{"cause", problem->why()}});
    }
    reply(std::move(opened));
  };
}

app::AppTask SystemServices::open_to_play(Game game, const std::string& path,
                                          const Callback<Result<app::LoadedGame>>& reply) {
  return [this, reply, saved = archive_of(game).open(path)](app::App&) {
    if (!saved) return reply(saved.error());
    adopt(*saved);
    app::LoadedGame opened{saved->record, saved->warning};
    opened.warning += cli::replace_bots(opened.record);
    reply(std::move(opened));
  };
}

void SystemServices::save_copy(const Record& record, const std::string& destination,
                               Callback<Result<std::string>> reply) {
  run_disk_task([this, record, destination, reply = std::move(reply)]() -> app::AppTask {
    return [reply, path = storage::save_copy(folders_, record, destination)](app::App&) {
      path ? reply(path->string()) : reply(path.error());
    };
  });
}

}  // namespace slidestop::runtime
