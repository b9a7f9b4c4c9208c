#include "loop.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "controller/update.hpp"
#include "engine/puzzle.hpp"
#include "rules/overloaded.hpp"
#include "rules/text.hpp"
#include "translate.hpp"
#include "view/draw.hpp"

namespace slidestop::runtime {
namespace {

/// Keys from a script or a paste that follow Continue are meant for the game that it opens. So they
/// are kept until a game has been read, but not for so long that a person would notice.
constexpr std::chrono::milliseconds longest_hold{50};

/// As a shell reports a program that the signal ended.
constexpr int status_after(int signal_number) { return 128 + signal_number; }

std::string today() { return local_time(std::time(nullptr), "%Y-%m-%d"); }

}  // namespace

Loop::Loop(Launch launch, terminal::Terminal& terminal, const Signals& signals)
    : terminal_(terminal),
      signals_(signals),
      display_(terminal.display()),
      model_{.game = launch.game,
             .size = terminal.measure(),
             .today = today(),
             .next_seed = launch.seed,
             .no_animation_flag = launch.no_animation,
             .typed_dice = launch.typed_dice},
      files_(launch.game, launch.folders, mailbox_),
      thinker_(make_engine(launch.game, launch.folders.cache), launch.folders.cache, mailbox_) {
  if (launch.ascii) display_.unicode = false;
  if (launch.theme) model_.theme_flag = theme_from(*launch.theme);
  const std::string problems = files_.load_into(model_) + launch.warning;
  if (launch.opened) files_.adopt(std::move(*launch.opened));
  if (!problems.empty())
    mailbox_.post(controller::Notice{"Before you start", std::string(trim(problems))});
}

int Loop::run() {
  while (true) {
    handle_signals();
    if (exit_status_) return *exit_status_;
    handle_mail();
    handle_timer();
    // Before the first frame there is nothing to answer, and reading would make ncurses draw.
    if (has_shown_) handle_input();
    if (exit_status_) return *exit_status_;
    if (std::exchange(needs_showing_, false)) terminal_.show(canvas());
    if (std::exchange(has_shown_, true)) sleep();
  }
}

void Loop::sleep() {
  std::optional<Clock::time_point> due;
  if (timer_) due = timer_->due_at;
  if (!typed_ahead_.empty()) due = std::min(due.value_or(keys_held_until_), keys_held_until_);
  int timeout = -1;
  if (due) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*due - Clock::now());
    timeout = std::max(0, static_cast<int>(left.count()));
  }
  std::array<pollfd, 3> sources{{{STDIN_FILENO, POLLIN, 0},
                                 {signals_.descriptor(), POLLIN, 0},
                                 {mailbox_.descriptor(), POLLIN, 0}}};
  poll(sources.data(), sources.size(), timeout);
  // A terminal that has gone is for ever ready to be read, and may send no signal.
  if ((sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0)
    exit_status_ = status_after(SIGHUP);
}

void Loop::handle_signals() {
  const Signals::Received received = signals_.take();
  if (received.ending) {
    exit_status_ = status_after(*received.ending);
  } else if (received.suspended) {
    suspend();
  } else if (received.continued) {
    come_back();
  } else if (received.resized) {
    repaint();
  }
}

void Loop::suspend() {
  terminal_.leave();
  const std::string advice = fmt::format(
      "\n{} is waiting. Type fg and press Enter to come back. (To undo a move, press U.)\n",
      title_of(model_.game));
  std::fputs(advice.c_str(), stdout);
  std::fflush(stdout);
  files_.wait_for_saves();
  Signals::suspend();
  come_back();
}

/// Being continued is not always `fg`: after `kill` we must end, and after `bg` go on waiting.
void Loop::come_back() {
  while (true) {
    if (const auto ending = signals_.take().ending) {
      exit_status_ = status_after(*ending);
      return;
    }
    if (terminal::Terminal::is_in_foreground()) break;
    raise(SIGSTOP);
  }
  terminal_.enter();
  repaint();
}

void Loop::repaint() { deliver(controller::Resize{terminal_.measure()}); }

void Loop::handle_mail() {
  for (const controller::Event& event : mailbox_.take()) {
    if (std::holds_alternative<controller::GameOpened>(event) ||
        std::holds_alternative<controller::UnfinishedGameFound>(event)) {
      keys_held_until_ = {};
    }
    deliver(event);
  }
}

void Loop::handle_input() {
  std::ranges::copy(terminal_.read(), std::back_inserter(typed_ahead_));
  while (!typed_ahead_.empty() && !exit_status_ && Clock::now() >= keys_held_until_) {
    const terminal::Input input = typed_ahead_.front();
    typed_ahead_.pop_front();
    std::visit(Overloaded{[&](controller::KeyPress press) { deliver(press); },
                          [&](terminal::Click click) {
                            const auto hotspot = canvas().hotspot_at(click.x, click.y);
                            if (hotspot)
                              std::visit([&](auto meaning) { deliver(meaning); }, *hotspot);
                          },
                          [&](terminal::Repaint) { repaint(); }},
               input);
    handle_mail();
  }
}

void Loop::handle_timer() {
  if (timer_ && Clock::now() >= timer_->due_at) end_timer();
}

void Loop::end_timer() {
  if (!timer_) return;
  const auto elapsed = std::chrono::round<std::chrono::milliseconds>(Clock::now() - timer_->set_at);
  update(controller::Tick{elapsed});
}

void Loop::deliver(const controller::Event& event) {
  end_timer();
  update(event);
}

void Loop::update(const controller::Event& event) {
  timer_.reset();
  canvas_.reset();
  needs_showing_ = true;
  for (controller::Effect& effect : controller::update(model_, event)) carry_out(std::move(effect));
}

void Loop::carry_out(controller::Effect effect) {
  if (std::holds_alternative<controller::OpenGame>(effect) ||
      std::holds_alternative<controller::FindUnfinishedGame>(effect)) {
    keys_held_until_ = Clock::now() + longest_hold;
  }
  std::visit(Overloaded{[&](controller::Think& request) { thinker_.think(std::move(request)); },
                        [&](controller::CancelThinking&) { thinker_.cancel(); },
                        [&](controller::SetTimer& timer) {
                          const auto now = Clock::now();
                          timer_ = Timer{now, now + timer.delay};
                        },
                        [&](controller::LoadPuzzles&) {
                          update(controller::PuzzlesLoaded{puzzles(model_.game), today()});
                        },
                        [&](controller::Quit&) { exit_status_ = 0; },
                        [&](auto& about_files) { files_.carry_out(std::move(about_files)); }},
             effect);
}

const view::Canvas& Loop::canvas() {
  if (!canvas_) canvas_ = view::draw(model_, display_);
  return *canvas_;
}

Result<int> run(Launch launch) {
  const Signals signals;
  const auto terminal = terminal::Terminal::open();
  if (!terminal) return terminal.error();
  Loop loop(std::move(launch), **terminal, signals);
  const int status = loop.run();
  // The loop's end waits for the disk, which the screen need not do.
  (*terminal)->leave();
  return status;
}

}  // namespace slidestop::runtime
