#include "repeat_guard.hpp"

#include <utility>

namespace slidestop::controller {
namespace {

/// Nobody sees a result and makes a new decision faster than this.
constexpr Milliseconds double_press_time = 230;
constexpr Milliseconds double_click_time = 400;

/// Auto-repeat starts within the first limit, and then repeats within the second. A second press
/// that comes before the first limit is deferred, to see whether more follow.
constexpr Milliseconds longest_repeat_delay = 750;
constexpr Milliseconds longest_repeat_gap = 130;

Key canonical_key(Key key) { return key == U' ' ? key::enter : key; }

}  // namespace

bool RepeatGuard::is_repeat(const Input& input) const {
  if (!last_ || input.by_mouse != last_->by_mouse) return false;
  // The second click of a double-click lands on whatever the first click put under the pointer.
  return input.by_mouse ? had_effect_ : canonical_key(input.key) == canonical_key(last_->key);
}

bool RepeatGuard::accept(const Input& input, bool is_guarded, Milliseconds now) {
  const bool may_be_repeat = is_repeat(input) && (is_guarded || was_guarded_);
  const Milliseconds gap = now - std::exchange(last_at_, now);
  is_deferring_ = false;
  if (may_be_repeat && gap < (input.by_mouse ? double_click_time : double_press_time)) return false;

  last_ = input;
  was_guarded_ = is_guarded;
  had_effect_ = false;
  is_deferring_ = may_be_repeat && !input.by_mouse && gap <= longest_repeat_delay;
  return !is_deferring_;
}

std::optional<Input> RepeatGuard::release(Milliseconds now, const Input* next) {
  if (!is_deferring_) return std::nullopt;
  const bool is_known =
      now >= last_at_ + longest_repeat_gap || (next != nullptr && !is_repeat(*next));
  if (!is_known) return std::nullopt;
  is_deferring_ = false;
  return last_;
}

std::optional<Milliseconds> RepeatGuard::next_release() const {
  return is_deferring_ ? std::optional(last_at_ + longest_repeat_gap) : std::nullopt;
}

}  // namespace slidestop::controller
