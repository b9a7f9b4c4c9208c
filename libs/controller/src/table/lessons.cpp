// What the lessons say. The panel beside the board holds about 170 letters.

#include "controller/lessons.hpp"

namespace slidestop::controller {
namespace {

std::vector<Lesson> slide5_lessons() {
  return {
      {"insert",
       "Put a chip in",
       "start",
       {{"3", "You are Red. Move your chip to slot 3 with the arrow keys. Then press Enter."},
        {"9", "Your chip stays in the first cell. Now it is Blue's turn."},
        {"7", "Slots 6 to 10 are on the other side. Put a chip in slot 7."}},
       "You take turns, and you may use any of the ten slots."},
      {"push",
       "Push",
       "...../...../oo.../...../..... x",
       {{"3", "Blue has two chips in the lane of slot 3. Put yours in there, and watch them."},
        {"6", "You pushed them both along. But Blue can push you too..."},
        {"2", "Blue's push went the other way. Now put a chip in slot 2."}},
       "A new chip pushes all the chips that touch it, whoever they belong to."},
      {"gap",
       "The gap",
       "...../...../o.oo./..ox./..xo. x",
       {{"3", "The lane of slot 3 has a gap in it. Which chips will move? Play slot 3 and see."}},
       "Only one chip moved. A push stops at the first gap, and the chips after it stay still."},
      {"slide",
       "Slide 5",
       "...../...../oxxoo/...../..... x",
       {{"3", "The lane of slot 3 is full. Play there anyway, and watch the far end."}},
       "All five slid along, and the last chip dropped out. It went back to Blue's hand."},
      {"lane",
       "Five in a lane",
       "...../xxxx./...../oo.../oo... x",
       {{"2", "Five of your chips in a line win the game. You have four. Make it five!"}},
       "Five in a row! Any of the ten lanes will do."},
      {"long-lines",
       "The two long lines",
       "x..../ox.../ox.../...x./...ox x",
       {{"3", "A line across the middle wins too. Push one of your chips into the middle cell."}},
       "Five from side to side! Five from the top corner to the bottom corner also win."},
      {"giving-five",
       "Giving five away",
       "o..../xo.../xo.../...o./...xo x",
       {{"3", "Blue nearly has five across the middle. Slot 3 is a bad move. Try it, to see why."}},
       "You pushed Blue into a line, and Blue wins! Always look at whose chips you will push."},
      {"penalty",
       "The penalty",
       "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4",
       {{"", "All 16 of your chips are on the board. Play any slot, and see what goes in."}},
       "That chip stays Blue's. To get chips back, slide your own out of a full lane."},
  };
}

std::vector<Lesson> cantstop_lessons() {
  return {
      {"pairing",
       "Pair the dice",
       "start",
       {{"roll:1536", "You are Red. Press Enter to roll the four dice."},
        {"6+9",
         "The dice make two pairs. Each pair adds up to a column. Use the arrow keys to choose "
         "6 and 9, then press Enter."}},
       "1 and 5 make 6. 3 and 6 make 9. So you climbed one step in each of those columns."},
      {"towers",
       "The towers",
       "0,0,0,0,0,3,2,0,0,0,0/0,0,0,1,0,0,0,2,0,0,0",
       {{"roll:2355", "The letter R shows how far you climbed before. Roll the dice."},
        {"7+8", "You climb with towers. Choose 7 and 8, and see where they start."},
        {"roll:3445", "Each tower starts just above your marker. Now roll again."},
        {"8+8", "Both pairs can make 8. Choose 8 twice."}},
       "The same sum twice climbs two steps. You have used two of your three towers."},
      {"last-tower",
       "The last tower",
       "start towers=6:2,8:1",
       {{"roll:2245", "You have only one tower left. Roll the dice."},
        {"9", "4 and 9 are both new columns, so you can have only one of them. Choose 9."},
        {"roll:1144", "All three towers are out. Roll again."},
        {"8", "There is no tower for 2 or for 5. Only 8 can be played. Choose it."}},
       "For the rest of this turn, only 6, 8 and 9 can be played."},
      {"stop",
       "Stop",
       "start towers=6:4,7:3,8:5",
       {{"stop", "You have climbed 12 steps, but they are not safe yet. Press S to stop."}},
       "Your markers moved up to the towers. Nobody can take those steps away by rolling."},
      {"bust",
       "Bust!",
       "0,1,0,0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=2:1,3:3,12:1",
       {{"roll:3445",
         "Your towers are on 2, 3 and 12. Those sums are rare. Roll anyway, and see."}},
       "No sum could be played, so you bust. The towers came off, but your markers stayed."},
      {"capture",
       "Win a column",
       "2,0,0,0,0,4,0,0,0,0,0/1,0,0,0,3,0,0,0,0,0,0",
       {{"roll:1134", "You are one step from the top of column 2. Roll!"},
        {"2+7", "1 and 1 make 2. Choose 2 and 7."},
        {"stop", "Your tower is on top, but a bust would knock it off. Press S to stop."}},
       "Column 2 is yours, and closed to everyone. Win three columns to win the game."},
      {"safe-odds",
       "The odds: safe columns",
       "start towers=6:2,7:1,8:1",
       {{"roll:3445",
         "Look beside Roll. Four dice can land in 1296 ways. On 6, 7 and 8 only 104 of them bust: "
         "8 in 100. So roll!"},
        {"", "Choose any pairing that can be played."}},
       "Sums near 7 come up a lot. On those columns you can roll many times.",
       true},
      {"risky-odds",
       "The odds: risky columns",
       "start towers=2:2,3:3,12:1",
       {{"stop",
         "With towers on 2, 3 and 12, more than half of all rolls bust. Be wise, and press S."}},
       "The more steps you could lose, and the likelier a bust, the sooner you should stop.",
       true},
  };
}

}  // namespace

const std::vector<Lesson>& lessons_of(Game game) {
  static const std::vector<Lesson> slide5 = slide5_lessons();
  static const std::vector<Lesson> cantstop = cantstop_lessons();
  return game == Game::slide5 ? slide5 : cantstop;
}

}  // namespace slidestop::controller
