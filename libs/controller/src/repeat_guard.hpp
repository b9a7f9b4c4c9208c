#pragma once

#include <optional>

#include "controller/input.hpp"

namespace slidestop::controller {

/// Filters out double presses and key auto-repeat, so that one press is one action. Terminals do
/// not report key releases, so only timing can identify a repeat.
class RepeatGuard {
 public:
  /// Returns true to handle the input now. `is_guarded` is false if a repeat would be harmless.
  bool accept(const Input& input, bool is_guarded, Milliseconds now);

  /// Records that the last accepted input changed the game.
  void note_effect() { had_effect_ = true; }

  /// Returns a deferred press once it is known not to be auto-repeat: either no repeat came in
  /// time, or `next` is a different key.
  std::optional<Input> release(Milliseconds now, const Input* next = nullptr);
  std::optional<Milliseconds> next_release() const;

 private:
  bool is_repeat(const Input& input) const;

  std::optional<Input> last_;
  Milliseconds last_at_ = 0;
  bool was_guarded_ = false;
  bool had_effect_ = false;
  bool is_deferring_ = false;
};

}  // namespace slidestop::controller
