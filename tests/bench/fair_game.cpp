// Simulates people of fixed strength who always ask for a fair game, and reports how they fare once
// their ratings have had ten games to settle.

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <functional>
#include <span>

#include "base/random.hpp"
#include "base/text.hpp"
#include "engine/match.hpp"
#include "games.hpp"
#include "rules/rivals.hpp"
#include "session/career.hpp"

namespace slidestop {
namespace {

constexpr std::string_view usage = R"(usage: fair-game-check GAME CAREERS [PLAYER...]
Each PLAYER, a level or a rival, stands in for a person and plays real games. With none, people of
every strength on the ladder win as often as their true ratings say.
)";

constexpr int settling_games = 10;
constexpr int counted_games = 10;

/// Plays one game against a rival, and gives the score.
using Person = std::function<double(std::string_view rival, bool goes_first, std::uint64_t seed)>;

Person model_person(const session::Tutor& tutor, double strength) {
  return [&tutor, strength](std::string_view rival, bool /*goes_first*/, std::uint64_t seed) {
    return Random(seed).fraction() < session::expected_score(strength, tutor.rating_of(rival)) ? 1
                                                                                               : 0;
  };
}

Person computer_person(Game game, const Seat& seat) {
  return [game, seat](std::string_view rival, bool goes_first, std::uint64_t seed) {
    MatchPlan plan{.start = parse_history(game, "start")->current(),
                   .entrants = {computer_entrant(game, seat),
                                computer_entrant(game, *parse_computer(game, rival))},
                   .games = 1,
                   .seed = seed,
                   .threads = 1};
    if (!goes_first) std::swap(plan.entrants[0], plan.entrants[1]);
    return play_match(plan)->standings.at(goes_first ? 0 : 1).score.mean;
  };
}

/// The mean score of the counted games of one career.
double settled_score(const Person& person, const session::Tutor& tutor, Random random) {
  session::Career career{.rating = session::first_rating(tutor)};
  double total = 0;
  for (int game = 0; game < settling_games + counted_games; ++game) {
    const std::string_view rival = rival_ids.at(session::fair_rung(career, tutor));
    const double score = person(rival, game % 2 == 0, random.next());
    if (game >= settling_games) total += score;
    const std::array results{session::RatedGame{session::rating_of_computer(rival, tutor), score}};
    career.rating = session::rating_after(career.rating, results);
    if (score == 1) career.opponents.push_back({*parse_computer(tutor.game(), rival), {.won = 1}});
  }
  return total / counted_games;
}

bool is_treated_fairly(std::string_view name, const Person& person, const session::Tutor& tutor,
                       int careers) {
  double mean = 0;
  double mean_square = 0;
  for (int career = 0; career < careers; ++career) {
    const double score = settled_score(person, tutor, Random(1, career));
    mean += score / careers;
    mean_square += score * score / careers;
  }
  const double margin = 1.96 * std::sqrt(std::abs(mean_square - mean * mean) / careers);
  fmt::print("{:6} scores {:.1f}% +- {:.1f} in games {} to {}\n", name, 100 * mean, 100 * margin,
             settling_games + 1, settling_games + counted_games);
  return mean >= 0.4 && mean <= 0.6;
}

bool check_models(const session::Tutor& tutor, int careers) {
  constexpr int steps = 2 * (rival_count - 1);
  const double lowest = tutor.rating_of(rival_ids.front());
  const double highest = tutor.rating_of(rival_ids.back());
  bool fair = true;
  for (int step = 0; step <= steps; ++step) {
    const double strength = lowest + (highest - lowest) * step / steps;
    const std::string name = fmt::format("{:.0f}", strength);
    fair = is_treated_fairly(name, model_person(tutor, strength), tutor, careers) && fair;
  }
  return fair;
}

/// Whether everyone got fair games, or nothing if the arguments are invalid.
std::optional<bool> check(std::span<char*> words) {
  if (words.size() < 2) return std::nullopt;
  const auto game = parse_game(words[0]);
  const int careers = parse_number(words[1]).value_or(0);
  if (!game || careers < 1) return std::nullopt;
  const session::Tutor& tutor = installed_games().at(static_cast<std::size_t>(*game)).tutor;
  if (words.size() == 2) return check_models(tutor, careers);
  bool fair = true;
  for (const char* const id : words.subspan(2)) {
    const auto seat = parse_computer(*game, id);
    if (!seat || seat->level() == Level::perfect) return std::nullopt;
    fair = is_treated_fairly(id, computer_person(*game, *seat), tutor, careers) && fair;
  }
  return fair;
}

}  // namespace
}  // namespace slidestop

int main(int argc, char** argv) {
  const std::optional<bool> fair = slidestop::check(std::span(argv, argc).subspan(1));
  if (fair) return *fair ? 0 : 1;
  fmt::print(stderr, "{}", slidestop::usage);
  return 2;
}
