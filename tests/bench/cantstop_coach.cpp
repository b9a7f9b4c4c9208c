// Checks Can't Stop's coach against what really happens.

#include <fmt/format.h>

#include <array>
#include <ctime>

#include "base/text.hpp"
#include "cantstop_check.hpp"

namespace slidestop::cantstop {
namespace {

struct Decile {
  Mean stated;
  Mean won;
};

/// Master plays itself, and every player's chance at every position is compared with the result.
bool check_chances(Engine& engine, int games, int players) {
  std::array<Decile, 10> deciles{};
  Mean luck;
  std::clock_t longest_review = 0;
  for (int number = 0; number < games; ++number) {
    const History game = game_at_level(engine, {.players = players}, Level::master, number);
    const std::clock_t start = std::clock();
    const Review review = *engine.review(game, {}, {}, {});
    longest_review = std::max(longest_review, std::clock() - start);
    luck.add(review.luck_and_skill[0].luck);
    for (int index = 0; index < game.size(); ++index) {
      for (int player = 0; player < players; ++player) {
        const double chance = review.values[index][player];
        Decile& decile = deciles[std::min(static_cast<int>(10 * chance), 9)];
        decile.stated.add(chance);
        decile.won.add(review.values.back()[player]);
      }
    }
  }
  double widest = 0;
  fmt::print("stated   won  positions\n");
  for (const auto& [stated, won] : deciles) {
    fmt::print("{:6.1f} {:5.1f} {:10}\n", 100 * stated.value(), 100 * won.value(), won.count());
    widest = std::max(widest, std::abs(stated.value() - won.value()));
  }
  fmt::print("widest gap: {:.1f} points\nfirst player's luck: {} points\nlongest review: {} ms\n",
             100 * widest, luck.text(100), longest_review * 1000 / CLOCKS_PER_SEC);
  return widest <= 0.03 && std::abs(luck.value()) <= luck.margin();
}

bool check_ranking(Engine& engine, int games, int players) {
  bool ranked = true;
  double error_below = 1;
  for (const Level level : levels_of(Game::cantstop)) {
    Mean error;
    for (int number = 0; number < games; ++number) {
      const History game = game_at_level(engine, {.players = players}, level, number);
      const Review review = *engine.review(game, {}, {}, {});
      for (const Judgement& decision : review.decisions) error.add(decision.loss);
    }
    fmt::print("{} loses {} points a decision\n", name_of(level), error.text(100));
    ranked = ranked && error.value() < error_below;
    error_below = error.value();
  }
  return ranked;
}

}  // namespace

Verdict check_coach(std::span<char*> words) {
  const int games = words.empty() ? 1000 : parse_number(words[0]).value_or(0);
  const int players = words.size() < 2 ? 2 : parse_number(words[1]).value_or(0);
  if (games < 1 || players < 2 || players > max_players) return Verdict::wrong_usage;
  const auto engine = make_engine();
  const bool calibrated = check_chances(*engine, games, players);
  return check_ranking(*engine, 100, players) && calibrated ? Verdict::passed : Verdict::failed;
}

Verdict check_reviews(std::span<char*> words) {
  const int games = parse_number(word_or(words, 0, "100")).value_or(0);
  const int players = parse_number(word_or(words, 1, "2")).value_or(0);
  if (games < 1 || players < 1 || players > max_players) return Verdict::wrong_usage;
  const auto engine = make_engine();
  std::clock_t spent = 0;
  std::size_t decisions = 0;
  for (int number = 0; number < games; ++number) {
    const History game = game_at_level(*engine, {.players = players}, Level::easy, number);
    const std::clock_t start = std::clock();
    decisions += engine->review(game, {}, {}, {})->decisions.size();
    spent += std::clock() - start;
  }
  const double seconds = static_cast<double>(spent) / CLOCKS_PER_SEC;
  fmt::print("{} games between easy players, {} decisions: {:.1f} s of processor time\n", games,
             decisions, seconds);
  return seconds <= 0.1 * games ? Verdict::passed : Verdict::failed;
}

}  // namespace slidestop::cantstop
