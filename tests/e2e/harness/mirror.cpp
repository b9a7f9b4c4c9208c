#include "mirror.hpp"

#include "games.hpp"
#include "rules/unicode.hpp"
#include "view/draw.hpp"

namespace slidestop::e2e {
namespace {

bool is_same_cell(const view::Cell& drawn, const ScreenCell& shown) {
  std::string text;
  for (const char32_t character : drawn.glyph) text += character == 0 ? "" : to_utf8(character);
  if (text != shown.text) return false;
  if (text.empty()) return true;
  // A space may have been made by erasing, which keeps only the paper.
  return drawn.style.paper == shown.paper && drawn.style.reverse == shown.reverse &&
         (text == " " || (drawn.style.ink == shown.ink && drawn.style.bold == shown.bold));
}

menus::Launch launch_of(Game game, std::string_view players, std::uint64_t seed) {
  const auto seats = *parse_seats(game, players);
  const History start(*start_position(game, static_cast<int>(seats.size())));
  return {.game = game,
          .opened = Record{.history = start, .seats = seats, .seed = seed, .practice = true},
          .no_animation = true};
}

}  // namespace

bool looks_the_same(const view::Canvas& canvas, const Screen& screen) {
  for (int y = canvas.size().rows - 1; y >= 0; --y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (!is_same_cell(canvas.at(x, y), screen.at(x, y))) return false;
    }
  }
  return true;
}

Mirror::Mirror(Game game, std::string_view players, std::uint64_t seed, Size size,
               view::Display display)
    : app_(outside_, installed_games().kits, launch_of(game, players, seed)),
      display_(display),
      random_(seed) {
  app_.begin();
  controller_ = std::make_unique<controller::Controller>(
      app_, installed_games().controls, [this](const menus::Page& page) {
        return view::measure_page(page, *controller_, installed_games().painters, display_);
      });
  resize(size);
}

void Mirror::come_to_rest() {
  while (true) {
    outside_.serve(app_);
    controller_->catch_up(now_);
    if (app_.is_waiting()) continue;
    const auto wake = controller_->next_wake();
    if (!wake) return;
    now_ = std::max(now_, *wake);
  }
}

void Mirror::press(std::string_view keys) {
  for (const char byte : keys) {
    controller::Key key = static_cast<unsigned char>(byte);
    if (byte == '\r') key = controller::key::enter;
    if (byte == idle_key[0]) key = controller::key::control_u;
    controller_->handle(controller::press(key), now_);
  }
}

void Mirror::type(std::string_view keys) {
  press(keys);
  come_to_rest();
}

void Mirror::resize(Size size) {
  controller_->resize(size);
  come_to_rest();
}

std::string Mirror::choose_keys() {
  if (scene().lingers) return idle_key;
  if (controller_->story().asking) return idle_key + 'n';
  const auto* const state = std::get_if<cantstop::State>(&scene().position());
  if (state == nullptr) return std::to_string(random_.below(slide5::slot_count)) + '\r';
  return idle_key + (!state->dice() && state->board().steps_at_stake() >= 7 ? 's' : '\r');
}

std::string Mirror::take_step() {
  std::string keys = choose_keys();
  press(keys);
  if (!is_over() && !scene().lingers && record().seat_to_move().computer) {
    keys += idle_key + '\r';
    press(idle_key + '\r');
  }
  come_to_rest();
  return keys;
}

view::Canvas Mirror::canvas() const {
  return view::draw(*controller_, installed_games().painters, display_);
}

bool Mirror::comes_up_in(Window& window) const {
  const view::Canvas expected = canvas();
  std::string description = "this:\n";
  for (int y = 0; y < expected.size().rows; ++y) description += expected.text_of_row(y) + '\n';
  return window.wait_until([&] { return looks_the_same(expected, window.screen()); }, description);
}

}  // namespace slidestop::e2e
