#pragma once

#include <string>

#include "app/text/blocks.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"
#include "view/brush.hpp"

// Between the title bar and the key bar, the board is on the left and the side panel is on the
// right. The view fills the panel, and asks the game only for its choices:
//
//   +------------------------+------------------+    window    board, at most   choices, at most
//   |                        | the seats' cards |    80 x 24      46 x 22          32 x 9
//   |                        | whose turn it is |   120 x 36      78 x 34          40 x 14
//   |         board          | choices          |   160 x 48     110 x 46          48 x 19
//   |                        | what happened    |   240 x 67     170 x 65          68 x 27
//   |                        | the coach's note |
//   |                        | the log of turns |   The panel has a margin of one cell each side.
//   +------------------------+------------------+

namespace slidestop::view {

//
// A game with `full_width_rows` is played on the whole width instead. The players are in the
// board's upper corners, and the choices are under it, in at least 78 x 2. Its replays and its
// analysis board have the side panel, since they have more to say.

/// Draws one game. A painter may paint every cell of the rectangle that it is given, and none
/// outside. The rectangle is already filled with the palette's `base`, or with `window` on a page.
class Painter {
 public:
  virtual ~Painter() = default;

  /// How many of the available columns the board takes. The side panel gets the rest.
  virtual int board_width(Size available) const { return available.columns; }

  /// How many of the available rows the board takes in play, leaving at least 7. 0 keeps the side
  /// panel.
  virtual int full_width_rows(Size /*available*/) const { return 0; }
  /// The part of the choices under a full-width board that is free for the log. It may be empty.
  virtual Rect log_area(const controller::Scene& /*scene*/, Rect /*choices*/) const { return {}; }
  /// A few words on the turn so far, for the band under a full-width board.
  virtual Phrase turn_status(const controller::Scene& /*scene*/) const { return {}; }
  /// What the person to move should do, such as "Pick a slot."
  virtual Phrase instruction(const controller::Scene& scene) const = 0;

  /// Also adds the hotspots for `Controls::pick` if the scene is open. After a win, the view draws
  /// confetti and a banner over the board while the scene's `celebration` is below 1.
  virtual void draw_board(const Brush& brush, const controller::Scene& scene, Rect rect) const = 0;

  /// How many of the side panel's available rows the choices take: dice, buttons, values.
  /// The height should seldom change during a game, since everything below moves with it. A prompt
  /// replaces the choices, and a replay shows them only if they fit.
  virtual int choices_height(const Brush& brush, const controller::Scene& scene,
                             Size available) const = 0;
  virtual void draw_choices(const Brush& brush, const controller::Scene& scene,
                            Rect rect) const = 0;

  /// The shape on the player's pieces, one column wide. The player's card and the log show it too.
  virtual std::string mark(const Brush& brush, int player) const = 0;

  /// The status on the player's card, in at most 8 columns: "2/3" or "9 chips".
  virtual Phrase card_status(const controller::Scene& scene, int player) const = 0;

  /// The size of a diagram on the rules page. `available` is at least 66 x 16.
  virtual Size diagram_size(const Brush& brush, const app::Block& block, Size available) const = 0;
  virtual void draw_diagram(const Brush& brush, const app::Block& block, Rect rect) const = 0;

  /// Draws the game's cover picture, which has no text. It must fill any rectangle up to 170 x 65,
  /// from 24 x 11 in the game chooser and from 46 x 22 on the title screen.
  virtual void draw_emblem(const Brush& brush, Rect rect) const = 0;

  /// Draws the editor in place of the board. `editor` was made by this game's `Controls`.
  virtual void draw_position_editor(const Brush& brush, const controller::PositionEditor& editor,
                                    Rect rect) const = 0;
};

}  // namespace slidestop::view
