#include "mirror.hpp"

#include <fmt/format.h>

#include <ctime>
#include <stdexcept>

#include "app/core/menu.hpp"
#include "base/date.hpp"
#include "base/unicode.hpp"
#include "cli/flags/initial_game.hpp"
#include "curses/decoder.hpp"
#include "games.hpp"
#include "launch.hpp"
#include "view/draw.hpp"

namespace slidestop::e2e {
namespace {

/// In true colour even one of the 256 colours is sent as RGB, and black with a trace of green.
bool is_same_color(view::Ink drawn, int shown) {
  if (shown < rgb_flag || !view::is_fixed(drawn)) return drawn == shown;
  return (view::color_of(drawn) | rgb_flag | 0x100) == (shown | 0x100);
}

bool is_same_cell(const view::Cell& drawn, const ScreenCell& shown) {
  std::string text;
  for (const char32_t character : drawn.glyph) text += character == 0 ? "" : to_utf8(character);
  if (text != shown.text) return false;
  if (text.empty()) return true;
  // Reverse video with swapped colours looks the same, unless a colour is the terminal's default.
  const bool is_swapped = drawn.style.reverse != shown.reverse;
  if (is_swapped && !view::is_fixed(drawn.style.paper)) return false;
  const int ink = is_swapped ? shown.paper : shown.ink;
  const int paper = is_swapped ? shown.ink : shown.paper;
  // A space shows only one of its colours.
  if (text == " " && !drawn.style.reverse) return is_same_color(drawn.style.paper, paper);
  return is_same_color(drawn.style.paper, paper) && is_same_color(drawn.style.ink, ink) &&
         drawn.style.bold == shown.bold;
}

app::Launch launch_of(const CommandLine& command) {
  std::optional<Game> game;
  for (const Game each : all_games) {
    if (command.words.at(0).ends_with(cli::program_name(each))) game = each;
  }
  const cli::Flags flags =
      cli::parse_flags(game, {command.words.begin() + 1, command.words.end()}).flags;
  const std::filesystem::path nowhere = command.folder / "nowhere";
  const storage::Folders folders{nowhere, nowhere, nowhere, nowhere};
  const auto place = static_cast<std::size_t>(flags.game.value_or(all_games.front()));
  const auto opening = cli::open_game(flags, {folders, installed_games()[place].tutor});
  if (!opening) throw std::runtime_error(opening.error().message);
  app::Launch launch = runtime::prepare_launch(flags, folders, installed_games(), *opening);
  launch.may_ask_who = flags.profile.empty() && flags.players.empty();
  return launch;
}

}  // namespace

bool looks_the_same(const view::Canvas& canvas, const TerminalEmulator& screen) {
  for (int y = canvas.size().rows - 1; y >= 0; --y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (!is_same_cell(canvas.at(x, y), screen.at(x, y))) return false;
    }
  }
  return true;
}

Mirror::Mirror(const CommandLine& command, view::Display display)
    : app_(services_, installed_games(), launch_of(command)), display_(display), random_(1) {
  // The home screen shows what today's dice take.
  const std::string time = local_time(std::time(nullptr));
  services_.date = time.substr(0, time.find(' '));
  app_.begin();
  controller_ = std::make_unique<controller::Controller>(app_, [this](const app::PageLayer& page) {
    return view::measure_page(page, *controller_, display_);
  });
  resize(command.size);
}

void Mirror::run_until_idle() {
  while (true) {
    services_.serve(app_);
    controller_->update(now_);
    if (app_.is_waiting()) continue;
    const auto wake = controller_->next_wake();
    if (!wake) return;
    now_ = std::max(now_, *wake);
  }
}

void Mirror::press(std::string_view bytes) {
  curses::Decoder decoder;
  std::vector<curses::TerminalEvent> events = decoder.decode(bytes);
  for (const curses::TerminalEvent& event : decoder.flush()) events.push_back(event);
  for (const curses::TerminalEvent& event : events) {
    const bool is_click = event.kind == curses::TerminalEvent::Kind::click;
    if (const auto input = is_click ? canvas().hotspot_at(event.x, event.y) : event.input) {
      controller_->handle(*input, now_);
    }
  }
}

void Mirror::type(std::string_view bytes) {
  press(bytes);
  run_until_idle();
}

void Mirror::resize(Size size) {
  controller_->resize(size);
  run_until_idle();
}

std::string Mirror::next_keys() {
  if (scene().lingers) return idle_key;
  if (controller_->panel().prompt) return idle_key + 'n';
  const auto* const state = std::get_if<cantstop::State>(&scene().position());
  if (state == nullptr) return fmt::format("{}\r", random_.below(slide5::slot_count));
  return idle_key + (!state->dice() && state->board().steps_at_stake() >= 7 ? 's' : '\r');
}

std::string Mirror::take_step() {
  std::string keys = next_keys();
  press(keys);
  if (!is_over() && !scene().lingers && record().seat_to_move().is_computer()) {
    keys += idle_key + '\r';
    press(idle_key + '\r');
  }
  run_until_idle();
  return keys;
}

Point Mirror::place_of(const controller::Input& input) const {
  const view::InteractiveCanvas drawn = canvas();
  for (int y = 0; y < drawn.size().rows; ++y) {
    for (int x = 0; x < drawn.size().columns; ++x) {
      if (drawn.hotspot_at(x, y) == input) return {x, y};
    }
  }
  throw std::runtime_error("that is nowhere to be clicked");
}

controller::Input Mirror::row(std::string_view label) const {
  const auto* const layer = dynamic_cast<app::MenuLayer*>(&app_.layers().top());
  for (int index = 0; layer != nullptr && index < std::ssize(layer->menu().rows); ++index) {
    if (layer->menu().rows[index].label.english() == label) return controller::pick(index);
  }
  throw std::runtime_error(fmt::format("there is no row {}", label));
}

view::InteractiveCanvas Mirror::canvas() const { return view::draw(*controller_, display_); }

bool Mirror::appears_in(Window& window) const {
  const view::Canvas expected = canvas();
  std::string description = "this:\n";
  for (int y = 0; y < expected.size().rows; ++y) description += expected.text_of_row(y) + '\n';
  return window.wait_until([&] { return looks_the_same(expected, window.screen()); }, description);
}

bool MirroredWindow::press(std::string_view bytes) {
  mirror.type(bytes);
  return type_and_wait(bytes) && matches_mirror();
}

bool MirroredWindow::take_step() { return type_and_wait(mirror.take_step()) && matches_mirror(); }

bool MirroredWindow::click(const controller::Input& input) {
  return matches_mirror() && press(idle_key + click_at(mirror.place_of(input)));
}

bool MirroredWindow::change_size(Size size) {
  set_size(size);
  mirror.resize(size);
  return matches_mirror();
}

}  // namespace slidestop::e2e
