#include "engine/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"
#include "tools/commands.hpp"
#include "tools/competition.hpp"
#include "tools/formatting.hpp"

namespace slidestop::cli {
namespace {

/// Ranks a tournament's entrants, and formats the result as text, CSV or JSON.
class TournamentReport {
 public:
  TournamentReport(const Competition& competition, const TournamentResult& result)
      : competition_(competition), result_(result), order_(competition.competitors.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, [&](int one, int other) { return is_ahead(one, other); });
  }

  std::string text() const {
    std::string text;
    for (const Forfeit& forfeit : result_.first_forfeits) {
      text += forfeit_text(forfeit, screen_name(competition_.competitors[forfeit.entrant]));
    }
    if (result_.games > 0) {
      text += fmt::format("{}{}\nEach row's score against each column, in percent:\n{}\n",
                          text.empty() ? "" : "\n", table_text(standing_rows()),
                          table_text(cross_rows()));
    }
    return text +
           fmt::format("{}, seed {}\n", counted(result_.games, "game"), competition_.plan.seed);
  }

  std::string csv() const {
    const auto fraction = [](double value) { return fmt::format("{:.4f}", value); };
    TextRows rows{
        {"rank", "name", "score", "low", "high", "rating", "won", "drawn", "lost", "forfeited"}};
    for (const int entrant : order_) rows.front().push_back("against " + name_of(entrant));
    for (const int entrant : order_) {
      const auto [mean, low, high] = result_.standings[entrant].score;
      rows.push_back({fmt::to_string(rank_of(entrant)), name_of(entrant), fraction(mean),
                      fraction(low), fraction(high)});
      add_counts(entrant, "", rows.back());
      for (const int other : order_) {
        const auto share = result_.cross_table[entrant][other];
        rows.back().push_back(share ? fraction(*share) : "");
      }
    }
    return csv_text(rows);
  }

  std::string json() const {
    Json standings = Json::array();
    for (const int entrant : order_) {
      Json against = Json::object();
      for (const int other : order_) {
        if (other != entrant)
          against[name_of(other)] = or_null(result_.cross_table[entrant][other]);
      }
      Json standing = standing_json(result_.standings[entrant], competition_.competitors[entrant]);
      standing["rank"] = rank_of(entrant);
      standing["rating"] = or_null(rating_of(entrant));
      standing["against"] = against;
      standings.push_back(standing);
    }
    const Json whole =
        Json::object({{"games", result_.games},
                      {"seed", competition_.plan.seed},
                      {"standings", standings},
                      {"forfeits", forfeits_json(result_.first_forfeits, competition_)}});
    return json_line(whole) + '\n';
  }

 private:
  const std::string& name_of(int entrant) const { return competition_.competitors[entrant].name; }
  std::optional<long> rating_of(int entrant) const {
    const auto rating = result_.ratings[entrant];
    return rating ? std::optional(std::lround(*rating)) : std::nullopt;
  }

  bool is_ahead(int one, int other) const {
    // Round, so that thirds of a point summed in a different order still tie.
    const auto billionths = [&](int entrant) {
      return std::llround(result_.standings[entrant].score.mean * 1e9);
    };
    return billionths(one) > billionths(other);
  }

  /// Equal scores share a rank.
  int rank_of(int entrant) const {
    return 1 + static_cast<int>(
                   std::ranges::count_if(order_, [&](int one) { return is_ahead(one, entrant); }));
  }

  void add_counts(int entrant, const char* if_unrated, std::vector<std::string>& row) const {
    const auto rating = rating_of(entrant);
    row.push_back(rating ? fmt::to_string(*rating) : if_unrated);
    const Standing& standing = result_.standings[entrant];
    for (const int figure : {standing.won, standing.drawn, standing.lost, standing.forfeited}) {
      row.push_back(fmt::to_string(figure));
    }
  }

  std::string numbered(int number, int entrant) const {
    return fmt::format("{:{}} {}", number, fmt::to_string(order_.size()).size(),
                       screen_name(competition_.competitors[entrant]));
  }

  TextRows standing_rows() const {
    TextRows rows{{"", "score", "95% interval", "rating", "won", "drawn", "lost", "forfeited"}};
    for (const int entrant : order_) {
      const auto [mean, low, high] = result_.standings[entrant].score;
      rows.push_back({numbered(rank_of(entrant), entrant), fmt::format("{:.1f}%", 100 * mean),
                      fmt::format("{:.1f}% to {:5.1f}%", 100 * low, 100 * high)});
      add_counts(entrant, "-", rows.back());
    }
    return rows;
  }

  TextRows cross_rows() const {
    TextRows rows(1, {""});
    for (const int entrant : order_) {
      const auto number = static_cast<int>(rows.size());
      rows.front().push_back(fmt::to_string(number));
      auto& row = rows.emplace_back(1, numbered(number, entrant));
      for (const int other : order_) {
        const auto share = result_.cross_table[entrant][other];
        row.push_back(share ? fmt::format("{:3.0f}", 100 * *share) : "  -");
      }
    }
    return rows;
  }

  const Competition& competition_;
  const TournamentResult& result_;
  std::vector<int> order_;
};

}  // namespace

Exit run_tournament(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  if (arguments.has("csv") && invocation.wants_json()) {
    return invocation.wrong_usage("--csv cannot go with --json");
  }
  const auto seats = arguments.number("seats", 2, 2, most_players(invocation.game()));
  if (!seats) return invocation.wrong_usage(seats.error().message);
  if (std::ssize(arguments.operands) < *seats) {
    return invocation.wrong_usage(fmt::format(
        "a tournament needs at least {} players, as in: tournament ada=exec:./ada.py easy hard",
        *seats));
  }
  const auto competition = competition_of(invocation, *seats);
  if (!competition) return invocation.wrong_usage(competition.error().message);
  const auto games = tournament_games(competition->plan);
  if (!games) return invocation.wrong_usage(games.error().message);

  const auto play = [&](const MatchPlan& plan, const Progress& progress,
                        const std::stop_token& stop) -> Result<std::string> {
    const auto result = play_tournament(plan, progress, stop);
    if (!result) return result.error();
    const TournamentReport report(*competition, *result);
    if (invocation.wants_json()) return report.json();
    return arguments.has("csv") ? report.csv() : report.text();
  };
  return run_competition(invocation, *competition, *games, play);
}

}  // namespace slidestop::cli
