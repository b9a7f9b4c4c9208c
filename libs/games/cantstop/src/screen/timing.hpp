#pragma once

#include <algorithm>

#include "controller/scene.hpp"
#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {

// Animation times, in milliseconds.

/// Every roll starts with the same two phases, so that a bust is not revealed early.
inline constexpr int tumbling_time = 280;
inline constexpr int landed_time = 90;
inline constexpr int reveal_time = tumbling_time + landed_time;

inline constexpr int regrouping_time = 90;
inline constexpr int falling_time = 650;
inline constexpr int climbing_time = 220;
inline constexpr int banking_time = 520;
/// After a stop, the time in which a flag goes up, or in which to enjoy the steps.
inline constexpr int flag_time = 420;

inline int duration_of(const State& before, const Action& action) {
  if (std::holds_alternative<Roll>(action)) {
    return reveal_time + (is_bust(before, action) ? falling_time : regrouping_time);
  }
  if (std::holds_alternative<Play>(action)) return climbing_time;
  if (std::holds_alternative<Resign>(action)) return falling_time;
  return before.board().steps_at_stake() == 0 ? climbing_time : banking_time + flag_time;
}

/// Whether the last action is still being shown, so that the board is the one from before it.
inline bool is_showing_action(const controller::Scene& scene) {
  return scene.shown > 0 && (scene.is_moving() || scene.lingers);
}

/// Progress from 0 to 1 through the phase of the last action's animation that starts at `begins`.
inline double phase_progress(const controller::Scene& scene, int begins, int lasts) {
  const int whole = duration_of(state_of(scene.before()), action_of(scene.last_action()));
  return std::clamp((scene.progress * whole - begins) / lasts, 0.0, 1.0);
}

/// Whether the dice have landed on a bust that is still on screen.
inline bool shows_bust(const controller::Scene& scene) {
  return is_showing_action(scene) &&
         is_bust(state_of(scene.before()), action_of(scene.last_action())) &&
         phase_progress(scene, reveal_time, falling_time) > 0;
}

/// The state whose board is on screen.
inline const State& shown_state(const controller::Scene& scene) {
  return state_of(is_showing_action(scene) ? scene.before() : scene.position());
}

}  // namespace slidestop::cantstop::ui
