#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <map>
#include <thread>

#include "e2e/harness/home.hpp"
#include "e2e/harness/mirror.hpp"
#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

struct Steps {
  std::string keys;
  /// How long the game is after the keys, before any pairing has played itself.
  int actions = 0;
};

/// Ends at a pairing that plays itself, which a key that is typed ahead would take instead.
Steps take_steps(Mirror& mirror, int count) {
  std::string keys;
  for (; count > 0 && !mirror.is_over(); --count) {
    const int actions = mirror.record().history.size();
    keys += mirror.take_step();
    if (mirror.record().history.size() > actions + 1) return {keys, actions + 1};
  }
  return {keys, mirror.record().history.size()};
}

/// Plays as fast as the screen answers, types a few steps at once, and kills the game while it is
/// busy with them. Returns how many of the actions that were shown are not in the save.
int actions_lost(Game game, int seed, bool slow_disk) {
  Random random(seed, 1);
  const Home home;
  if (slow_disk) home.slow_disk();
  MirroredWindow window(Home::with_faulty_disk(home.game_of(game, "Ada,Bob", seed)));
  Mirror& mirror = window.mirror;
  expect(mirror.appears_in(window), "a game");
  for (int steps = random.below(game == Game::slide5 ? 25 : 60); steps > 0; --steps) {
    window.type(take_steps(mirror, 1).keys);
    expect(mirror.appears_in(window), "a frame");
  }
  const view::Canvas screen_before = mirror.canvas();
  const int actions_before = mirror.record().history.size();
  const Steps last = take_steps(mirror, 1 + random.below(3));
  window.type(last.keys);
  std::this_thread::sleep_for(std::chrono::microseconds{random.below(1 << (7 + random.below(7)))});
  window.signal(SIGKILL);
  expect(window.finish() == -SIGKILL, "the kill to be what ended it");

  const int shown = looks_the_same(screen_before, window.screen()) ? actions_before : last.actions;
  const auto games = home.games(game);
  if (games.empty()) return shown;
  const History& saved = games[0].history;
  History played = mirror.record().history;
  played.truncate(std::min(played.size(), saved.size()));
  expect(games.size() == 1 && saved == played, "one save, of the game that was played");
  const bool is_offered = home.archive(game).latest_unfinished().game.has_value();
  expect(is_offered != games[0].is_finished(), "Continue to offer it");
  return std::max(0, shown - saved.size());
}

}  // namespace

void kill_at_random(Game game, int kills, bool slow_disk) {
  std::map<int, int> kills_by_loss;
  for (int seed = 1; seed <= kills; ++seed) ++kills_by_loss[actions_lost(game, seed, slow_disk)];
  for (const auto& [lost, count] : kills_by_loss) {
    fmt::print("{}{}: {} of {} kills lost {} of the actions shown\n", name_of(game),
               slow_disk ? ", slow disk" : "", count, kills, lost);
  }
  expect(kills_by_loss.upper_bound(1) == kills_by_loss.end(), "no kill to lose more than one");
}

}  // namespace slidestop::e2e
