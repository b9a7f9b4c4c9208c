#include "system_services.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <latch>

#include "app/core/app.hpp"
#include "games.hpp"
#include "rules/record_text.hpp"
#include "storage/settings.hpp"
#include "support/people.hpp"

namespace slidestop::runtime {
namespace {

using Kind = session::EngineRequest::Kind;

struct TempHome {
  TempHome() {
    std::string pattern = std::filesystem::temp_directory_path() / "slide-stop-XXXXXX";
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    path = pattern;
  }
  TempHome(const TempHome&) = delete;
  TempHome& operator=(const TempHome&) = delete;
  ~TempHome() { remove_all(path); }

  std::filesystem::path path;
};

/// One running program, without a front end.
struct Program {
  explicit Program(const TempHome& home, const cli::Flags& flags = {})
      : services(flags, {home.path / "config", home.path / "state", home.path / "cache", home.path},
                 installed_games(), *os::WakePipe::open()),
        app(services, installed_games(), {}) {
    app.begin();
  }

  /// Makes a request, and runs the event loop until the reply arrives.
  template <typename Value, typename Request>
  Value await(Request request) {
    std::optional<Value> value;
    request([&value](Value given) { value = std::move(given); });
    while (!value) {
      os::PollSet polls;
      services.sleep(polls);
      services.deliver(app);
    }
    return *std::move(value);
  }

  session::EngineReply ask(const session::EngineRequest& request) {
    return await<session::EngineReply>([&](auto reply) {
      services.begin_job([&, reply](app::JobContext& context) -> app::AppTask {
        return [reply, answer = context.answer(request, {})](app::App&) { reply(answer); };
      });
    });
  }

  /// Also acts as a barrier: it returns after all earlier disk work.
  app::ResumeInfo resume_info() {
    return await<app::ResumeInfo>(
        [&](auto reply) { services.load_resume_info(Game::slide5, reply); });
  }

  app::LoadedGame resume() {
    const std::string path = resume_info().unfinished.value().path;
    return *await<Result<app::LoadedGame>>(
        [&](auto reply) { services.open_game(Game::slide5, path, true, reply); });
  }

  SystemServices services;
  app::App app;
};

Record game_after(const std::string& moves) {
  return {.history = *parse_history(Game::slide5, "start then " + moves),
          .seats = *parse_seats(Game::slide5, "Ada,Bob"),
          .started = 1'900'000'000,
          .id = 7};
}

const History almost_won = game_after("1 5 1 5 1 4 1 4").history;

TEST_CASE("each kind of engine request fills its part of the reply") {
  const TempHome home;
  Program program(home);
  const Action win = *parse_action(Game::slide5, "1");
  const Action miss = *parse_action(Game::slide5, "7");
  const Seat hard = *parse_computer(Game::slide5, "hard");
  CHECK(program.ask({Kind::move, almost_won, hard}).action == win);
  CHECK(program.ask({Kind::tip, almost_won}).tip.choices.at(0).action == win);
  const session::EngineReply hint = program.ask({Kind::hint, almost_won});
  CHECK(hint.tip.choices.empty());
  CHECK_FALSE(hint.tip.reasons.empty());
  const session::EngineReply check = program.ask({Kind::check, almost_won, {}, 0, miss});
  CHECK(check.judgement.played == miss);
  CHECK(check.tip.choices.at(0).action == win);
  const session::EngineReply study = program.ask({Kind::study, almost_won});
  CHECK_FALSE(study.study.choices.empty());
  CHECK_FALSE(program.ask({Kind::values, almost_won}).tip.choices.empty());
  CHECK(program.ask({Kind::move, game_after("1 5 1 5 1 4 1 4 1").history, hard}).error);
}

TEST_CASE("only a bot that the flags name is ever started, wherever it sits") {
  const TempHome home;
  const auto flags = cli::parse_flags(Game::slide5, {"--players", "Ada,exec:yes 9"}).flags;
  Program program(home, flags);
  Seat bot = flags.players.at(1);
  CHECK(to_string(program.ask({Kind::move, almost_won, bot}).action) == "9");
  bot.name = "true";
  CHECK(program.ask({Kind::move, almost_won, bot}).error);
}

TEST_CASE("nothing comes of a cancelled job, even if its result was already posted") {
  const TempHome home;
  Program program(home);
  std::latch has_posted(1);
  int tasks = 0;
  const app::AppTask count = [&](app::App&) { ++tasks; };
  const int id = program.services.begin_job([&](app::JobContext& context) {
    context.post(count);
    has_posted.count_down();
    return app::AppTask(count);
  });
  has_posted.wait();
  program.services.cancel_job(id);
  program.ask({Kind::hint, almost_won});
  CHECK(tasks == 0);
}

TEST_CASE("the end of the program stops a job that would never end, and starts no other") {
  const TempHome home;
  std::latch has_begun(1);
  std::latch is_stopped(1);
  bool second_has_run = false;
  {
    Program program(home);
    program.services.begin_job([&](app::JobContext& context) {
      const std::stop_callback on_stop(context.stop(), [&] { is_stopped.count_down(); });
      has_begun.count_down();
      is_stopped.wait();
      return app::AppTask();
    });
    program.services.begin_job([&](app::JobContext&) {
      second_has_run = true;
      return app::AppTask();
    });
    has_begun.wait();
  }
  CHECK(!second_has_run);
}

TEST_CASE("a game's file belongs to one window until that lets go") {
  const TempHome home;
  Program first(home);
  Program second(home);
  CHECK(!first.resume_info().has_games);
  first.services.save(game_after("3"));
  CHECK(first.resume_info().has_games);
  CHECK(!second.resume().warning.empty());
  first.services.release_game(7);
  first.resume_info();
  CHECK(second.resume().warning.empty());
}

TEST_CASE("a game that is opened again while it is on the board stays in its file") {
  const TempHome home;
  Program program(home);
  program.services.save(game_after("3"));
  CHECK(program.resume().warning.empty());
  program.services.release_game(7);
  program.services.save(game_after("3 4"));
  const auto games = program.await<std::vector<session::Summary>>(
      [&](auto reply) { program.services.list_games(reply); });
  REQUIRE(games.size() == 1);
  CHECK(games[0].actions == 2);
}

TEST_CASE("the title offers a game that was edited in place") {
  const TempHome home;
  const auto folder = home.path / "state/slide5";
  create_directories(folder);
  Record record = game_after("3");
  const auto write = [&](std::uint64_t id, int days_ago) {
    record.started = 1'800'000'000 - days_ago * 86'400;
    record.id = id;
    auto file = folder / (fmt::format("{}.txt", id));
    std::ofstream(file) << record_text(record);
    return file;
  };
  write(1, 3);
  const auto newest = write(2, 2);
  Program program(home);
  REQUIRE(program.resume_info().unfinished.value().path == newest);
  const auto edited = write(1, 1);
  program.app.run([](app::App& app) { app.enter(Game::slide5); });
  program.resume_info();
  CHECK(program.app.library().resume_info().value().unfinished.value().path == edited);
}

TEST_CASE("a setting that is saved does not hide a game that is not") {
  const TempHome home;
  Program program(home);
  std::ofstream(home.path / "state") << "not a folder";
  program.services.save(game_after("3"));
  program.services.save_settings({}, {.odds = false});
  program.resume_info();
  CHECK(!program.app.library().saving_problem().empty());
  remove(home.path / "state");
  program.services.save(game_after("3 4"));
  program.resume_info();
  CHECK(program.app.library().saving_problem().empty());
}

TEST_CASE("a setting that could not be saved is saved when it can be") {
  const TempHome home;
  std::ofstream(home.path / "config") << "not a folder";
  {
    Program program(home);
    program.services.save_settings({}, {.odds = false});
    program.resume_info();
    CHECK(!program.app.library().saving_problem().empty());
    remove(home.path / "config");
    SUBCASE("with the next move") {
      program.services.save(game_after("3"));
      program.resume_info();
      CHECK(program.app.library().saving_problem().empty());
    }
    SUBCASE("at the end") {}
  }
  CHECK(!storage::load_settings({.config = home.path / "config"}).value.odds);
}

TEST_CASE("only the first of two windows is told that an achievement is new") {
  const TempHome home;
  const auto is_new_in = [](Program& program) {
    return program.await<bool>([&](auto reply) {
      program.services.add_achievement(test::person("Ada"), Game::cantstop, "daily", reply);
    });
  };
  Program first(home);
  Program second(home);
  CHECK(is_new_in(first));
  CHECK(!is_new_in(second));
}

}  // namespace
}  // namespace slidestop::runtime
