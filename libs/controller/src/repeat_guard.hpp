#pragma once

#include <optional>

#include "controller/input.hpp"

namespace slidestop::controller {

/// Makes one press one action. A terminal does not say when a key is let go, so a double press or a
/// held key can be told only by its timing.
class RepeatGuard {
 public:
  /// Whether to obey it now. `is_guarded` is false where obeying it twice would do no harm.
  bool accept(const Input& input, bool is_guarded, Milliseconds now);

  /// The last input that was admitted has changed the game.
  void note_effect() { had_effect_ = true; }

  /// A press that might have been the start of a held key, once it is known not to be: because its
  /// time has come, or because `next` is another key.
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
