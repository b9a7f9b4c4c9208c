// Both front ends show these lessons, so the text names choices and not keys.

#include "tutor/texts.hpp"

namespace slidestop::cantstop::ui {

std::vector<session::Lesson> rule_lessons() {
  return {
      {"pairing",
       phrase("Pair the dice"),
       "start",
       {{"roll:1536", phrase("Reach the top of three columns to win the game.") +
                          phrase("You are Red. Roll the four dice.")},
        {"6+9", phrase("The dice make two pairs. Each pair adds up to a column. Choose 6 and 9.")}},
       phrase("1 and 5 make 6. 3 and 6 make 9. So you climbed one step in each of those columns.")},
      {"towers",
       phrase("The towers"),
       "0,0,0,0,0,3,2,0,0,0,0/0,0,0,1,0,0,0,2,0,0,0",
       {{"roll:2355", phrase("Your markers show how far you climbed before. Roll the dice.")},
        {"7+8", phrase("You climb with towers. Choose 7 and 8, and see where they start.")},
        {"roll:3445", phrase("Each tower starts just above your marker. Now roll again.")},
        {"8+8", phrase("Both pairs can make 8. Choose 8 twice.")}},
       phrase("The same sum twice climbs two steps. You have used two of your three towers.")},
      {"last-tower",
       phrase("The last tower"),
       "start towers=6:2,8:1",
       {{"roll:2245", phrase("You have only one tower left. Roll the dice.")},
        {"9", phrase("4 and 9 are both new columns, so you can have only one. Choose 9.")},
        {"roll:1144", phrase("All three towers are out. Roll again.")},
        {"8", phrase("There is no tower for 2 or for 5. Only 8 can be played. Choose it.")}},
       phrase("For the rest of this turn, only 6, 8 and 9 can be played.")},
      {"stop",
       phrase_in("a lesson", "Stop"),
       "start towers=6:4,7:3,8:5",
       {{"stop", phrase("You have climbed 12 steps, but they are not safe yet. Choose to stop.")}},
       phrase("Your markers moved up to the towers. Those steps are safe now."),
       1,
       false,
       0},
      {"bust",
       phrase("Bust!"),
       "0,1,0,0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=2:1,3:3,12:1",
       {{"roll:3445",
         phrase("Your towers are on 2, 3 and 12. Those sums are rare. Roll anyway, and see.")}},
       phrase("No sum could be played, so you bust. The towers fell, but your markers stayed.")},
      {"capture",
       phrase("Win a column"),
       "2,0,0,0,0,4,0,0,0,0,0/1,0,0,0,3,0,0,0,0,0,0",
       {{"roll:1134", phrase("You are one step from the top of column 2. Roll!")},
        {"2+7", phrase("1 and 1 make 2. Choose 2 and 7.")},
        {"stop", phrase("Your tower is on top, but a bust would knock it off. Choose to stop.")}},
       phrase("Column 2 is yours, and closed to everyone. Win three columns to win the game.")},
      {"safe-odds",
       phrase("The odds: safe columns"),
       "start towers=6:2,7:1,8:1",
       {{"roll:3445",
         phrase("Look at the risk. On 6, 7 and 8, only 8 rolls in 100 bust. So roll!")},
        {"", phrase("Choose any pairing that can be played.")}},
       phrase("Sums near 7 come up a lot. On those columns you can roll many times."),
       1,
       true},
      {"risky-odds",
       phrase("The odds: risky columns"),
       "start towers=2:2,3:3,12:1",
       {{"stop", phrase("On 2, 3 and 12, more than half of all rolls bust. Be wise, and stop.")}},
       phrase(
           "The more steps you could lose, and the likelier a bust, the sooner you should stop."),
       1,
       true},
  };
}

}  // namespace slidestop::cantstop::ui
