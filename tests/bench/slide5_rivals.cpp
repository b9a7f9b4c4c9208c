#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "engine/slide5/rivals.hpp"
#include "engine/slide5/styles.hpp"
#include "slide5_check.hpp"

namespace slidestop::slide5 {
namespace {

double score_against(std::string_view one, std::string_view opponent, int games) {
  const auto engine = make_engine();
  const GamesResult result =
      play_games(computer_named(*engine, one), computer_named(*engine, opponent), games);
  fmt::print("{:6} against {:6} {:5.1f}%  ({} won, {} drawn, {} lost)\n", one, opponent,
             100 * result.score(), result.won, result.drawn, result.lost);
  std::fflush(stdout);
  return result.score();
}

struct MatchScore {
  std::size_t first = 0;
  std::size_t second = 0;
  int games = 0;
  double score = 0;
};

/// The ratings under which the results are likeliest, by gradient ascent. The first stays at 600.
std::vector<double> likeliest_ratings(std::size_t players, const std::vector<MatchScore>& matches) {
  std::vector<double> ratings(players);
  for (int step = 0; step < 20'000; ++step) {
    std::vector<double> surplus(players);
    std::vector<double> games(players);
    for (const MatchScore& match : matches) {
      const double expected =
          1 / (1 + std::pow(10, (ratings[match.second] - ratings[match.first]) / 400));
      surplus[match.first] += match.games * (match.score - expected);
      surplus[match.second] -= match.games * (match.score - expected);
      games[match.first] += match.games;
      games[match.second] += match.games;
    }
    for (std::size_t player = 0; player < players; ++player)
      ratings[player] += 200 * surplus[player] / games[player];
  }
  const double shift = 600 - ratings.front();
  for (double& rating : ratings) rating += shift;
  return ratings;
}

}  // namespace

bool check_ladder(int games) {
  bool passes = score_against(rival_ids.front(), "easy", games) <= 0.5;
  for (int rung = 1; rung < rival_count; ++rung) {
    const double score = score_against(rival_ids[rung], rival_ids[rung - 1],
                                       rung == rival_count - 1 ? std::max(games / 5, 2) : games);
    passes = passes && score >= 0.55 && score <= 0.78;
  }
  return passes;
}

bool check_one_slot(int games) {
  const auto engine = make_engine();
  bool passes = true;
  for (int rung = 2; rung < rival_count; ++rung) {
    // Master's games are slow, so it gets a fiftieth of them.
    const int share = rung == rival_count - 1 ? std::max(games / 50, 2) : games;
    int most = 0;
    for (int slot = 1; slot <= slot_count; ++slot) {
      most = std::max(
          most,
          play_games(computer_named(*engine, rival_ids[rung]), one_slot_only(slot), share).lost);
    }
    fmt::print("{:6} loses at most {} of {} games to any one slot\n", rival_ids[rung], most, share);
    passes = passes && 20 * most <= share;
  }
  return passes;
}

bool check_styles(int positions) {
  const auto engine = make_engine();
  std::vector<TestPlayer> rivals;
  rivals.reserve(rival_count);
  for (const std::string_view id : rival_ids) rivals.push_back(computer_named(*engine, id));
  const std::vector<Traits> traits = traits_of(rivals, unfinished_games(*engine, positions));
  bool passes = true;
  for (int rung = 0; rung < rival_count; ++rung) {
    double mean = 0;
    double most = 0;
    for (int other = 0; other < rival_count; ++other) {
      if (other == rung) continue;
      mean += traits[other][rung] / (rival_count - 1);
      most = std::max(most, traits[other][rung]);
    }
    fmt::print("{:6} {:33} {:3.0f}%; the others {:3.0f}%, and at most {:3.0f}%\n", rival_ids[rung],
               trait_names[rung], 100 * traits[rung][rung], 100 * mean, 100 * most);
    passes = passes && traits[rung][rung] > most;
  }
  return passes;
}

bool fit_ratings(int games) {
  std::vector<std::string_view> ids(rival_ids.begin(), rival_ids.end());
  ids.insert(ids.end(), {"random", "easy", "medium", "hard"});
  const auto engine = make_engine();
  std::vector<MatchScore> matches;
  for (std::size_t first = 0; first < ids.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      // Master is slow, so it plays fewer games, and only against the strongest.
      const bool has_master = ids[first] == rival_ids.back() || ids[second] == rival_ids.back();
      const bool are_close = std::abs(rating_of(ids[first]) - rating_of(ids[second])) < 350;
      if (has_master && !are_close) continue;
      const int share = has_master ? std::max(games / 8, 2) : games;
      const GamesResult result =
          play_games(computer_named(*engine, ids[first]), computer_named(*engine, ids[second]),
                     share, matches.size());
      matches.push_back({first, second, share, result.score()});
    }
  }
  const std::vector<double> ratings = likeliest_ratings(ids.size(), matches);
  bool passes = true;
  for (std::size_t player = 0; player < ids.size(); ++player) {
    fmt::print("{:6} fits {:4.0f}, and is rated {:4.0f}\n", ids[player], ratings[player],
               rating_of(ids[player]));
    passes = passes && std::abs(ratings[player] - rating_of(ids[player])) < 60;
  }
  return passes;
}

}  // namespace slidestop::slide5
