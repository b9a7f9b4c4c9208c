#include "search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "trials.hpp"

namespace slidestop::cantstop {
namespace {

constexpr int largest_number = 20;
constexpr int generations = 160;
constexpr int population = 100;

/// A card's numbers before rounding, in the order of its fields.
using Numbers = std::array<double, 3 * std::tuple_size_v<Card::Row> + 4>;

/// A rough guess to start from. The steps are those of the Rule of 28.
constexpr Numbers first_guess{6, 5, 4, 3, 2, 1,  12, 10, 8,  6, 4,
                              2, 2, 4, 6, 8, 10, 12, 3,  15, 3, 3};

int scaled(int games, int effort) { return std::max(2, games * effort / 100); }

/// Keeps the card easy to learn: a step is worth at least 1, and no more than one further out.
Card rounded(const Numbers& numbers) {
  std::size_t used = 0;
  const auto next = [&](int least) {
    return std::clamp(static_cast<int>(std::lround(numbers.at(used++))), least, largest_number);
  };
  Card card;
  for (Card::Row* row : {&card.step, &card.high_step}) {
    for (int& number : *row) number = next(1);
    std::ranges::sort(*row, std::greater{});
  }
  for (int& number : card.tower) number = next(0);
  for (int* number : {&card.on_marker, &card.free_tower, &card.both_sides, &card.last_column}) {
    *number = next(0);
  }
  return card;
}

struct Mutation {
  Numbers change{};
  double cost = 0;
};

/// Random changes, each followed by its opposite. A larger number changes by more.
std::vector<Mutation> mutations_of(const Numbers& centre, double spread, Random& random) {
  std::vector<Mutation> mutations(population);
  for (std::size_t index = 0; index < mutations.size(); index += 2) {
    for (std::size_t place = 0; place < centre.size(); ++place) {
      const double change = spread * (4 + centre[place]) * (2 * random.fraction() - 1);
      mutations[index].change[place] = change;
      mutations[index + 1].change[place] = -change;
    }
  }
  return mutations;
}

/// Moves toward the better half of the mutations, and away from the worse, by rank.
void move_toward_best(Numbers& centre, std::vector<Mutation> mutations, double rate) {
  std::ranges::stable_sort(mutations, {}, &Mutation::cost);
  for (int rank = 0; rank < population; ++rank) {
    const double weight = 4.0 * (population - 1 - 2 * rank) / (population * population);
    for (std::size_t place = 0; place < centre.size(); ++place) {
      centre[place] += rate * weight * mutations[rank].change[place];
    }
  }
  for (double& number : centre) number = std::clamp<double>(number, 0, largest_number);
}

std::vector<ShortCard> all_short_cards() {
  constexpr int column_pairs = std::tuple_size_v<Card::Row>;
  // With fewer steps, a pairing's extra step could outweigh a tower outside the good columns.
  constexpr int fewest_steps = 3;
  constexpr int most_steps = 8;
  std::vector<ShortCard> cards;
  for (int set = 1; set < 1 << column_pairs; ++set) {
    std::vector<int> columns;
    for (int column = first_column; column <= last_column; ++column) {
      if ((set & number_for({1, 2, 4, 8, 16, 32}, column)) != 0) columns.push_back(column);
    }
    for (int steps = fewest_steps; steps <= most_steps; ++steps) cards.push_back({columns, steps});
  }
  return cards;
}

}  // namespace

// An evolution strategy. Every card that it tries has whole numbers, so nothing is lost by rounding
// at the end. The changes shrink, and the trials grow, as it goes on.
Card find_card(int effort) {
  Random random(1);
  Numbers centre = first_guess;
  for (int generation = 1; generation <= generations; ++generation) {
    const double left = 1 - static_cast<double>(generation) / generations;
    const int games = scaled(100 + 5 * generation, effort);
    const std::uint64_t seed = random.next();
    std::vector<Mutation> mutations = mutations_of(centre, 0.14 + 0.14 * left, random);
    for (Mutation& mutation : mutations) {
      Numbers changed{};
      std::ranges::transform(centre, mutation.change, changed.begin(), std::plus{});
      mutation.cost = try_card(rounded(changed), games, seed).cost();
    }
    move_toward_best(centre, std::move(mutations), 0.2 + 1.2 * left);
    if (generation % 20 != 0) continue;
    const Strength strength = try_card(rounded(centre), scaled(50'000, effort), 0);
    fmt::print(stderr, "generation {} of {}: {:.2f} turns, {:.1f}% against hard\n", generation,
               generations, strength.solo_turns, 100 * strength.wins_against_hard);
  }
  return rounded(centre);
}

// Each round drops the worse two thirds, and gives the others three times as many games.
ShortCard find_short_card(int effort) {
  std::vector<std::pair<double, ShortCard>> field;
  for (const ShortCard& card : all_short_cards()) field.emplace_back(0, card);
  for (int games = 300; field.size() > 1; games *= 3) {
    for (auto& [cost, card] : field)
      cost = try_card(card.as_card(), scaled(games, effort), games).cost();
    std::ranges::stable_sort(field, {}, [](const auto& entry) { return entry.first; });
    field.resize((field.size() + 2) / 3);
  }
  return field.front().second;
}

}  // namespace slidestop::cantstop
