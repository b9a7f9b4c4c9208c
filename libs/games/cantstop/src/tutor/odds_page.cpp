#include <fmt/format.h>

#include <array>

#include "rules/cantstop/pairing.hpp"
#include "texts.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// A row for each middle tower, and a column for each highest one.
app::Block odds_table(int lowest) {
  std::vector<std::vector<Phrase>> rows{{phrase("Third tower")}};
  for (int highest = lowest + 2; highest <= last_column; ++highest) {
    rows[0].push_back(verbatim(fmt::to_string(highest)));
  }
  for (int middle = lowest + 1; middle < last_column; ++middle) {
    std::vector<Phrase> row{all_of(std::array{lowest, middle})};
    row.resize(middle - lowest);
    for (int highest = middle + 1; highest <= last_column; ++highest) {
      const double busts = rolls_without(std::array{lowest, middle, highest});
      row.push_back(percentage(busts / possible_rolls));
    }
    rows.push_back(row);
  }
  return app::table(rows);
}

}  // namespace

std::vector<app::Block> odds_page() {
  std::vector<app::Block> page{app::paragraph(
      phrase("The risk that a roll busts. Find your two lowest columns on the left."))};
  for (int lowest = first_column; lowest + 2 <= last_column; ++lowest)
    page.push_back(odds_table(lowest));
  return page;
}

}  // namespace slidestop::cantstop::ui
