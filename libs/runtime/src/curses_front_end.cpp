#include "curses_front_end.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>

#include "os/clock.hpp"
#include "view/draw.hpp"

namespace slidestop::runtime {
namespace {

/// Keys typed after Continue are meant for the game that it opens, so they are held until the disk
/// replies. This limit keeps a stuck disk from freezing the screen.
constexpr controller::Milliseconds max_key_hold = 250;

/// The first frame waits this long for the disk, to avoid an immediate redraw.
constexpr int first_frame_wait_ms = 1;

bool is_hover(const curses::TerminalEvent& event) {
  return event.kind == curses::TerminalEvent::Kind::hover;
}

}  // namespace

CursesFrontEnd::CursesFrontEnd(app::App& app, SystemServices& services, curses::Terminal& terminal)
    : app_(app),
      services_(services),
      terminal_(terminal),
      controller_(app, [this](const app::PageLayer& page) {
        return view::measure_page(page, controller_, terminal_.display());
      }) {
  on_resize();
  if (app_.is_waiting_for_disk() &&
      dynamic_cast<app::MenuLayer*>(&app_.layers().top()) != nullptr) {
    services_.wait_for_disk(first_frame_wait_ms);
  }
}

std::optional<int> CursesFrontEnd::advance() {
  // Read input before any other work, so that its timestamp is accurate.
  const controller::Milliseconds now = os::steady_milliseconds();
  for (curses::TerminalEvent& event : terminal_.read()) {
    // Of a run of movements, only the last matters.
    if (is_hover(event) && !typed_ahead_.empty() && is_hover(typed_ahead_.back().event))
      typed_ahead_.pop_back();
    typed_ahead_.push_back({std::move(event), now});
  }
  if (services_.deliver(app_)) {
    controller_.update(now);
    invalidate();
  }
  while (!holds_keys(now) && !typed_ahead_.empty() && !app_.has_quit()) {
    dispatch(typed_ahead_.front());
    typed_ahead_.pop_front();
  }
  if (const auto wake = controller_.next_wake(); wake && *wake <= now) {
    controller_.update(now);
    invalidate();
  }
  if (app_.has_quit()) return 0;
  if (terminal_.is_hung_up()) return exit_status_for_signal(SIGHUP);
  terminal_.use_mouse(app_.preferences().settings().mouse);
  if (std::exchange(needs_redraw_, false)) terminal_.show(canvas(), canvas().caret());
  return std::nullopt;
}

PollRequest CursesFrontEnd::poll_request() const {
  PollRequest request;
  for (const auto time : {controller_.next_wake(), terminal_.next_wake(),
                          typed_ahead_.empty() ? std::nullopt : keys_held_until_}) {
    if (time && (!request.until || *time < *request.until)) request.until = time;
  }
  return request;
}

bool CursesFrontEnd::holds_keys(controller::Milliseconds now) {
  if (!app_.is_waiting_for_disk()) {
    keys_held_until_.reset();
    return false;
  }
  if (!keys_held_until_) keys_held_until_ = now + max_key_hold;
  return now < *keys_held_until_;
}

void CursesFrontEnd::dispatch(const TimedEvent& timed) {
  const curses::TerminalEvent& event = timed.event;
  if (event.kind == curses::TerminalEvent::Kind::repaint) return on_resize();
  if (is_hover(event)) return hover(event.x, event.y);
  std::optional<controller::Input> input = event.input;
  if (event.kind == curses::TerminalEvent::Kind::click) {
    input =
        app_.preferences().settings().mouse ? canvas().hotspot_at(event.x, event.y) : std::nullopt;
  }
  if (!input) return;
  controller_.handle(*input, timed.time);
  invalidate();
}

void CursesFrontEnd::hover(int x, int y) {
  const auto target = canvas().hotspot_at(x, y);
  const auto before = target ? controller_.hover(*target) : std::nullopt;
  if (!before) return;
  invalidate();
  if (canvas().hotspot_at(x, y) == target) return;
  // The list scrolled with its cursor, and would run away from the pointer.
  controller_.hover(*before);
  invalidate();
}

void CursesFrontEnd::on_suspend() {
  terminal_.leave();
  // On one line these would be wider than 80 columns.
  const Phrase advice = phrase("The game is waiting. Type fg and press Enter to come back.");
  const Phrase undo_hint = phrase("(To undo a move, press U.)");
  os::write_all(STDOUT_FILENO, fmt::format("\n{}\n{}\n", app_.say(advice), app_.say(undo_hint)));
}

bool CursesFrontEnd::on_resume() {
  if (!curses::Terminal::is_in_foreground()) return false;
  terminal_.enter();
  on_resize();
  return true;
}

void CursesFrontEnd::on_resize() {
  controller_.resize(terminal_.update_size());
  controller_.update(os::steady_milliseconds());
  invalidate();
}

const view::InteractiveCanvas& CursesFrontEnd::canvas() {
  if (!canvas_) canvas_ = view::draw(controller_, terminal_.display());
  return *canvas_;
}

void CursesFrontEnd::invalidate() {
  canvas_.reset();
  needs_redraw_ = true;
}

}  // namespace slidestop::runtime
