// A test checks with the engine that each step with an `if_wrong` has the best move as its answer.

#include "tutor/texts.hpp"

namespace slidestop::cantstop::ui {

std::vector<session::Lesson> thinking_lessons() {
  constexpr int course = 2;
  return {
      {"together",
       phrase("Columns that go together"),
       "start towers=4:1,6:1 dice=1244",
       {{"8", phrase("Your towers are on 4 and 6, and one is left. Where should it go?"),
         phrase("Then you would bust a lot. Which choice leaves the least risk?")},
        {"roll:1355", phrase("Only one step, but look how safe you are. Roll or stop?"),
         phrase("You have only 3 steps to lose, and 9 rolls in 10 are good.")},
        {"", phrase("Choose any pairing that can be played.")}},
       phrase("Even columns go well together. When the dice miss one, they often hit another."),
       course,
       true},
      {"free-tower",
       phrase("Keep a tower free"),
       "start towers=6:1 dice=2433",
       {{"6+6", phrase("Both pairings climb two steps. Which is better for your next roll?"),
         phrase("That uses up all your towers. Count how many the other one needs.")},
        {"roll:1355", phrase("Two towers are still free. Roll or stop?"),
         phrase("While a tower is free and no column is closed, any roll can be played.")},
        {"6+8", phrase("Think about your towers again, and choose."),
         phrase("That puts your last two towers on columns that are hard to hit.")}},
       phrase("A free tower can go to any open column. Keep one for as long as you can."),
       course,
       true},
      {"when-to-stop",
       phrase("When to stop"),
       "0,0,0,2,9,3,2,0,0,0,0/0,1,2,0,8,4,0,3,0,0,0 towers=6:10,7:4,8:3",
       {{"roll:1155", phrase("You have climbed 3 steps this turn. Roll or stop?"),
         phrase("You have little to lose, and a bust is rare here. What could you gain?")},
        {"6", phrase("Only 6 can be played. Climb it.")},
        {"stop", phrase("You have climbed only 4 steps. Roll or stop?"),
         phrase("A bust would cost you a whole column, and 6 cannot be played any more.")}},
       phrase("Weigh what a bust would lose against what a roll could gain. A top is worth a lot."),
       course,
       true},
      {"behind",
       phrase("Playing from behind"),
       "3,0,0,0,5,0,8,2,0,0,0/0,0,7,0,0,12,10,0,0,0,3 towers=5:4,6:9,9:6",
       {{"roll:3345", phrase("You have climbed 12 steps. Look at Yellow. Roll or stop?"),
         phrase("Yellow needs one more column, and is very near two tops.")},
        {"6+9", phrase("Only 6 and 9 can be played. Climb them.")},
        {"roll:1545", phrase("Now you have 14 steps to lose. Roll or stop?"),
         phrase("Safe steps are no use if you never get another turn.")},
        {"6+9", phrase("You need two more columns. Which climb gets you nearest?"),
         phrase("Column 5 is far from its top. Which two towers are near theirs?")},
        {"roll:3666", phrase("Stopping now would win column 6. Roll or stop?"),
         phrase("Two columns do not win the game, and Yellow plays next.")},
        {"9", phrase("Only 9 can be played. Climb it.")},
        {"stop", phrase("Two towers are at the top. Roll or stop?"),
         phrase("Count your columns. What is there left to gain?")}},
       phrase("When someone is about to win, stopping loses. Far behind, take big risks."),
       course,
       true},
  };
}

}  // namespace slidestop::cantstop::ui
