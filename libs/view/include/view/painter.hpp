#pragma once

#include <string>

#include "app/text/blocks.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"
#include "view/brush.hpp"

// Between the title bar and the key bar, the board is on the left and the one column to read is on
// the right. The view fills the column, and asks the game only for its choices:
//
//   +------------------------+------------------+    window    board, at most   choices, at most
//   |                        | the seats' cards |    80 x 24      46 x 22          32 x 9
//   |                        | whose turn it is |   120 x 36      78 x 34          40 x 14
//   |         board          | choices          |   160 x 48     110 x 46          48 x 19
//   |                        | what happened    |   240 x 67     170 x 65          68 x 27
//   |                        | the coach's note |
//   |                        | the log of turns |   The column has a margin of one cell each side.
//   +------------------------+------------------+

namespace slidestop::view {

/// How a game draws. It may paint every cell of a rectangle that it is given, and none outside.
/// The rectangle is already filled with the palette's `base`, or on a page with its `window`.
class Painter {
 public:
  virtual ~Painter() = default;

  /// How many columns of that room the board takes. The column to read gets the rest.
  virtual int board_width(Size available) const { return available.columns; }

  /// It adds the hotspots for `Controls::pick`, if the scene is open. After a win the view lays
  /// confetti and a banner over it, for as long as the scene's `cheer` is below 1.
  virtual void draw_board(const Brush& brush, const controller::Scene& scene, Rect rect) const = 0;

  /// How many rows of that room the choices take: dice, buttons, what a move would do. It should
  /// change little during a game, since what is below moves with it. The room has at least 9
  /// rows. A question takes the place of the choices, and a replay shows them where there is room.
  virtual int choices_height(const Brush& brush, const controller::Scene& scene,
                             Size available) const = 0;
  virtual void draw_choices(const Brush& brush, const controller::Scene& scene,
                            Rect rect) const = 0;

  /// What stands for the player on a board of that size, in one or two columns. Their card and the
  /// log show the same, in the seat's `piece` style.
  virtual std::string mark(const Brush& brush, const controller::Scene& scene, int player,
                           Size board) const = 0;

  /// What the player has, for their card, in at most 8 columns: "★★☆" or "9 chips".
  virtual Phrase card_status(const controller::Scene& scene, int player) const = 0;

  /// The cells that a diagram of the rules takes, within a room of at least 66 x 16.
  virtual Size diagram_size(const Brush& brush, const app::Block& block, Size available) const = 0;
  virtual void draw_diagram(const Brush& brush, const app::Block& block, Rect rect) const = 0;

  /// The game's picture, with no words, filling any rectangle from 36 x 11 (at the front door of
  /// the smallest window) and 46 x 22 (on its title) up to 170 x 65.
  virtual void draw_emblem(const Brush& brush, Rect rect) const = 0;

  /// In the board's place. The draft is one that this game's `Controls` made.
  virtual void draw_position_editor(const Brush& brush, const controller::PositionEditor& editor,
                                    Rect rect) const = 0;
};

}  // namespace slidestop::view
