#pragma once

#include <fmt/format.h>

#include <deque>
#include <map>

#include "app/core/app.hpp"
#include "fake_network.hpp"
#include "runtime/ask_engine.hpp"

namespace slidestop::test {

/// `Services` with the real engines, an in-memory disk and no threads. No job or callback runs
/// until `serve`.
class FakeServices : public app::Services, public app::JobContext {
 public:
  /// Runs every pending job and disk task, including any that they start.
  void serve(app::App& app) {
    app_ = &app;
    while (has_disk_tasks() || (!jobs_.empty() && !holds_jobs)) {
      if (disk_tasks_.empty()) {
        const app::Job job = std::move(jobs_.extract(jobs_.begin()).mapped());
        app.run(job(*this));
      } else {
        const app::AppTask disk_task = std::move(disk_tasks_.front());
        disk_tasks_.pop_front();
        app.run(disk_task);
      }
    }
  }

  std::vector<Record> games;  ///< Oldest first. A game's path is its index here.
  session::Settings settings;
  session::Household household;
  FakeNetwork fake_network;
  std::string date = "2031-03-14";
  bool holds_jobs = false;  ///< Leaves jobs pending, to simulate slow engines.

  std::size_t jobs_waiting() const { return jobs_.size(); }

  std::int64_t now() const override { return 1'931'260'000 + ++seconds_; }
  std::string today() const override { return date; }
  std::uint64_t random_bits() override { return random_.next(); }

  app::Network& network() override { return fake_network; }

  int begin_job(app::Job job) override {
    jobs_[++last_job_] = std::move(job);
    return last_job_;
  }
  void cancel_job(int id) override { jobs_.erase(id); }

  void save(const Record& record) override {
    for (Record& game : games) {
      if (game.id != record.id) continue;
      game = record;
      return;
    }
    games.push_back(record);
  }
  void save_settings(const session::Settings& /*before*/, const session::Settings& after) override {
    settings = after;
  }
  void change_profiles(session::ProfileChange change, Callback<Error> on_refusal) override {
    const Result<> changed = change(household);
    if (!changed)
      disk_tasks_.emplace_back([on_refusal, changed](app::App&) { on_refusal(changed.error()); });
  }

  void load_household(Callback<std::optional<session::Household>> reply) override {
    disk_tasks_.emplace_back([reply, loaded = household](app::App&) { reply(loaded); });
  }
  void add_achievement(const session::Profile& profile, Game game, const std::string& id,
                       Callback<bool> reply) override {
    const bool is_new = !household.done_by(profile, game).contains(id);
    household.progress[{game, {profile.name, profile.id}}].insert(id);
    disk_tasks_.emplace_back([reply, is_new](app::App&) { reply(is_new); });
  }
  void release_game(std::uint64_t /*id*/) override {}

  void load_resume_info(Game game, Callback<app::ResumeInfo> reply) override {
    disk_tasks_.emplace_back([this, game, reply](app::App& app) {
      app::ResumeInfo resume_info;
      for (const session::Summary& summary : summaries(app)) {
        if (summary.game != game) continue;
        resume_info.has_games = true;
        if (!resume_info.unfinished && summary.is_resumable()) resume_info.unfinished = summary;
      }
      reply(resume_info);
    });
  }
  void list_games(Callback<std::vector<session::Summary>> reply) override {
    disk_tasks_.emplace_back([this, reply](app::App& app) { reply(summaries(app)); });
  }
  void open_game(Game game, const std::string& path, bool /*to_play_on*/,
                 Callback<Result<app::LoadedGame>> reply) override {
    disk_tasks_.emplace_back(
        [this, game, path, reply](app::App&) { reply(app::LoadedGame{*read(game, path)}); });
  }
  void save_copy(const Record& /*record*/, const std::string& destination,
                 Callback<Result<std::string>> reply) override {
    disk_tasks_.emplace_back([destination, reply](app::App&) {
      if (destination.starts_with("~/")) return reply(destination);
      reply(failure(ErrorKind::unavailable, phrase("no such file or directory")));
    });
  }

  session::EngineReply answer(const session::EngineRequest& request,
                              const std::function<void(double)>& progress) override {
    std::unique_ptr<Engine>& engine = engines_[request.history.game()];
    if (!engine) engine = make_engine(request.history.game());
    return runtime::ask_engine(*engine, request, progress, {});
  }
  Result<Record> read(Game /*game*/, const std::string& path) override {
    return games.at(std::stoul(path));
  }
  void post(app::AppTask task) override { app_->run(task); }
  std::stop_token stop() const override { return {}; }
  std::string cache_folder() const override { return {}; }

 private:
  bool has_disk_tasks() {
    if (fake_network.pump()) disk_tasks_.emplace_back([](app::App&) {});
    return !disk_tasks_.empty();
  }

  std::vector<session::Summary> summaries(const app::App& app) const {
    std::vector<session::Summary> all;
    for (std::size_t place = games.size(); place-- > 0;) {
      all.push_back(
          session::summarise(games[place], app.module_of(games[place].history.game()).tutor));
      all.back().path = fmt::to_string(place);
      all.back().when = date + " 16:05";
    }
    return all;
  }

  app::App* app_ = nullptr;
  mutable std::int64_t seconds_ = 0;
  Random random_{1};
  std::deque<app::AppTask> disk_tasks_;
  std::map<int, app::Job> jobs_;
  int last_job_ = 0;
  std::map<Game, std::unique_ptr<Engine>> engines_;
};

}  // namespace slidestop::test
