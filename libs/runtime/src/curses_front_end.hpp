#pragma once

#include <deque>

#include "controller/controller.hpp"
#include "curses/terminal.hpp"
#include "front_end.hpp"
#include "runtime/run.hpp"
#include "system_services.hpp"
#include "view/interactive_canvas.hpp"

namespace slidestop::runtime {

/// The status that a shell reports for a process killed by this signal.
constexpr int exit_status_for_signal(int signal_number) { return 128 + signal_number; }

/// Connects the terminal to the controller and the view.
class CursesFrontEnd final : public FrontEnd {
 public:
  CursesFrontEnd(app::App& app, SystemServices& services, curses::Terminal& terminal);

  std::optional<int> advance() override;
  PollRequest poll_request() const override;
  int interrupt(int signal_number) override { return exit_status_for_signal(signal_number); }
  void on_suspend() override;
  bool on_resume() override;
  void on_resize() override;

 private:
  struct TimedEvent {
    curses::TerminalEvent event;
    controller::Milliseconds time;
  };

  void dispatch(const TimedEvent& timed);
  void hover(int x, int y);
  bool holds_keys(controller::Milliseconds now);
  const view::InteractiveCanvas& canvas();
  void invalidate();

  app::App& app_;
  SystemServices& services_;
  curses::Terminal& terminal_;
  controller::Controller controller_;
  std::deque<TimedEvent> typed_ahead_;
  std::optional<controller::Milliseconds> keys_held_until_;  ///< Set while the app is fetching.
  std::optional<view::InteractiveCanvas> canvas_;            ///< The current frame, once drawn.
  bool needs_redraw_ = true;
};

}  // namespace slidestop::runtime
