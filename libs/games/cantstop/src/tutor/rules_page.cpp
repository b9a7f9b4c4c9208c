#include "tutor/texts.hpp"

namespace slidestop::cantstop::ui {

std::vector<app::Block> rules_page() {
  using app::heading;
  using app::paragraph;
  const auto picture = [](const char* position, const char* action) {
    return app::diagram(Game::cantstop, position, action);
  };
  const char* const mid_turn = "0,1,2,0,0,0,0,0,0,0,0/1,0,0,3,0,0,0,0,0,0,0 towers=2:2,3:3,4:5";
  return {
      heading(phrase("How to win")),
      paragraph(phrase("Be the first to climb to the top of three columns.") +
                phrase("Stop with a tower on the top square, and the column is yours.")),
      picture("0,3,2,0,0,0,0,0,0,0,0/1,2,0,3,0,0,0,0,0,0,0 towers=3:5", "stop"),

      heading(phrase("Roll and pair")),
      paragraph(phrase("Roll four dice. Put them into two pairs, any way you like, and add up each "
                       "pair. The two sums are the columns that you climb, one step each.")),
      picture("0,1,2,0,0,0,0,0,0,0,0/1,0,0,3,0,0,0,0,0,0,0 towers=2:1 dice=1222", "3+4"),

      heading(phrase("Roll again, or stop?")),
      paragraph(phrase("In each turn you climb with three towers.") +
                phrase("After each climb, you choose. If you stop, your markers move up to the "
                       "towers. They are safe there, and it is the next player's turn.")),
      picture(mid_turn, "stop"),

      heading(phrase("Bust")),
      paragraph(phrase("If no sum can be played, you bust. The towers fall, and you lose all the "
                       "steps of this turn. Your markers stay where they are.")),
      picture(mid_turn, "roll:3456"),

      heading(phrase("Good to know")),
      app::paragraph_for_ear(
          phrase("There are eleven columns, from 2 to 12. Columns 2 and 12 have 3 squares. "
                 "Each column nearer the middle has two more, so column 7 has 13.") +
          phrase("Sums near 7 come up a lot, so those columns are long and safe. 2 and 12 "
                 "hardly ever come up, so they are short and risky.")),
      paragraph(phrase("With 1, 5, 3 and 6 you can climb 6 and 9, or 4 and 11, or 7 and 8. If both "
                       "sums are the same, you climb two steps in that column.")),
      paragraph(phrase("Your markers show how far you climbed before. During a turn you climb with "
                       "three towers. A new tower starts just above your marker, or at the bottom "
                       "if you have no marker there.") +
                phrase("So you can climb only three columns in one turn. You must play both sums "
                       "if you can. With one tower left and two new columns, you pick one.")),
      paragraph(phrase("A tower on the top square cannot climb any more. Stop while it is there, "
                       "and the column is yours. It is then closed: nobody can play that number "
                       "again, and other markers in it come off.")),
      paragraph(phrase("Two markers can share a square.")),
      paragraph(phrase("You may resign instead of rolling. That means you leave the game. The "
                       "columns you won stay closed, and the others play on.")),
      paragraph(phrase("Playing alone? Try to win in as few turns as you can.")),

      paragraph(phrase("Short game: win 1 or 2 columns.") +
                phrase("Longer game: win 4 columns (up to 3 players) or 5 (up to 2).")),
      paragraph(phrase("Jump: a tower that lands on someone else's marker jumps on to the next "
                       "free square.")),
      paragraph(phrase("Forced: you cannot stop while a tower stands on someone else's marker.")),
  };
}

}  // namespace slidestop::cantstop::ui
