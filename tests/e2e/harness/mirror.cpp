#include "mirror.hpp"

#include "controller/update.hpp"
#include "rules/unicode.hpp"
#include "view/draw.hpp"

namespace slidestop::e2e {
namespace {

bool looks_the_same(const view::Cell& drawn, const ScreenCell& shown) {
  std::string text;
  for (const char32_t character : drawn.glyph) text += character == 0 ? "" : to_utf8(character);
  if (text != shown.text) return false;
  if (text.empty()) return true;
  // A space may have been made by erasing, which keeps only the paper.
  return drawn.style.paper == shown.paper && drawn.style.reverse == shown.reverse &&
         (text == " " || (drawn.style.ink == shown.ink && drawn.style.bold == shown.bold));
}

bool looks_the_same(const view::Canvas& canvas, const Screen& screen) {
  for (int y = canvas.size().rows - 1; y >= 0; --y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (!looks_the_same(canvas.at(x, y), screen.at(x, y))) return false;
    }
  }
  return true;
}

}  // namespace

Mirror::Mirror(Game game, std::string_view players, std::uint64_t seed, Size size)
    : model_{.game = game, .size = size, .no_animation_flag = true},
      engine_(make_engine(game)),
      random_(seed) {
  const auto seats = *parse_seats(game, players);
  const Position start = *start_position(game, static_cast<int>(seats.size()));
  update(controller::GameOpened{{.history = History(start), .seats = seats, .seed = seed}});
}

const controller::Table& Mirror::table() const {
  return std::get<controller::Table>(model_.screen());
}

void Mirror::update(const controller::Event& event) {
  for (const controller::Effect& effect : controller::update(model_, event)) {
    const auto* think = std::get_if<controller::Think>(&effect);
    if (think == nullptr) continue;
    const auto& asked = std::get<controller::ChooseMove>(think->question);
    update(controller::Answer{think->id,
                              *engine_->choose(asked.history, asked.level, asked.seed, {})});
  }
}

void Mirror::type(std::string_view keys) {
  for (const char key : keys) {
    update(controller::KeyPress{key == '\r' ? controller::key::enter : controller::Key(key)});
  }
}

void Mirror::resize(Size size) { update(controller::Resize{size}); }

std::string Mirror::choose_keys() {
  const bool is_asked = &model_.layers.back() != &model_.screen();
  if (is_asked) return "n";
  if (table().shows_bust) return "\r";
  const auto* state = std::get_if<cantstop::State>(&table().position());
  if (state == nullptr) return std::to_string(random_.below(slide5::slot_count)) + "\r";
  return !state->dice() && state->board().steps_at_stake() >= 7 ? "s" : "\r";
}

std::string Mirror::take_step() {
  std::string keys = choose_keys();
  type(keys);
  if (table().is_computers_turn() && !table().shows_bust &&
      &model_.layers.back() == &model_.screen()) {
    keys += '\r';
    type("\r");
  }
  return keys;
}

bool Mirror::is_on(const Screen& screen) const {
  return looks_the_same(view::draw(model_, {}), screen);
}

bool Mirror::comes_up_in(Window& window) const {
  const view::Canvas canvas = view::draw(model_, {});
  std::string description = "this:\n";
  for (int y = 0; y < canvas.size().rows; ++y) description += canvas.text_of_row(y) + '\n';
  return window.wait_until([&] { return looks_the_same(canvas, window.screen()); }, description);
}

}  // namespace slidestop::e2e
