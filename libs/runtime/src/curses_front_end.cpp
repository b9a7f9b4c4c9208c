#include "curses_front_end.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>

#include "os/clock.hpp"
#include "view/draw.hpp"

namespace slidestop::runtime {
namespace {

/// Keys that follow Continue are meant for the game that it opens. So they are kept until the disk
/// has answered, but not for so long that a stuck disk would seem to freeze the screen.
constexpr controller::Milliseconds longest_hold = 250;

/// The first frame waits this long for the disk, so that it need not change at once.
constexpr int longest_first_wait = 1;

}  // namespace

CursesFrontEnd::CursesFrontEnd(app::App& app, SystemServices& services, curses::Terminal& terminal)
    : app_(app),
      services_(services),
      terminal_(terminal),
      controller_(app, [this](const app::PageLayer& page) {
        return view::measure_page(page, controller_, terminal_.display());
      }) {
  follow_resize();
  if (app_.is_fetching() && dynamic_cast<app::MenuLayer*>(&app_.layers().top()) != nullptr) {
    services_.wait_for_disk(longest_first_wait);
  }
}

std::optional<int> CursesFrontEnd::advance() {
  // Input is read before any other work, so that its time is the time at which it came.
  const controller::Milliseconds now = os::steady_milliseconds();
  for (curses::Event& event : terminal_.read()) typed_ahead_.push_back({std::move(event), now});
  if (services_.deliver(app_)) {
    controller_.catch_up(now);
    outdate();
  }
  while (!holds_keys(now) && !typed_ahead_.empty() && !app_.has_quit()) {
    obey(typed_ahead_.front());
    typed_ahead_.pop_front();
  }
  if (const auto wake = controller_.next_wake(); wake && *wake <= now) {
    controller_.catch_up(now);
    outdate();
  }
  if (app_.has_quit()) return 0;
  if (terminal_.has_gone()) return status_after(SIGHUP);
  terminal_.use_mouse(app_.preferences().settings().mouse);
  if (std::exchange(needs_showing_, false)) terminal_.show(canvas(), canvas().caret());
  return std::nullopt;
}

Wait CursesFrontEnd::wait() const {
  Wait wait;
  for (const auto time : {controller_.next_wake(), terminal_.next_wake(),
                          typed_ahead_.empty() ? std::nullopt : keys_held_until_}) {
    if (time && (!wait.until || *time < *wait.until)) wait.until = time;
  }
  return wait;
}

bool CursesFrontEnd::holds_keys(controller::Milliseconds now) {
  if (!app_.is_fetching()) {
    keys_held_until_.reset();
    return false;
  }
  if (!keys_held_until_) keys_held_until_ = now + longest_hold;
  return now < *keys_held_until_;
}

void CursesFrontEnd::obey(const Arrival& arrival) {
  const curses::Event& event = arrival.event;
  if (event.kind == curses::Event::Kind::repaint) return follow_resize();
  std::optional<controller::Input> input = event.input;
  if (event.kind == curses::Event::Kind::click) {
    input =
        app_.preferences().settings().mouse ? canvas().hotspot_at(event.x, event.y) : std::nullopt;
  }
  if (!input) return;
  controller_.handle(*input, arrival.time);
  outdate();
}

void CursesFrontEnd::step_aside() {
  terminal_.leave();
  // On one line these would be wider than 80 columns.
  const Phrase advice = phrase("The game is waiting. Type fg and press Enter to come back.");
  const Phrase aside = phrase("(To undo a move, press U.)");
  os::write_all(STDOUT_FILENO, fmt::format("\n{}\n{}\n", app_.say(advice), app_.say(aside)));
}

bool CursesFrontEnd::come_back() {
  if (!curses::Terminal::is_in_foreground()) return false;
  terminal_.enter();
  follow_resize();
  return true;
}

void CursesFrontEnd::follow_resize() {
  controller_.resize(terminal_.measure());
  controller_.catch_up(os::steady_milliseconds());
  outdate();
}

const view::InteractiveCanvas& CursesFrontEnd::canvas() {
  if (!canvas_) canvas_ = view::draw(controller_, terminal_.display());
  return *canvas_;
}

void CursesFrontEnd::outdate() {
  canvas_.reset();
  needs_showing_ = true;
}

}  // namespace slidestop::runtime
