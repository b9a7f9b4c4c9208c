// Measures the ladder of Can't Stop's rivals, and the style of each.

#include <fmt/format.h>

#include "base/text.hpp"
#include "cantstop_check.hpp"
#include "engine/cantstop/habits.hpp"
#include "engine/cantstop/rivals.hpp"
#include "rules/rivals.hpp"

namespace slidestop::cantstop {
namespace {

struct MatchScore {
  std::size_t one, other;
  double score;
};

double expected_score(double lead) { return 1 / (1 + std::pow(10, -lead / 400)); }

/// The ratings that fit the results best, with the anchor at 600. Every match counts alike, since
/// results depend on styles more than on the luck of the sample.
std::vector<double> fit_ratings(const std::vector<MatchScore>& matches, std::size_t players,
                                std::size_t anchor) {
  constexpr int passes = 20'000;
  constexpr double step = 10;
  std::vector<double> ratings(players);
  for (int pass = 0; pass < passes; ++pass) {
    for (const auto& [one, other, score] : matches) {
      const double residual = score - expected_score(ratings[one] - ratings[other]);
      const double change = step * residual;
      ratings[one] += change;
      ratings[other] -= change;
    }
  }
  const double shift = 600 - ratings[anchor];
  for (double& rating : ratings) rating += shift;
  return ratings;
}

class Tournament {
 public:
  double play(std::string_view one, std::string_view other, int games) {
    const double score = score_against(*engine_, computer(one), computer(other), games);
    fmt::print("{:6} against {:6} {:5.1f}% +- {:.1f} in {} games\n", one, other, 100 * score,
               196 * std::sqrt(score * (1 - score) / games), games);
    std::fflush(stdout);
    const std::size_t first = place_of(one);
    matches_.push_back({first, place_of(other), score});
    return score;
  }

  /// Returns whether the built-in ratings are near the fitted ones.
  bool print_ratings() {
    const std::size_t anchor = place_of(rival_ids.front());
    const std::vector<double> ratings = fit_ratings(matches_, ids_.size(), anchor);
    bool agree = true;
    fmt::print("       fitted  built in\n");
    for (std::size_t place = 0; place < ids_.size(); ++place) {
      fmt::print("{:6} {:6.0f} {:9.0f}\n", ids_[place], ratings[place], rating_of(ids_[place]));
      agree = agree && std::abs(ratings[place] - rating_of(ids_[place])) < 60;
    }
    return agree;
  }

 private:
  std::size_t place_of(std::string_view id) {
    const std::size_t place = std::find(ids_.begin(), ids_.end(), id) - ids_.begin();
    if (place == ids_.size()) ids_.push_back(id);
    return place;
  }

  std::unique_ptr<Engine> engine_ = make_engine();
  std::vector<std::string_view> ids_;
  std::vector<MatchScore> matches_;
};

}  // namespace

Verdict check_rivals(std::span<char*> words) {
  const int games = parse_number(word_or(words, 0, "10000")).value_or(0);
  if (games < 10) return Verdict::wrong_usage;
  Tournament tournament;
  bool holds = true;
  for (int rung = 1; rung < rival_count; ++rung) {
    const double score = tournament.play(rival_ids[rung], rival_ids[rung - 1], games);
    holds = holds && score >= 0.55 && score <= 0.68;
  }
  holds = tournament.play("easy", rival_ids.front(), games / 5) >= 0.5 && holds;
  // These tie the levels to the ladder, for the ratings.
  constexpr std::array<std::array<std::string_view, 2>, 14> ties{{{"mouse", "random"},
                                                                  {"panda", "medium"},
                                                                  {"easy", "bunny"},
                                                                  {"frog", "mouse"},
                                                                  {"duck", "bunny"},
                                                                  {"easy", "random"},
                                                                  {"frog", "easy"},
                                                                  {"medium", "easy"},
                                                                  {"medium", "cat"},
                                                                  {"hard", "medium"},
                                                                  {"hard", "fox"},
                                                                  {"bear", "hard"},
                                                                  {"card", "hard"},
                                                                  {"owl", "card"}}};
  for (const auto& [one, other] : ties) tournament.play(one, other, games / 5);
  holds = tournament.print_ratings() && holds;
  return holds ? Verdict::passed : Verdict::failed;
}

Verdict check_styles(std::span<char*> words) {
  const int games = parse_number(word_or(words, 0, "300")).value_or(0);
  if (games < 1) return Verdict::wrong_usage;
  const auto engine = make_engine();
  fmt::print("       stops early  rolls on  edges  middle  spends  chases  avoids  points lost\n");
  for (const std::string_view id : rival_ids) {
    const Habits habits = habits_of(*engine, computer(id), games);
    fmt::print("{:6} {:10.0f}% {:8.0f}% {:5.0f}% {:6.0f}% {:6.0f}% {:6.0f}% {:6.0f}% {:12.2f}\n",
               id, 100 * habits.stops_early.value(), 100 * habits.rolls_on.value(),
               100 * habits.edges.value(), 100 * habits.middle.value(), 100 * habits.spends.value(),
               100 * habits.chases.value(), 100 * habits.avoids.value(), 100 * habits.loss.value());
  }
  return Verdict::passed;
}

}  // namespace slidestop::cantstop
