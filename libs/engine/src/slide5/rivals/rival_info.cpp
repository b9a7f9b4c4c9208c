#include <array>

#include "engine/slide5/rivals.hpp"
#include "rules/rivals.hpp"

namespace slidestop::slide5 {

Phrase rival_style(int rung) {
  switch (rung) {
    case 0: return phrase("Builds a line, but forgets to block yours.");
    case 1: return phrase("Loves the edges, and leaves you the middle.");
    case 2: return phrase("Slides as many chips as it can.");
    case 3: return phrase("Likes the left side, slots 1 to 5.");
    case 4: return phrase("A copycat: often plays the slot that you just played.");
    case 5: return phrase("Makes threats, even when it should wait.");
    case 6: return phrase("Breaks up your lines, but is slow to build.");
    case 7: return phrase("Fights for the middle of the board.");
    case 8: return phrase("Waits quietly, and slides as few chips as it can.");
    default: return phrase("Sees almost everything.");
  }
}

double rating_of(std::string_view computer_id) {
  // Fitted to games between all of them by `slide5-check ratings`.
  constexpr std::array<double, rival_count> by_rung{600,  780,  930,  1010, 1170,
                                                    1300, 1410, 1540, 1650, 1830};
  if (const auto rung = rung_of(computer_id)) return by_rung[*rung];
  if (computer_id == "random") return 150;
  if (computer_id == "easy") return 640;
  if (computer_id == "medium") return 1130;
  if (computer_id == "hard") return 1450;
  if (computer_id == "master") return by_rung.back();
  return computer_id == "perfect" ? 2000 : by_rung.front();
}

}  // namespace slidestop::slide5
