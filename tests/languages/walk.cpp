#include "languages/walk.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "app/menus/navigation.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/catalogues.hpp"
#include "support/fake_server.hpp"

namespace slidestop::test {
namespace {

using app::App;
using Verb = session::Command::Verb;
using Wait = session::Session::Wait;

/// The first would end the walk, and the second takes minutes.
const std::set<std::string, std::less<>> avoided_rows{"Yes, quit", "Build the table"};

// On an emptier board the coach needs half a second for each move.
constexpr std::array crowded_boards{
    "xooxx/oxxxx/xoxxo/xoxox/xoxox x", "xxooo/oxxox/xoxxx/xoxoo/oooxx o",
    "oo.ox/xooxo/oxxox/oooxx/xoxox o", "xoox./oxxxx/xoxo./xxxox/xxxoo x"};
constexpr const char* crowded_mountain =
    "3,5,0,4,6,9,2,0,1,0,0/0,0,6,3,0,8,5,9,0,5,1/0,0,0,8,10,2,0,0,3,0,0/0,0,1,0,4,5,9,0,6,0,2";

/// An action, with a name by which to find it again after its layer has been reopened.
struct WalkStep {
  std::string name;
  app::AppTask task;
};

std::string name_of(const Phrase& phrase) { return std::string(phrase.wording().one); }

class Walk {
 public:
  Walk(AppDriver& driver, std::function<void()> on_step)
      : driver_(driver), app_(driver.app), on_step_(std::move(on_step)) {}

  void everywhere() {
    close_all_layers();
    explore({});
    for (const Game game : all_games) take_lessons(game);
    run([](App& app) {
      app.preferences().change_settings([](session::Settings& all) { all.coach = true; });
    });
    for (const char* board : crowded_boards) play_game(record_of(Game::slide5, board, "Ada,Ben"));
    play_game(record_of(Game::slide5, crowded_boards[0], "Ada,cpu:frog"));
    play_game(record_of(Game::cantstop, crowded_mountain, "Ada,Ben,cpu:bunny,Di"));
    play_game(record_of(Game::cantstop, "3,5,0,4,6,9,2,0,1,0,0 variant=forced", "Ada"));
    Record with_real_dice =
        record_of(Game::cantstop, "3,5,6,0,0,9,0,0,0,0,0/0,0,0,0,0,3,0,0,0,0,0");
    with_real_dice.typed_dice = true;
    play_game(with_real_dice);
    play_online(true);
    play_online(false);
    play_in_club();
  }

 private:
  void run(const app::AppTask& task) {
    driver_.run(task);
    on_step_();
  }

  void close_all_layers() {
    run([](App& app) {
      while (app.layers().size() > 1) app.layers().close(app.layers().top());
    });
  }

  /// Identifies the top layer. Layers that differ only in their placeholder values share a key.
  std::string layer_key() const {
    app::Layer& top = app_.layers().top();
    std::string name(slidestop::name_of(app_.game()));
    name += typeid(top).name();
    if (const auto* menu = dynamic_cast<app::MenuLayer*>(&top)) {
      name += name_of(menu->menu().title) + fmt::to_string(static_cast<int>(menu->menu().form));
      if (!menu->menu().rows.empty()) name += name_of(menu->menu().rows[0].label);
    }
    if (const auto* entry = dynamic_cast<app::TextEntry*>(&top)) name += name_of(entry->title);
    if (const auto* page = dynamic_cast<app::PageLayer*>(&top)) name += name_of(page->title);
    if (const auto* replay = dynamic_cast<app::ReplayLayer*>(&top))
      name += replay->review() ? "reviewed" : "";
    return name;
  }

  std::vector<WalkStep> steps() const {
    std::vector<WalkStep> all;
    if (auto* const menu = dynamic_cast<app::MenuLayer*>(&app_.layers().top())) {
      for (int index = 0; index < std::ssize(menu->menu().rows); ++index) {
        const app::Row& row = menu->menu().rows[index];
        // The animal's name would become the player's, with the tracer's marks in it.
        if (name_of(menu->menu().text) == "Pick your animal.") break;
        if (!row.choose || avoided_rows.contains(row.label.english())) continue;
        all.push_back({row.label.english(), [=](App& app) { menu->choose(app, index); }});
      }
    }
    if (auto* const entry = dynamic_cast<app::TextEntry*>(&app_.layers().top())) {
      for (const char* text : {"", ",", "Eve", "~/"}) {
        all.push_back({text, [=](App& app) { entry->submit(app, text); }});
      }
    }
    // The global shortcuts are tried only once, from the title screen.
    const bool is_near_title = app_.layers().size() <= 2;
    for (const auto& shortcut :
         is_near_title ? app_.shortcuts() : app_.layers().top().shortcuts(app_)) {
      all.push_back({std::string(shortcut.word), shortcut.act});
    }
    if (dynamic_cast<app::BoardLayer*>(&app_.layers().top()) != nullptr) {
      all.push_back({"Esc", [](App& app) { app.layers().top().back(app); }});
    }
    return all;
  }

  bool take(const std::string& name) {
    const std::vector<WalkStep> offered = steps();
    const auto step = std::ranges::find(offered, name, &WalkStep::name);
    if (step != offered.end()) run(step->task);
    return step != offered.end();
  }

  /// Closes the layers above that one. Returns false if it is no longer open.
  bool return_to(int id) {
    const auto has_id = [id](const auto& layer) { return layer->id() == id; };
    if (std::ranges::none_of(app_.layers(), has_id)) return false;
    while (app_.layers().top().id() != id)
      run([](App& app) { app.layers().close(app.layers().top()); });
    return true;
  }

  /// `path` lists the steps that lead here from the game chooser. It is empty if there are none.
  void explore(std::vector<std::string> path) {
    const std::string here = layer_key();
    if (!explored_.insert(here).second) return;
    int id = app_.layers().top().id();
    if (auto* const menu = dynamic_cast<app::MenuLayer*>(&app_.layers().top())) try_rows(*menu);
    if (auto* const replay = dynamic_cast<app::ReplayLayer*>(&app_.layers().top()))
      step_through(*replay);
    if (auto* const page = dynamic_cast<app::PageLayer*>(&app_.layers().top())) {
      while (page->card + 1 < page->card_count()) run([&](App&) { ++page->card; });
    }
    for (const WalkStep& step : steps()) {
      if (!return_to(id)) {
        close_all_layers();
        for (const std::string& name : path) take(name);
        if (layer_key() != here) return;
        id = app_.layers().top().id();
      }
      if (!take(step.name)) continue;
      path.push_back(step.name);
      explore(path);
      path.pop_back();
    }
    const auto* const board =
        return_to(id) ? dynamic_cast<app::BoardLayer*>(&app_.layers().top()) : nullptr;
    if (board == nullptr) return;
    const bool is_quick = has_dice(app_.game()) || board->is_puzzle();
    play_on(is_quick ? 12 : 1);
  }

  /// Shows each row's help, and cycles each setting through its options and back.
  void try_rows(app::MenuLayer& menu) {
    for (int index = 0; index < std::ssize(menu.menu().rows); ++index) {
      run([&](App&) { menu.set_cursor(index); });
      const app::Row row = menu.menu().rows[index];
      const int count = row.choose ? 0 : static_cast<int>(row.options.labels.size());
      for (int step = 1; step <= count; ++step) {
        // A setting may add rows above itself, as the number of players does.
        const int now_at = driver_.find_row(row.label.english());
        if (now_at >= 0)
          run([&](App& app) { menu.set(app, now_at, (row.options.selected + step) % count); });
      }
    }
  }

  void step_through(app::ReplayLayer& replay) {
    for (int index = 0; index <= replay.record().history.size(); ++index) {
      run([&](App&) { replay.go_to(index); });
    }
  }

  void command(const session::Command& command) {
    run([&](App&) { driver_.board().command(command); });
  }

  /// Makes random choices, asking for tips, until the board closes or `max_steps` is reached.
  void play_on(int max_steps) {
    for (int step = 0;
         step < max_steps && dynamic_cast<app::BoardLayer*>(&app_.layers().top()) != nullptr;
         ++step) {
      const session::Session& session = driver_.board().session();
      if (session.is_over()) return run([&](App& app) { driver_.board().next(app); });
      if (session.waits_for() == Wait::prompt) {
        const bool asks_why = session.prompt()->kind == session::Prompt::Kind::coach;
        if (asks_why) command({Verb::why});
        command({Verb::yes});
      } else if (session.waits_for() == Wait::person) {
        for (int tip = 0; tip < 3 && step % 3 == 0; ++tip) command({Verb::tip});
        const auto choices = choices_of(session.position());
        command({Verb::choose, choices[random_.next() % choices.size()]});
      } else {
        command({Verb::proceed});
      }
    }
  }

  void play_game(const Record& record) {
    close_all_layers();
    run([&](App& app) {
      app.enter(record.history.game());
      app::start_game(app, record);
    });
    play_on(has_dice(app_.game()) ? 60 : 6);
    explore({});
  }

  /// Joins a club, takes up a challenge, closes that game when it is overdue, and sees the
  /// standings.
  void play_in_club() {
    AppDriver remote({.game = Game::slide5, .profile = "Cy"});
    close_all_layers();
    driver_.services.fake_network = FakeNetwork();
    const auto server = driver_.services.fake_network.server = remote.services.fake_network.server;
    run([](App& app) { app.enter(Game::slide5); });
    for (AppDriver* const member : {&driver_, &remote}) {
      member->shortcut("join");
      member->choose("Join the club");
      on_step_();
      member->submit(server->roster().code);
    }
    const std::string name = app_.preferences().profile().name;
    for (const char* const row : {"Challenge someone", name.c_str(), "Slide-5", "Back to the club"})
      remote.choose(row);
    run([](App&) {});
    for (const char* const step : {"Cy", "Accept", "people", "Back"}) REQUIRE(take(step));
    command({Verb::choose, *parse_action(Game::slide5, "1")});
    REQUIRE(take("club"));
    server->advance_clock(net::days_to_move * 86'400'000LL);
    for (const char* const step : {"Cy", "close", "Yes, close it"}) REQUIRE(take(step));
    run([](App& app) { app.layers().close_windows(); });
    for (const char* const step : {"club", "Standings"}) REQUIRE(take(step));
  }

  /// Plays with a remote player, through a knock, a game, a rematch and a disconnection.
  void play_online(bool we_host) {
    AppDriver remote({.game = Game::slide5, .profile = "Cy"});
    // Tables from earlier in the walk would still be listed.
    close_all_layers();
    driver_.services.fake_network = FakeNetwork();
    driver_.services.fake_network.server = remote.services.fake_network.server;
    run([](App& app) { app.enter(Game::slide5); });
    AppDriver& host = we_host ? driver_ : remote;
    AppDriver& guest = we_host ? remote : driver_;
    const auto exchange_messages = [&] {
      for (int round = 0; round < 3; ++round) {
        remote.run([](App&) {});
        run([](App&) {});
      }
    };
    const auto press_enter = [&](AppDriver& player) {
      auto& menu = player.top<app::MenuLayer>();
      player.run([&](App& app) { menu.choose(app, menu.cursor()); });
      exchange_messages();
    };
    host.shortcut("host");
    host.choose("Start");
    guest.shortcut("join");
    exchange_messages();
    guest.run([&](App& app) {
      guest.top<app::MenuLayer>().choose(app, guest.find_row("Type a code") - 1);
    });
    exchange_messages();
    press_enter(host);
    for (int move = 0; move < 9; ++move) {
      AppDriver& mover = move % 2 == 0 ? host : guest;
      const Action action = *parse_action(Game::slide5, move % 2 == 0 ? "1" : "2");
      mover.run([&](App&) { mover.board().command({Verb::choose, action}); });
      exchange_messages();
    }
    run([&](App& app) { driver_.board().next(app); });
    remote.shortcut("rematch");
    exchange_messages();
    driver_.run([](App& app) { app.layers().close_windows(); });
    driver_.shortcut("rematch");
    exchange_messages();
    remote.run([](App& app) { app.return_to_title(); });
    exchange_messages();
    close_all_layers();
  }

  void take_lessons(Game game) {
    const std::vector<session::Lesson>& lessons = app_.module_of(game).tutor.lessons();
    for (const session::Lesson& lesson : lessons) {
      close_all_layers();
      run([&](App& app) { app.enter(game); });
      REQUIRE(take("Learn to play"));
      REQUIRE(take(lesson.title.english()));
      finish_lesson();
    }
  }

  /// A lesson refuses all but the right choice, so trying each in turn gets through it.
  void finish_lesson() {
    const session::Session& session = driver_.board().session();
    std::size_t attempt = 0;
    for (int step = 0; !session.is_completed(); ++step) {
      REQUIRE(step < 400);
      if (session.has_failed()) {
        command({Verb::undo});
      } else if (session.waits_for() == Wait::person) {
        const auto choices = choices_of(session.position());
        command({Verb::choose, choices[attempt++ % choices.size()]});
      } else {
        command({session.prompt() ? Verb::yes : Verb::proceed});
      }
    }
    run([&](App& app) { driver_.board().next(app); });
  }

  AppDriver& driver_;
  App& app_;
  std::function<void()> on_step_;
  std::set<std::string> explored_;
  Random random_{1};
};

}  // namespace

app::Launch family_launch() {
  app::Launch launch{.household = household_of({"Ada", "Ben"}), .may_ask_who = true};
  launch.household.profiles.front().shows_rating = true;
  return launch;
}

std::vector<Record> family_games() {
  constexpr const char* long_climb =
      "start then roll:1111 2+2 roll:1166 2+12 stop roll:3434 7+7 roll:3333 6+6 roll:4444 8+8 "
      "roll:1111 roll:6666 12+12 stop";
  std::vector<Record> games{
      record_of(Game::slide5, crowded_boards[0] + std::string(" then 2"), "Ada,cpu:mouse"),
      record_of(Game::cantstop, long_climb, "Ada,cpu:mouse"),
      record_of(Game::cantstop, long_climb, "Ben,Ada"), record_of(Game::slide5, crowded_boards[1]),
      record_of(Game::cantstop, "start then roll:1536")};
  for (std::size_t index = 0; index < games.size(); ++index) {
    games[index].conceded = index == 1 || index == 2;
    games[index].id = index + 1;
    games[index].started = games[index].ended = static_cast<std::int64_t>(index + 1);
  }
  return games;
}

void walk_everywhere(AppDriver& driver, const std::function<void()>& on_step) {
  for (const std::string& label : avoided_rows) {
    REQUIRE_MESSAGE(catalogue_template().find(fmt::format("\"{}\"", label)) != std::string::npos,
                    label);
  }
  Walk(driver, on_step).everywhere();
}

}  // namespace slidestop::test
