#include "boards/podium.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace slidestop::app {
namespace {

int place_of(const Record& record, const Narrator& narrator, int player) {
  const auto score = [&](int seat) {
    if (record.winning_player() == seat) return std::numeric_limits<int>::max();
    const Position& end = record.history.current();
    return has_resigned(end, seat) ? -1 : narrator.progress(end, seat);
  };
  int place = 1;
  for (int other = 0; other < std::ssize(record.seats); ++other) {
    if (score(other) > score(player)) ++place;
  }
  return place;
}

/// The kind of statistic in which the player came nearest to the best at the table. A kind that is
/// `taken` counts for less, so it is chosen only if the player has little else.
std::size_t best_kind(const std::vector<std::vector<Statistic>>& all, int player,
                      const std::set<std::size_t>& taken) {
  const std::vector<Statistic>& own = all.at(player);
  std::size_t best = own.size() - 1;
  double best_share = 0;
  // The last kind is only for a player who has done nothing else.
  for (std::size_t kind = 0; kind + 1 < own.size(); ++kind) {
    int most = 1;
    for (const std::vector<Statistic>& other : all) most = std::max(most, other[kind].amount);
    const double share = (taken.contains(kind) ? 0.1 : 1.0) * own[kind].amount / most;
    if (share <= best_share) continue;
    best = kind;
    best_share = share;
  }
  return best;
}

}  // namespace

std::vector<Results::Player> placed_players(const Record& record, const Narrator& narrator) {
  std::vector<Results::Player> players;
  std::vector<std::vector<Statistic>> statistics;
  std::vector<int> last_first;
  for (int seat = 0; seat < std::ssize(record.seats); ++seat) {
    players.push_back({shown_name(record.seats[seat]),
                       {},
                       record.seats[seat].color,
                       place_of(record, narrator, seat)});
    statistics.push_back(narrator.statistics(record.history, seat));
    last_first.push_back(seat);
  }
  // Whoever came last has the least to choose from, and so chooses first.
  std::ranges::stable_sort(last_first, std::greater(),
                           [&](int seat) { return players[seat].place; });
  std::set<std::size_t> taken;
  for (const int seat : last_first) {
    const std::size_t kind = best_kind(statistics, seat, taken);
    taken.insert(kind);
    if (statistics[seat][kind].amount > 0) players[seat].feat = statistics[seat][kind].text;
  }
  return players;
}

}  // namespace slidestop::app
