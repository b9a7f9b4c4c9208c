#pragma once

#include <fmt/format.h>

#include <deque>
#include <map>

#include "app/core/app.hpp"
#include "fake_network.hpp"
#include "runtime/ask_engine.hpp"

namespace slidestop::test {

/// The world outside the menus, with the real engines, a disk in memory and no threads. Nothing is
/// answered until `serve`.
class FakeOutside : public app::Outside, public app::Workshop {
 public:
  /// Does every job and errand that is waiting, and those that they lead to.
  void serve(app::App& app) {
    app_ = &app;
    while (has_errands() || (!jobs_.empty() && !holds_jobs)) {
      if (errands_.empty()) {
        const app::Job job = std::move(jobs_.extract(jobs_.begin()).mapped());
        app.run(job(*this));
      } else {
        const app::Deed errand = std::move(errands_.front());
        errands_.pop_front();
        app.run(errand);
      }
    }
  }

  std::vector<Record> games;  ///< Oldest first. A game's path is its place here.
  session::Settings settings;
  std::vector<session::Profile> profiles;
  std::vector<session::Achievement> achievements;
  FakeNetwork wire;
  std::string date = "2031-03-14";
  bool holds_jobs = false;  ///< The engines are slow to answer.

  std::size_t jobs_waiting() const { return jobs_.size(); }

  std::int64_t now() const override { return 1'931'260'000 + ++seconds_; }
  std::string today() const override { return date; }
  std::uint64_t random_bits() override { return random_.next(); }

  app::Network& network() override { return wire; }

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
  void save_profiles(std::vector<session::Profile> changed) override {
    for (session::Profile& profile : changed) {
      std::erase_if(profiles,
                    [&](const session::Profile& old) { return profile.answers_to(old.name); });
      profiles.push_back(std::move(profile));
    }
  }
  void add_achievement(const session::Profile& profile, Game game, const std::string& id,
                       Reply<bool> reply) override {
    const bool is_new = !session::Household{{}, achievements}.done_by(profile, game).contains(id);
    if (is_new) achievements.push_back({game, id, profile.name == nameless ? "" : profile.name});
    errands_.emplace_back([reply, is_new](app::App&) { reply(is_new); });
  }
  void let_go(std::uint64_t /*id*/) override {}

  void look_at_shelf(Game game, Reply<app::Shelf> reply) override {
    errands_.emplace_back([this, game, reply](app::App& app) {
      app::Shelf shelf;
      for (const session::Summary& summary : summaries(app)) {
        if (summary.game != game) continue;
        shelf.has_games = true;
        if (!shelf.unfinished && summary.can_go_on()) shelf.unfinished = summary;
      }
      reply(shelf);
    });
  }
  void list_games(Reply<std::vector<session::Summary>> reply) override {
    errands_.emplace_back([this, reply](app::App& app) { reply(summaries(app)); });
  }
  void open_game(Game game, const std::string& path, bool /*to_play_on*/,
                 Reply<Result<app::Opened>> reply) override {
    errands_.emplace_back(
        [this, game, path, reply](app::App&) { reply(app::Opened{*read(game, path)}); });
  }
  void save_copy(const Record& /*record*/, const std::string& destination,
                 Reply<Result<std::string>> reply) override {
    errands_.emplace_back([destination, reply](app::App&) {
      if (destination.starts_with("~/")) return reply(destination);
      reply(failure(ErrorKind::unavailable, phrase("no such file or directory")));
    });
  }

  session::Answer answer(const session::Question& question,
                         const std::function<void(double)>& progress) override {
    std::unique_ptr<Engine>& engine = engines_[question.history.game()];
    if (!engine) engine = make_engine(question.history.game());
    return runtime::consult(*engine, question, progress, {});
  }
  Result<Record> read(Game /*game*/, const std::string& path) override {
    return games.at(std::stoul(path));
  }
  void post(app::Deed deed) override { app_->run(deed); }
  std::stop_token stop() const override { return {}; }
  std::string cache_folder() const override { return {}; }

 private:
  bool has_errands() {
    if (wire.pump()) errands_.emplace_back([](app::App&) {});
    return !errands_.empty();
  }

  std::vector<session::Summary> summaries(const app::App& app) const {
    std::vector<session::Summary> all;
    for (std::size_t place = games.size(); place-- > 0;) {
      all.push_back(
          session::summarise(games[place], app.kit_of(games[place].history.game()).tutor));
      all.back().path = fmt::to_string(place);
      all.back().when = date + " 16:05";
    }
    return all;
  }

  app::App* app_ = nullptr;
  mutable std::int64_t seconds_ = 0;
  Random random_{1};
  std::deque<app::Deed> errands_;
  std::map<int, app::Job> jobs_;
  int last_job_ = 0;
  std::map<Game, std::unique_ptr<Engine>> engines_;
};

}  // namespace slidestop::test
