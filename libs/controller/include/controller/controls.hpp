#pragma once

#include <memory>
#include <string>

#include "controller/binding.hpp"
#include "rules/game.hpp"

// What the full screen needs to know of a game's keys.

namespace slidestop::controller {

/// What the keys of the person to move can see and do.
class MoveInput {
 public:
  virtual ~MoveInput() = default;

  virtual const Position& position() const = 0;

  /// Only the game knows what the number means.
  virtual int cursor() const = 0;
  virtual void aim(int cursor) = 0;

  /// The session refuses an illegal action, and says why.
  virtual void choose(const Action& action) = 0;

  /// Says why a key did nothing.
  virtual void hint(const Phrase& text) = 0;

  /// Whether digits begin a roll of real dice, in which case the controller takes them.
  virtual bool types_dice() const = 0;
};

/// A position that is being set up, and may not be a possible one. It has its own cursor.
class PositionEditor {
 public:
  virtual ~PositionEditor() = default;

  virtual std::string notation() const = 0;

  /// Enter, Esc and the letters Q, R, H, P and C are taken.
  virtual Bindings bindings() = 0;
  virtual void pick(int index) = 0;

  /// A sentence or two: what the cursor is on, and how to change it.
  virtual Phrase guidance() const = 0;
};

class Controls {
 public:
  virtual ~Controls() = default;

  /// Where the cursor begins. The same player's was at `before` for their last choice, or that is
  /// -1. `before` counts for nothing in a game whose choices are different each time.
  virtual int first_cursor(const Position& position, int before) const = 0;

  /// Where the cursor shows that legal action.
  virtual int cursor_of(const Position& position, const Action& action) const = 0;

  /// The most useful first. The letters T, U, R, H, Q, D, X, P, N, V, A and E are taken.
  virtual Bindings bindings(MoveInput& input) const = 0;

  /// A click on something that the game's painter gave that index.
  virtual void pick(MoveInput& input, int index) const = 0;

  /// How long the painter takes to show an action.
  virtual Milliseconds duration(const Position& before, const Action& action) const = 0;

  /// Whether what it leaves behind must stay in sight until a key, as the dice of a bust do.
  virtual bool lingers(const Position& before, const Action& action) const = 0;

  virtual std::unique_ptr<PositionEditor> position_editor(const Position& position) const = 0;
};

}  // namespace slidestop::controller
