#include "session/career.hpp"

#include <algorithm>
#include <cmath>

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
  CareerBuilder(const Household& household, const Tutor& tutor)
      : household_(household), tutor_(tutor) {}

  void add(const Summary& game) {
    std::vector<Rating> ratings;
    for (const Seat& seat : game.seats) ratings.push_back(rating_of(seat));
    for (int player = 0; player < std::ssize(game.seats); ++player) {
      if (game.seats[player].kind() != SeatKind::person) continue;
      Career& career = career_for(game.seats[player]);
      career.days.insert(game.day());
      career.feats |= game.feats.at(player);
      game.seats.size() == 1 ? add_solo(game, career) : add_multiplayer(game, player, career);
      if (game.credit == Credit::clean) rate(game, player, ratings, career);
    }
  }

  std::vector<Career> most_played_first() {
    std::vector<Career> careers;
    for (auto& [key, career] : careers_) careers.push_back(std::move(career));
    std::ranges::stable_sort(careers, std::greater(),
                             [](const Career& career) { return career.tally.played; });
    return careers;
  }

 private:
  /// A person is listed under their profile's current name.
  const std::string& name_of(const Seat& seat) const {
    const Profile* const profile =
        seat.kind() == SeatKind::person ? household_.find(seat.name) : nullptr;
    return profile != nullptr ? profile->name : seat.name;
  }

  Career& career_for(const Seat& seat) {
    const auto [place, is_new] = careers_.try_emplace(case_folded(name_of(seat)));
    if (is_new) place->second = {.name = name_of(seat), .rating = first_rating(tutor_)};
    return place->second;
  }

  Rating rating_of(const Seat& seat) {
    if (seat.is_computer()) return rating_of_computer(computer_id(seat), tutor_);
    // A bot or a remote player gets the default rating.
    return seat.kind() == SeatKind::person ? career_for(seat).rating : Rating{};
  }

  static void add_solo(const Summary& game, Career& career) {
    ++career.tally.played;
    if (!game.winner || game.credit != Credit::clean || !game.usual_rules) return;
    career.best_solo = std::min(game.turns, career.best_solo.value_or(game.turns));
    if (!game.daily.empty()) career.daily_turns.try_emplace(game.daily, game.turns);
  }

  void add_multiplayer(const Summary& game, int player, Career& career) const {
    const double score = score_of(game, player);
    add_score(career.tally, score);
    career.scores.push_back(score);
    career.streak = score == 1 ? career.streak + 1 : 0;
    career.best_streak = std::max(career.best_streak, career.streak);
    Ids met;
    for (const Seat& other : game.seats) {
      // Two seats with the same rival count as one encounter.
      if (&other == &game.seats[player] || !met.insert(key_of(other)).second) continue;
      add_score(tally_against(other, career), score);
      const auto rung = other.rung();
      if (!rung) continue;
      Stars& stars = career.stars.at(*rung);
      const bool won = score == 1;
      stars = {stars.won || won, stars.won_unaided || (won && game.credit == Credit::clean),
               stars.won_twice_running || (won && stars.won_last), won};
    }
  }

  std::string key_of(const Seat& seat) const {
    return seat.is_computer() ? to_string(seat) : case_folded(name_of(seat));
  }

  Tally& tally_against(const Seat& other, Career& career) const {
    const std::string key = key_of(other);
    for (HeadToHead& met : career.opponents) {
      if (key_of(met.opponent) == key) return met.tally;
    }
    std::vector<Seat> alone{other};
    alone.front().name = name_of(other);
    name_computers(alone);
    return career.opponents.emplace_back(HeadToHead{alone.front()}).tally;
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

  const Household& household_;
  const Tutor& tutor_;
  std::map<std::string, Career> careers_;
};

}  // namespace

int Career::star_count() const {
  int count = 0;
  for (const Stars& of_rival : stars) count += of_rival.count();
  return count;
}

int Career::next_rung() const {
  int rung = rival_count - 1;
  while (rung > 0 && !stars.at(rung - 1).won && !stars.at(rung).won) --rung;
  return rung;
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
    if (profile.has_name(career.name)) return career;
  }
  return {.name = profile.name, .rating = first_rating(tutor)};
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
  for (const auto& [opponent, tally] : career.opponents) {
    if (!opponent.is_computer() || tally.won == 0) continue;
    const int beaten = nearest_rung(tutor.rating_of(computer_id(opponent)), tutor);
    highest = std::max(highest, beaten + max_rungs_above);
  }
  return std::min(highest, nearest_rung(career.rating.value, tutor));
}

}  // namespace slidestop::session
