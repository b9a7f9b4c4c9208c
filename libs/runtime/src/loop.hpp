#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include "controller/model.hpp"
#include "files.hpp"
#include "mailbox.hpp"
#include "runtime/run.hpp"
#include "signals.hpp"
#include "terminal/terminal.hpp"
#include "thinker.hpp"

namespace slidestop::runtime {

/// Sleeps until something happens, updates the model, carries out the effects, and draws.
class Loop {
 public:
  Loop(Launch launch, terminal::Terminal& terminal, const Signals& signals);

  /// Returns the exit status.
  int run();

 private:
  using Clock = std::chrono::steady_clock;

  struct Timer {
    Clock::time_point set_at;
    Clock::time_point due_at;
  };

  void sleep();
  void handle_signals();
  void handle_mail();
  void handle_input();
  void handle_timer();
  void end_timer();
  void suspend();
  void come_back();
  void repaint();

  /// Tells the model of any time that has passed on the timer, and then of the event.
  void deliver(const controller::Event& event);
  void update(const controller::Event& event);
  void carry_out(controller::Effect effect);
  const view::Canvas& canvas();

  terminal::Terminal& terminal_;
  const Signals& signals_;
  view::Display display_;
  controller::Model model_;
  std::optional<view::Canvas> canvas_;  ///< Of the model as it is now, once drawn.
  bool needs_showing_ = true;
  bool has_shown_ = false;
  std::optional<Timer> timer_;
  std::deque<terminal::Input> typed_ahead_;
  Clock::time_point keys_held_until_;
  std::optional<int> exit_status_;
  Mailbox mailbox_;
  Files files_;
  Thinker thinker_;
};

}  // namespace slidestop::runtime
