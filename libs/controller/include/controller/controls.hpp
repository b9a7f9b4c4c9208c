#pragma once

#include <memory>
#include <optional>
#include <string>

#include "controller/binding.hpp"
#include "rules/game.hpp"

// The interfaces through which the full-screen front end handles one game's keys.

namespace slidestop::controller {

/// What a game's key bindings can read and do for the person to move.
class MoveInput {
 public:
  virtual ~MoveInput() = default;

  virtual const Position& position() const = 0;

  /// Each game defines what its cursor values mean.
  virtual int cursor() const = 0;
  virtual void set_cursor(int cursor) = 0;

  /// The session refuses an illegal action, and says why.
  virtual void choose(const Action& action) = 0;

  /// Shows why a key did nothing.
  virtual void hint(const Phrase& text) = 0;

  /// True if digits enter a roll of real dice, in which case the controller consumes them.
  virtual bool types_dice() const = 0;
};

/// Edits a position, which may be invalid along the way. It has its own cursor.
class PositionEditor {
 public:
  virtual ~PositionEditor() = default;

  virtual std::string notation() const = 0;

  /// Enter, Esc and the letters Q, R, H, P and C are reserved.
  virtual Bindings bindings() = 0;
  virtual void pick(int index) = 0;

  /// A sentence or two: what the cursor is on, and how to change it.
  virtual Phrase guidance() const = 0;
};

class Controls {
 public:
  virtual ~Controls() = default;

  /// The initial cursor. `before` is where this player left the cursor last time, or -1. A game
  /// whose choices differ each time ignores `before`.
  virtual int first_cursor(const Position& position, int before) const = 0;

  /// The cursor value that points at a legal action.
  virtual int cursor_of(const Position& position, const Action& action) const = 0;

  /// The most useful first. The letters T, U, R, H, Q, D, X, P, N, V, A and E are reserved.
  virtual Bindings bindings(MoveInput& input) const = 0;

  /// The cursor value that a digit means in every position, if any. Such a digit can be typed
  /// before the player's turn has come.
  virtual std::optional<int> cursor_of_digit(Key /*digit*/) const { return std::nullopt; }
  /// Handles a click on the element to which the game's painter gave that index. An index is a
  /// cursor value, and hovering moves the cursor there.
  virtual void pick(MoveInput& input, int index) const = 0;

  /// The length of an action's animation.
  virtual Milliseconds duration(const Position& before, const Action& action) const = 0;

  /// True if the action's result must stay visible until a key is pressed, like the dice of a bust.
  virtual bool lingers(const Position& before, const Action& action) const = 0;

  virtual std::unique_ptr<PositionEditor> position_editor(const Position& position) const = 0;
};

}  // namespace slidestop::controller
