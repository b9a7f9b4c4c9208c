#include "session/career.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/unicode.hpp"

namespace slidestop::session {
namespace {

void add_score(Tally& tally, double score) {
  ++tally.played;
  if (score == 1) ++tally.won;
  if (score == 0.5) ++tally.drawn;
  if (score == 0) ++tally.lost;
}

double score_of(const Summary& game, int player) {
  if (game.drawn) return 0.5;
  return game.winner == player ? 1 : 0;
}

int nearest_rung(double rating, const Tutor& tutor) {
  const auto gap = [&](int rung) { return std::abs(tutor.rating_of(rival_ids.at(rung)) - rating); };
  int nearest = 0;
  for (int rung = 1; rung < rival_count; ++rung) {
    if (gap(rung) < gap(nearest)) nearest = rung;
  }
  return nearest;
}

/// Builds careers game by game, since each rating depends on the opponents' ratings at the time.
class CareerBuilder {
 public:
  CareerBuilder(const Household& household, const Tutor& tutor) : tutor_(tutor) {
    for (const Profile& member : household.members())
      member_names_[case_folded(member.name)] = member.id;
  }

  void add(const Summary& game) {
    std::vector<int> players;
    std::vector<Rating> ratings;
    for (const Seat& seat : game.seats) {
      players.push_back(index_of(seat));
      ratings.push_back(careers_[players.back()].rating);
    }
    const auto day = parse_day(game.day());
    for (int player = 0; player < std::ssize(game.seats); ++player) {
      if (game.seats[player].kind() != SeatKind::person) continue;
      Career& career = careers_[players[player]];
      if (day) career.days.insert({*day, *day});
      career.feats |= game.feats.at(player);
      game.seats.size() == 1 ? add_solo(game, career) : add_multiplayer(game, player, players);
      if (game.credit == Credit::clean) rate(game, player, ratings, career);
    }
  }

  std::vector<Career> most_played_first() {
    std::vector<Career> careers = std::move(careers_);
    std::erase_if(careers,
                  [](const Career& career) { return career.person.kind() != SeatKind::person; });
    std::ranges::stable_sort(careers, {},
                             [](const Career& career) { return case_folded(career.person.name); });
    std::ranges::stable_sort(careers, std::greater(),
                             [](const Career& career) { return career.tally.played; });
    return careers;
  }

 private:
  /// Equal for two seats if they hold the same player.
  static std::string key_of(const Seat& seat) {
    if (seat.is_computer()) return to_string(seat);
    if (seat.profile() != ProfileId::nobody) return to_string(seat.profile());
    return fmt::format("{} {}", static_cast<int>(seat.kind()), case_folded(seat.name));
  }

  /// Every player gets an entry in `careers_`, but only those of local people ever change.
  int index_of(const Seat& seat) {
    const auto [place, is_new] = indexes_.try_emplace(key_of(seat), std::ssize(careers_));
    if (!is_new) return place->second;
    std::vector<Seat> alone{seat};
    name_computers(alone);
    Career& career = careers_.emplace_back(Career{.person = alone.front()});
    // A bot or a remote player keeps the default rating.
    if (seat.is_computer()) career.rating = rating_of_computer(computer_id(seat), tutor_);
    if (seat.kind() == SeatKind::person) {
      career.rating = first_rating(tutor_);
      const auto member = member_names_.find(case_folded(seat.name));
      career.is_earlier = member != member_names_.end() && member->second != seat.profile();
    }
    return place->second;
  }

  static void add_solo(const Summary& game, Career& career) {
    ++career.tally.played;
    if (!game.winner || game.credit != Credit::clean || !game.usual_rules) return;
    career.best_solo = std::min(game.turns, career.best_solo.value_or(game.turns));
    if (!game.daily.empty()) career.daily_turns.try_emplace(game.daily, game.turns);
  }

  void add_multiplayer(const Summary& game, int player, std::span<const int> players) {
    Career& career = careers_[players[player]];
    const double score = score_of(game, player);
    add_score(career.tally, score);
    career.scores.push_back(score);
    career.streak = score == 1 ? career.streak + 1 : 0;
    career.best_streak = std::max(career.best_streak, career.streak);
    const bool is_duel = players.size() == 2 && game.usual_rules;
    const int highest_counted = is_duel ? rival_count : career.next_rung;
    for (auto other = players.begin(); other != players.end(); ++other) {
      // Two seats with the same rival count as one encounter.
      if (*other == players[player] || std::find(players.begin(), other, *other) != other) continue;
      add_score(tally_between(players[player], *other), score);
      const auto rung = careers_[*other].person.rung();
      if (!rung) continue;
      Stars& stars = career.stars.at(*rung);
      const bool won = score == 1;
      stars = {stars.won || won, stars.won_unaided || (won && game.credit == Credit::clean),
               stars.won_twice_running || (won && stars.won_last), won};
      if (won) {
        const int opened = std::min({*rung + 1, highest_counted + 1, rival_count - 1});
        career.next_rung = std::max(career.next_rung, opened);
      }
    }
  }

  Tally& tally_between(int own, int other) {
    std::vector<HeadToHead>& opponents = careers_[own].opponents;
    const auto [place, is_new] =
        meetings_.try_emplace(std::int64_t{own} << 32 | other, opponents.size());
    if (is_new)
      opponents.push_back(
          {.opponent = careers_[other].person, .is_earlier = careers_[other].is_earlier});
    return opponents[place->second].tally;
  }

  /// The winner has beaten each of the others. Of two who lost, neither has beaten the other.
  static void rate(const Summary& game, int player, std::span<const Rating> ratings,
                   Career& career) {
    std::vector<RatedGame> results;
    for (int other = 0; other < std::ssize(ratings); ++other) {
      const bool decided = game.drawn || game.winner == player || game.winner == other;
      if (other != player && decided) results.push_back({ratings[other], score_of(game, player)});
    }
    if (results.empty()) return;
    // People who only play each other learn nothing about how they compare with the rivals, so a
    // rating's deviation never drops below the lowest at the table.
    double min_deviation = career.rating.deviation;
    for (const RatedGame& result : results)
      min_deviation = std::min(min_deviation, result.opponent.deviation);
    career.rating = rating_after(career.rating, results);
    career.rating.deviation = std::max(career.rating.deviation, min_deviation);
    career.ratings.push_back(career.rating.value);
  }

  const Tutor& tutor_;
  std::unordered_map<std::string, ProfileId> member_names_;
  std::vector<Career> careers_;
  std::unordered_map<std::string, int> indexes_;
  std::unordered_map<std::int64_t, std::size_t>
      meetings_;  ///< From two indexes to a place in `opponents`.
};

}  // namespace

int Career::star_count() const {
  int count = 0;
  for (const Stars& of_rival : stars) count += of_rival.count();
  return count;
}

std::vector<Career> careers_in(std::span<const Summary> games, const Household& household,
                               const Tutor& tutor) {
  CareerBuilder builder(household, tutor);
  for (const Summary& game : games) {
    if (game.game == tutor.game()) builder.add(game);
  }
  return builder.most_played_first();
}

Career career_of(const Profile& profile, std::span<const Career> careers, const Tutor& tutor) {
  for (const Career& career : careers) {
    if (profile.sits_in(career.person)) return career;
  }
  return {.person = profile.seat(), .rating = first_rating(tutor)};
}

// Glicko-2 learns fast from a surprising loss, but climbs slowly on even games. So a rating starts
// high, and `fair_rung` keeps the first games gentle.
Rating first_rating(const Tutor& tutor) {
  const double lowest = tutor.rating_of(rival_ids.front());
  const double span = tutor.rating_of(rival_ids.back()) - lowest;
  return {lowest + 0.7 * span, span / 3};
}

Rating rating_of_computer(std::string_view id, const Tutor& tutor) {
  return {tutor.rating_of(id), 30};
}

int fair_rung(const Career& career, const Tutor& tutor) {
  constexpr int max_rungs_above = 2;
  int highest = 0;
  for (const HeadToHead& met : career.opponents) {
    if (!met.opponent.is_computer() || met.tally.won == 0) continue;
    const int beaten = nearest_rung(tutor.rating_of(computer_id(met.opponent)), tutor);
    highest = std::max(highest, beaten + max_rungs_above);
  }
  return std::min(highest, nearest_rung(career.rating.value, tutor));
}

}  // namespace slidestop::session
