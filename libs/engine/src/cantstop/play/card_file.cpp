#include "card_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"

namespace slidestop::assets {
std::string_view cantstop_card();
}

namespace slidestop::cantstop {
namespace {

/// The numbers on the compiled-in file's line with that name.
std::vector<int> card_numbers(std::string_view name) {
  std::vector<int> numbers;
  for (const std::string_view line : split(assets::cantstop_card(), '\n')) {
    const std::vector<std::string_view> parts = words(line);
    if (parts.empty() || parts.front() != name) continue;
    for (const std::string_view part : std::span(parts).subspan(1)) {
      numbers.push_back(parse_number(part).value());
    }
  }
  return numbers;
}

Card::Row card_row(std::string_view name) {
  const std::vector<int> numbers = card_numbers(name);
  Card::Row row{};
  for (std::size_t index = 0; index < row.size(); ++index) row[index] = numbers.at(index);
  return row;
}

}  // namespace

const Card& built_in_card() {
  static const Card card{.step = card_row("step"),
                         .high_step = card_row("high-step"),
                         .tower = card_row("tower"),
                         .on_marker = card_numbers("on-marker").at(0),
                         .free_tower = card_numbers("free-tower").at(0),
                         .both_sides = card_numbers("both-sides").at(0),
                         .last_column = card_numbers("last-column").at(0)};
  return card;
}

const ShortCard& built_in_short_card() {
  static const ShortCard card = [] {
    const int good_steps = card_numbers("good-steps").at(0);
    return ShortCard{card_numbers("good-columns"), good_steps};
  }();
  return card;
}

std::string card_file_text(const Card& card, const ShortCard& short_card) {
  return fmt::format(
      "# Written by cantstop-card.\n"
      "step {}\nhigh-step {}\ntower {}\n"
      "on-marker {}\nfree-tower {}\nboth-sides {}\nlast-column {}\n"
      "good-columns {}\ngood-steps {}\n",
      fmt::join(card.step, " "), fmt::join(card.high_step, " "), fmt::join(card.tower, " "),
      card.on_marker, card.free_tower, card.both_sides, card.last_column,
      fmt::join(short_card.good_columns, " "), short_card.good_steps);
}

}  // namespace slidestop::cantstop
