#include "tutor/texts.hpp"

namespace slidestop::slide5::ui {

std::vector<session::Lesson> rule_lessons() {
  return {
      {"insert",
       phrase("Put a chip in"),
       "start",
       {{"3", phrase("Five chips in a line win the game.") +
                  phrase("You are Red. Put a chip in slot 3.")},
        {"9", phrase("Your chip stays in the first cell. Now it is Blue's turn.")},
        {"7", phrase("Slots 6 to 10 are on the other side. Put a chip in slot 7.")}},
       phrase("You take turns, and you may use any of the ten slots.")},
      {"push",
       phrase("Push"),
       "...../...../oo.../...../x.... x",
       {{"3", phrase("Blue has two chips in the lane of slot 3. Put yours in there too.")},
        {"6", phrase("You pushed them both along. But Blue can push you too...")},
        {"4", phrase("Blue pushed your chip. You may push your own too: play slot 4.")}},
       phrase("A new chip pushes all the chips that touch it, whoever they belong to.")},
      {"gap",
       phrase("The gap"),
       "...../...../o.oo./..ox./..xo. x",
       {{"3",
         phrase("The lane of slot 3 has a gap in it. Which chips will move? Play it and see.")}},
       phrase("Only one chip moved. A push stops at the first gap.")},
      {"slide",
       phrase("Slide 5"),
       "...../...../oxxoo/...../..... x",
       {{"3", phrase("The lane of slot 3 is full. Play there anyway, and watch the far end.")}},
       phrase("All five slid along, and the last chip dropped out. It went back to Blue's hand.")},
      {"lane",
       phrase("Five in a lane"),
       "...../xxxx./...../oo.../oo... x",
       {{"2", phrase("Five of your chips in a line win the game. You have four. Make it five!")}},
       phrase("Five in a row! Any of the ten lanes will do.")},
      {"long-lines",
       phrase("The two long lines"),
       "x..../ox.../ox.../...x./...ox x",
       {{"3", phrase("A line across the middle wins too. Push your chip into the middle cell.")}},
       phrase("Five from side to side! Five from the top corner to the bottom also win.")},
      {"giving-five",
       phrase("Giving five away"),
       "o..../xo.../xo.../...o./...xo x",
       {{"3", phrase("Blue nearly has five across. Slot 3 is a bad move. Try it, to see why.")}},
       phrase("You pushed Blue into a line! Always look at whose chips you will push.")},
      {"penalty",
       phrase("The penalty"),
       "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4",
       {{"",
         phrase("All 16 of your chips are on the board. Play any slot, and see what goes in.")}},
       phrase("That chip stays Blue's. To get chips back, slide your own out of a full lane.")},
  };
}

}  // namespace slidestop::slide5::ui
