#include "rules/manual.hpp"

namespace slidestop {

namespace assets {
std::string_view slide5_rules();
std::string_view cantstop_rules();
}  // namespace assets

std::string_view rules_text(Game game) {
  return game == Game::slide5 ? assets::slide5_rules() : assets::cantstop_rules();
}

Phrase phrases::describe_level(Game game, Level level) {
  const bool slide5 = game == Game::slide5;
  switch (level) {
    case Level::random: return phrase("Just guesses. Anyone can beat it.");
    case Level::easy: return phrase("Plays like a beginner. Good for your first games.");
    case Level::medium:
      return slide5 ? phrase("Looks a little way ahead, and spots simple traps.")
                    : phrase("Counts its risks with the Rule of 28, like a good family player.");
    case Level::hard:
      return slide5 ? phrase("Looks well ahead, and sets traps of its own.")
                    : phrase("Uses James Glenn's strategy, and beats most grown-ups.");
    case Level::master:
      return slide5 ? phrase("Hardly ever slips. A draw is something to be proud of.")
                    : phrase("Works out its whole turn and watches everyone. You will need luck.");
    case Level::perfect: break;
  }
  return phrase("Knows every position, and cannot be beaten. Needs the solved table.");
}

std::string_view describe_level(Game game, Level level) {
  return phrases::describe_level(game, level).wording().one;
}

}  // namespace slidestop
