#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "engine/cantstop/card.hpp"
#include "engine/cantstop/claim.hpp"
#include "texts.hpp"

namespace slidestop::cantstop::ui {
namespace {

using Cells = std::vector<Phrase>;

Phrase number_cell(int number) { return verbatim(fmt::to_string(number)); }

app::Block column_table(const Card& card) {
  const auto row = [](const Phrase& name, const Card::Row& numbers) {
    Cells cells{name};
    for (const int number : numbers) cells.push_back(number_cell(number));
    return cells;
  };
  Cells columns{phrase_in("on the card", "Column")};
  for (const char* pair : {"2/12", "3/11", "4/10", "5/9", "6/8", "7"})
    columns.push_back(verbatim(pair));
  return app::table({columns, row(phrase_in("on the card", "Step"), card.step),
                     row(phrase("High step (middle square and up)"), card.high_step),
                     row(phrase_in("on the card", "Tower"), card.tower)});
}

app::Block limit_table(const Card& card) {
  return app::table(
      {{phrase("Your limit is the Tower numbers of your towers' columns,"),
        phrase_in("on the card", "plus")},
       {phrase("for each tower in a column where you have a marker"), number_cell(card.on_marker)},
       {phrase("for each free tower"), number_cell(card.free_tower)},
       {phrase("if you have towers both below and above column 7"), number_cell(card.both_sides)},
       {phrase("if any player needs just one more column"), number_cell(card.last_column)}});
}

std::vector<app::Block> for_children(const ShortCard& card) {
  const Phrase columns = all_of(card.good_columns);
  return {app::heading(phrase("For children")),
          app::paragraph(
              phrase("Pick tops first, then fewer towers outside {columns}, then more steps.",
                     {{"columns", columns}})),
          app::paragraph(phrase("Roll while a tower is free, unless stopping wins the game.")),
          app::paragraph(
              plural("Then stop on a top, or after {count} step for each tower on {columns}.",
                     "Then stop on a top, or after {count} steps for each tower on {columns}.",
                     card.good_steps, {{"columns", columns}}))};
}

Phrase pairing_remark(const CardChoice& choice) {
  const Phrase play = play_label(std::get<Play>(choice.action));
  if (choice.rule == CardChoice::Rule::top) {
    return phrase("Card: {play}, for the top.", {{"play", play}});
  }
  // Translators: the scores of the best pairing and of the next best. Keep it short.
  return phrase("Card: {play}, by {score} to {next}.",
                {{"play", play}, {"score", choice.count}, {"next", choice.compared_with}});
}

}  // namespace

std::vector<app::Block> card_page() {
  std::vector<app::Block> page{
      column_table(built_in_card()), limit_table(built_in_card()),
      app::paragraph(phrase(
          "Which pairing? Score the limit that it leaves you, plus Step or High step for each "
          "square that it gains. Prefer a win, then more tops, then the higher score, then the "
          "pairing that climbs the lowest column number.")),
      app::paragraph(phrase(
          "Roll or stop? Stop if that wins. If not, roll while a tower is free, then stop on a "
          "top. With no top, count Step (never High step) for each square gained this turn, and "
          "stop if that reaches your limit. If you may not stop, roll."))};
  std::ranges::move(for_children(built_in_short_card()), std::back_inserter(page));
  return page;
}

Phrase card_remark(const State& state) {
  using enum CardChoice::Rule;
  if (state.is_over()) return {};
  const CardChoice choice = choose_by_card(built_in_card(), state);
  if (choice.rule == no_choice || choice.rule == win) return {};
  if (state.dice()) return pairing_remark(choice);
  if (choice.rule == free_tower) return phrase("Card: a tower is free, so roll.");
  if (choice.rule == top) return phrase("Card: stop on a top.");
  const std::initializer_list<Placeholder> numbers{{"points", choice.count},
                                                   {"limit", choice.compared_with}};
  return std::holds_alternative<Roll>(choice.action)
             ? phrase("Card: count {points}, limit {limit}: roll.", numbers)
             : phrase("Card: count {points}, limit {limit}: stop.", numbers);
}

}  // namespace slidestop::cantstop::ui
