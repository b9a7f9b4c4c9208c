#include "tutor/texts.hpp"

// These lessons tick no answer, so each of the learner's steps has an `if_wrong`.

namespace slidestop::slide5::ui {

std::vector<session::Lesson> thinking_lessons() {
  return {
      {"block",
       phrase("Block a four"),
       "...../...o./...o./x..o./xx.ox x",
       {{"9", phrase("Blue has four in a lane, and will win next move. Stop that!"),
         phrase("Which slot does Blue want? Get there first.")}},
       phrase("Your chip spoils the line. Before each move, look for the other player's fours."),
       2},
      {"push-apart",
       phrase("Push a line apart"),
       "x..../...../oooo./ox.../xxx.. x",
       {{"7",
         phrase("Blue has four again. This time, taking Blue's slot is not enough. Find a better "
                "way."),
         phrase("Try a lane that crosses Blue's four.")}},
       phrase("You pushed a chip out of Blue's line, and one of yours took its place."),
       2},
      {"look-first",
       phrase("Look before you push"),
       "...../...../oxooo/oo.x./.xxx. x",
       {{"3 9", phrase("Only your chip spoils Blue's lane 3. Blue wants to push it out. Be quick!"),
         phrase("Look at which chips would end up in lane 3.")}},
       phrase("Safe! Slot 7 looked like a block, but it would have pushed Blue into five."),
       2},
      {"two-threats",
       phrase("Two threats at once"),
       "...../x...o/xo..o/oxx.x/xo..o x",
       {{"6", phrase("Blue can stop one four, but not two. Make two fours with one move."),
         phrase("Which push helps lane 4 as well as its own lane?")},
        {"6", phrase("Slots 3 and 4 would both win for you. Blue can stop only one.")},
        {"4", phrase("Blue stopped one threat. Win with the other!"),
         phrase("That is not five yet. Look for your four with a gap in it.")}},
       phrase("Two threats at once are called a fork. Look out for Blue's forks too."),
       2},
      {"penalty-trap",
       phrase("The penalty as a weapon"),
       "xxx../ooo.o/oooxo/oooxo/oooxo x",
       {{"1", phrase("Blue has no chips left, and must play yours. Use that to win in two moves."),
         phrase("Make a four, and do not slide a chip back to Blue.")},
        {"1",
         phrase("Blue would like to block your four, but has only your chips to do it with...")}},
       phrase("Blue's block made your five! An empty hand is weak, so keep it empty."),
       2},
  };
}

}  // namespace slidestop::slide5::ui
