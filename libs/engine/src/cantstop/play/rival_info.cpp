#include <array>

#include "engine/cantstop/rivals.hpp"
#include "rules/rivals.hpp"
#include "rules/seat.hpp"

namespace slidestop::cantstop {

Phrase rival_style(int rung) {
  const std::array<Phrase, rival_count> styles{
      phrase("Stops far too soon."),
      phrase("Hardly ever stops, and busts a lot."),
      phrase("Loves the short columns at the edges."),
      phrase("Puts all three towers out as fast as it can."),
      phrase("Keeps away from the columns that you are in."),
      phrase("Chases you up your own columns."),
      phrase("Loves the middle columns."),
      phrase("Is greedy for one more roll."),
      phrase("Plays well, but never looks at your markers."),
      phrase("Sees everything, and plays the odds.")};
  return styles.at(rung);
}

double rating_of(std::string_view computer_id) {
  // Fitted to games between them by `cantstop-check rivals`.
  constexpr std::array<double, rival_count> of_rivals{600,  820,  930,  960,  1020,
                                                      1070, 1120, 1190, 1250, 1300};
  constexpr std::array of_levels{420.0, 860.0, 1050.0, 1140.0, 1260.0, of_rivals.back()};
  if (const auto rung = rung_of(computer_id)) return of_rivals.at(*rung);
  const auto level = parse_level(Game::cantstop, computer_id);
  return of_levels.at(level ? static_cast<std::size_t>(*level) : 0);
}

}  // namespace slidestop::cantstop
