#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/slide5/openings.hpp"
#include "texts.hpp"

namespace slidestop::slide5::ui {
namespace {

Phrase slots_cell(const std::vector<int>& slots) {
  return verbatim(fmt::to_string(fmt::join(slots, " ")));
}

app::Block traps_table(const Phrase& title, const std::vector<OpeningTrap>& traps) {
  std::vector<std::vector<Phrase>> rows{{title, phrase("Answers that lose")}};
  for (const auto& [line, losing] : traps) rows.push_back({slots_cell(line), slots_cell(losing)});
  return app::table(rows);
}

app::Block losses_table(const Openings& openings) {
  std::vector<Phrase> slots{phrase_in("in a table", "Slot")};
  std::vector<Phrase> losses{phrase("Openings lost")};
  for (int slot = 1; slot <= lane_length; ++slot) {
    slots.push_back(verbatim(fmt::format("{}/{}", slot, slot_count + 1 - slot)));
    losses.push_back(verbatim(fmt::to_string(openings.losses_by_slot.at(slot - 1))));
  }
  return app::table({slots, losses});
}

}  // namespace

std::vector<app::Block> openings_page() {
  const Openings openings = find_openings();
  return {
      app::paragraph(
          phrase("With best play the game is a draw, and no slot loses before move {number}. "
                 "Then some slot loses in {risky} of the {all} openings.",
                 {{"number", openings.safe_moves + 1},
                  {"risky", openings.risky_lines},
                  {"all", openings.lines}})),
      losses_table(openings),
      traps_table(phrase("The first player's traps"), openings.traps[1 - openings.safe_moves % 2]),
      traps_table(phrase("The second player's traps"), openings.traps[openings.safe_moves % 2]),
      app::paragraph(phrase("Each works in the mirror too: swap 1 with 10, 2 with 9, and so on."))};
}

}  // namespace slidestop::slide5::ui
