#include "tutor/texts.hpp"

namespace slidestop::slide5::ui {

std::vector<app::Block> rules_page() {
  using app::heading;
  using app::paragraph;
  using app::paragraph_for_ear;
  const auto picture = [](const char* position, const char* slot = nullptr) {
    return app::diagram(Game::slide5, position, slot);
  };
  return {
      heading(phrase("How to win")),
      paragraph(phrase("Get five of your chips in a straight line.") +
                phrase("Chips push each other along, so look before you play!")),
      picture("oo.../xo.../xxxxx/oo.../..... o"),

      heading(phrase("Pushing")),
      paragraph(phrase("Take turns to put a chip in any of the ten slots. It pushes the chips that "
                       "touch it, up to the first gap.")),
      picture("...../...../oo.x./...x./...o. x", "3"),

      heading(phrase("Slide 5")),
      paragraph(phrase("If the lane is full, the last chip drops out of the far end. It goes back "
                       "to its owner, who can play it again.")),
      picture("...../...../oxxoo/...../..... x", "3"),

      heading(phrase("Lines that win")),
      paragraph(phrase("There are twelve lines: the ten lanes, and two long lines through the "
                       "middle of the board.")),
      picture("xooox/oxoxo/ooxoo/oxoxo/xooox o"),

      heading(phrase("Good to know")),
      paragraph(phrase("Look out! If your push makes five for the other player, they win. If it "
                       "makes five for both of you at once, you win.")),
      paragraph(phrase("You each have 16 chips. If you have none left in your hand, you must play "
                       "one of the other player's chips. It keeps their colour.")),
      paragraph(phrase("If the very same board comes up three times, you may call it a draw, or "
                       "you may play on.")),
      paragraph_for_ear(
          phrase("The board is a square of 25 cells that stands on a corner. It has ten "
                 "slots. Each slot opens on a lane of five cells.") +
          phrase("Slots 1 to 5 go up the left edge, and their lanes run down to the right. "
                 "Slots 6 to 10 go down the right edge, and their lanes run down to the "
                 "left.")),
      paragraph_for_ear(
          phrase("Every left lane crosses every right lane. Lanes 1 to 5 cross lane 6 in "
                 "their first cell, lane 7 in their second, and so on. Lanes 6 to 10 cross "
                 "lane 5 in their first cell, lane 4 in their second, and so on.")),
      paragraph_for_ear(
          phrase("One long line goes from the left corner to the right corner. Its cells are "
                 "where lane 1 crosses lane 6, 2 crosses 7, 3 crosses 8, 4 crosses 9, and 5 "
                 "crosses 10.") +
          phrase("The other goes from the top corner to the bottom corner. Its cells are "
                 "where lane 5 crosses lane 6, 4 crosses 7, 3 crosses 8, 2 crosses 9, and 1 "
                 "crosses 10.")),
  };
}

}  // namespace slidestop::slide5::ui
