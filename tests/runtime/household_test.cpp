// Random households on real files, against a simple model of who played what.

#include "storage/household.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "app/boards/board.hpp"
#include "app/core/app.hpp"
#include "app/menus/navigation.hpp"
#include "base/random.hpp"
#include "games.hpp"
#include "launch.hpp"
#include "session/career.hpp"
#include "session/owners.hpp"
#include "storage/sandbox.hpp"
#include "system_services.hpp"

namespace slidestop::runtime {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> name_pool{"Ada", "Sam", "Samuel", "Zoë", "Dad"};

class ServicesWithClock final : public SystemServices {
 public:
  ServicesWithClock(const storage::Folders& folders, const std::int64_t& clock)
      : SystemServices({}, folders, installed_games(), *os::WakePipe::open()), clock_(clock) {}
  std::int64_t now() const override { return clock_; }

 private:
  const std::int64_t& clock_;
};

struct AppWindow {
  AppWindow(const storage::Folders& folders, const std::int64_t& clock)
      : services(folders, clock),
        app(services, installed_games(),
            prepare_launch({.game = Game::slide5}, folders, installed_games(), {})) {
    app.begin();
  }

  /// Returns when the disk has done all that the task asked, and all that its replies asked.
  void run(const app::AppTask& task) {
    app.run(task);
    do {
      services.wait_for_disk(60'000);
    } while (services.deliver(app));
  }

  ServicesWithClock services;
  app::App app;
};

struct ModelPerson {
  ProfileId id;
  std::string name;
  bool removed = false;
  std::vector<double> scores{};  ///< Of the games that were played here, in order.
  int written_wins = 0;
  int written_losses = 0;
  session::Ids ticks{};
  int head_start = 0;
};

class RandomHousehold : test::Sandbox {
 public:
  explicit RandomHousehold(int seed) : random_(seed) { open_windows(); }

  void step() {
    AppWindow& window = *windows_.at(random_.below(2));
    switch (random_.below(11)) {
      case 0: return rename(window);
      case 1: return edit_or_remove(window);
      case 2: return tick(window);
      case 3: return write_game();
      case 4: return copy_home();
      case 5: return claim(window);
      case 6: clock_ += (random_.below(2001) - 1000) * 86'400; return;
      case 7: return play(window, 1 + random_.below(4));
      default: return play(window, 9 + random_.below(2));
    }
  }

  void check() const {
    const auto loaded = storage::load_household(folders);
    REQUIRE(loaded.warnings.empty());
    const session::Household& household = loaded.value;
    const session::Tutor& tutor = installed_games().front().tutor;
    const storage::Archive archive(folders, tutor);
    std::vector<session::Summary> games = archive.list();
    session::Owners(household).identify(games);
    const auto careers = session::careers_in(session::counted_games(games), household, tutor);
    REQUIRE(household.profiles.size() == people_.size());
    for (const ModelPerson& person : people_) {
      CAPTURE(person.name);
      const session::Profile* const profile = household.find(person.id);
      REQUIRE(profile != nullptr);
      REQUIRE(profile->name == person.name);
      REQUIRE(profile->removed == person.removed);
      REQUIRE(profile->head_start == person.head_start);
      REQUIRE(household.done_by(*profile, Game::slide5).undated() == person.ticks);
      const session::Career career = session::career_of(*profile, careers, tutor);
      REQUIRE(career.tally.won == std::ranges::count(person.scores, 1) + person.written_wins);
      REQUIRE(career.tally.lost == std::ranges::count(person.scores, 0) + person.written_losses);
      // Written games have no date, so they come first.
      if (profile->merged_ids.empty())
        REQUIRE(std::equal(person.scores.rbegin(), person.scores.rend(), career.scores.rbegin()));
    }
    const auto unfinished = archive.latest_unfinished().game;
    REQUIRE((unfinished ? unfinished->id : 0) == last_left_);
  }

 private:
  void open_windows() {
    for (auto& window : windows_) window = std::make_unique<AppWindow>(folders, clock_);
  }

  std::string any_name() { return std::string(name_pool.at(random_.below(name_pool.size()))); }

  ModelPerson* member_called(const std::string& name) {
    const auto found = std::ranges::find_if(
        people_, [&](const ModelPerson& person) { return !person.removed && person.name == name; });
    return found == people_.end() ? nullptr : &*found;
  }

  /// As that window last saw them, which may be out of date.
  std::optional<std::pair<session::Profile, ModelPerson*>> any_member(const AppWindow& window) {
    const auto members = window.app.preferences().household().members();
    if (members.empty()) return std::nullopt;
    const session::Profile& seen = members.at(random_.below(static_cast<int>(members.size())));
    const auto person = std::ranges::find(people_, seen.id, &ModelPerson::id);
    if (person == people_.end() || person->removed) return std::nullopt;
    return std::pair(seen, &*person);
  }

  /// After 9 moves the first player has won, and after 10 the second.
  void play(AppWindow& window, int moves) {
    const std::array names{any_name(), any_name()};
    if (names[0] == names[1]) return;
    window.run([](app::App& app) { app.preferences().reload_household(); });
    const auto history = parse_history(Game::slide5, moves == 10 ? "start then 4 1 2 1 2 1 2 1 2 1"
                                                                 : "start then 1 2 1 2 1 2 1 2 1");
    Record game{History(history->start()),
                *parse_seats(Game::slide5, fmt::format("{}", fmt::join(names, ",")))};
    window.run([&](app::App& app) { app::start_game(app, app.library().with_dice(game)); });
    auto& board = dynamic_cast<app::BoardLayer&>(window.app.layers().top());
    for (int move = 0; move < moves; ++move) {
      window.app.run([&](app::App&) {
        board.command({session::Command::Verb::choose, history->actions()[move]});
      });
    }
    game = board.record();
    window.run([](app::App& app) { app.return_to_title(); });
    for (const int player : {0, 1}) {
      if (member_called(names[player]) == nullptr)
        people_.push_back({game.seats[player].profile(), names[player]});
      if (moves >= 9) member_called(names[player])->scores.push_back(player == moves - 9 ? 1 : 0);
    }
    if (moves < 9) last_left_ = game.id;
  }

  /// As a person would write it, with nothing but names.
  void write_game() {
    ModelPerson* const winner = member_called(any_name());
    ModelPerson* const loser = member_called(any_name());
    if (winner == nullptr || loser == nullptr || winner == loser) return;
    ++written_;
    test::put_file(
        storage::games_folder(folders, Game::slide5) / fmt::format("BY HAND {}.TXT", written_),
        fmt::format(
            "slide-stop record 2\nid: {}\nplayer: {}\nplayer: {}\nactions: 1 2 1 2 1 2 1 2 1\n",
            written_, winner->name, loser->name));
    ++winner->written_wins;
    ++loser->written_losses;
  }

  void rename(AppWindow& window) {
    const auto member = any_member(window);
    if (!member) return;
    const std::string name = any_name();
    bool is_accepted = false;
    window.run([&](app::App& app) {
      is_accepted = static_cast<bool>(app.preferences().rename_profile(member->first, name));
    });
    if (is_accepted && member_called(name) == nullptr) member->second->name = name;
  }

  void edit_or_remove(AppWindow& window) {
    const auto member = any_member(window);
    if (!member) return;
    const int size = random_.below(3);
    window.run([&](app::App& app) {
      app.preferences().change_profile(member->first, [size](session::Profile& own) {
        size == 0 ? void(own.removed = true) : void(own.head_start = size);
      });
    });
    size == 0 ? void(member->second->removed = true) : void(member->second->head_start = size);
  }

  void tick(AppWindow& window) {
    const auto member = any_member(window);
    if (!member) return;
    const std::string id = fmt::format("puzzle-{}", random_.below(5));
    window.run([&](app::App& app) {
      app.preferences().choose_profile(member->first);
      app.library().add_achievement(id);
    });
    member->second->ticks.insert(id);
  }

  void claim(AppWindow& window) {
    window.run([](app::App& app) { app.preferences().reload_household(); });
    const auto member = any_member(window);
    if (!member) return;
    const session::Profile earlier =
        window.app.preferences().household().claimable_by(member->first).front();
    const auto old = std::ranges::find(people_, earlier.id, &ModelPerson::id);
    if (old == people_.end() || played_each_other(earlier, member->first)) return;
    window.run([&](app::App& app) {
      REQUIRE(app.preferences().change_household(
          [own = member->first, earlier](session::Household& household) {
            return household.claim(own, earlier);
          }));
    });
    ModelPerson& person = *member->second;
    person.scores.insert(person.scores.end(), old->scores.begin(), old->scores.end());
    person.written_wins += old->written_wins;
    person.written_losses += old->written_losses;
    person.ticks.merge(old->ticks);
    if (person.head_start == 0) person.head_start = old->head_start;
    people_.erase(old);
  }

  bool played_each_other(const session::Profile& one, const session::Profile& other) const {
    std::vector<session::Summary> games = all_saved_games(folders, installed_games());
    session::Owners(storage::load_household(folders).value).identify(games);
    return std::ranges::any_of(games, [&](const session::Summary& game) {
      return std::ranges::count_if(game.seats, [&](const Seat& seat) {
               return one.sits_in(seat) || other.sits_in(seat);
             }) == 2;
    });
  }

  /// Every file gets a random time, one record gets a second copy, and hidden files may be left
  /// behind.
  void copy_home() {
    windows_ = {};
    const fs::path copy = home / fmt::format("copy-{}", ++copies_);
    const bool skips_hidden = random_.below(2) == 0;
    std::error_code no_folder;
    const std::set<fs::path> files(fs::recursive_directory_iterator(folders.state, no_folder), {});
    for (const fs::path& file : files) {
      if (is_directory(file) || (skips_hidden && file.filename().native().starts_with('.')))
        continue;
      fs::path target = copy / relative(file, folders.state);
      const bool is_doubled = file.parent_path() != folders.state && file.extension() == ".txt" &&
                              random_.below(8) == 0;
      for (int count = 0; count < (is_doubled ? 2 : 1);
           ++count, target.replace_filename(
                        fmt::format("copy {} {}", copies_, file.filename().native()))) {
        test::put_file(target, test::contents(file));
        last_write_time(target,
                        last_write_time(target) + std::chrono::hours(random_.below(2000) - 1000));
      }
    }
    folders.state = copy;
    open_windows();
    for (auto& window : windows_) window->run([](app::App&) {});
  }

  Random random_;
  std::int64_t clock_ = 1'931'260'000;
  std::array<std::unique_ptr<AppWindow>, 2> windows_;
  std::vector<ModelPerson> people_;
  std::uint64_t last_left_ = 0;
  int written_ = 0;
  int copies_ = 0;
};

TEST_CASE(
    "through renames, removals, two windows, copies and clock changes, everyone keeps their own") {
  for (int seed = 1; seed <= 12; ++seed) {
    RandomHousehold household(seed);
    for (int step = 0; step < 60; ++step) {
      CAPTURE(seed);
      CAPTURE(step);
      household.step();
      household.check();
    }
  }
}

}  // namespace
}  // namespace slidestop::runtime
