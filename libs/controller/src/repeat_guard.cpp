#include "repeat_guard.hpp"

#include <utility>

namespace slidestop::controller {
namespace {

/// Nobody sees a result and decides again in less time than these.
constexpr Milliseconds double_press = 230;
constexpr Milliseconds double_click = 400;

/// Keyboards begin to repeat a held key within the first of these, and then repeat it within the
/// second. Only a press that falls in between has to wait to show which it is.
constexpr Milliseconds longest_repeat_delay = 750;
constexpr Milliseconds longest_repeat_gap = 130;

Key job_of(Key key) { return key == U' ' ? key::enter : key; }

}  // namespace

bool RepeatGuard::is_repeat(const Input& input) const {
  if (!last_ || input.by_mouse != last_->by_mouse) return false;
  // The second click of a pair lands on whatever the first has put under the pointer.
  return input.by_mouse ? had_effect_ : job_of(input.key) == job_of(last_->key);
}

bool RepeatGuard::admits(const Input& input, bool matters, Milliseconds now) {
  const bool is_suspect = is_repeat(input) && (matters || mattered_);
  const Milliseconds gap = now - std::exchange(last_at_, now);
  is_holding_back_ = false;
  if (is_suspect && gap < (input.by_mouse ? double_click : double_press)) return false;

  last_ = input;
  mattered_ = matters;
  had_effect_ = false;
  is_holding_back_ = is_suspect && !input.by_mouse && gap <= longest_repeat_delay;
  return !is_holding_back_;
}

std::optional<Input> RepeatGuard::release(Milliseconds now, const Input* next) {
  if (!is_holding_back_) return std::nullopt;
  const bool is_known =
      now >= last_at_ + longest_repeat_gap || (next != nullptr && !is_repeat(*next));
  if (!is_known) return std::nullopt;
  is_holding_back_ = false;
  return last_;
}

std::optional<Milliseconds> RepeatGuard::next_release() const {
  return is_holding_back_ ? std::optional(last_at_ + longest_repeat_gap) : std::nullopt;
}

}  // namespace slidestop::controller
