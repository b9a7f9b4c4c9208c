#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "controller/update.hpp"
#include "rules/unicode.hpp"
#include "view/draw.hpp"

namespace slidestop::test {

/// A whole game's screens with no terminal, clock, disk or thread: events go in, and effects and
/// the drawn screen come out.
class ScreenDriver {
 public:
  /// On the title screen.
  explicit ScreenDriver(Game game) : model{.game = game, .today = "2031-03-14", .next_seed = 7} {
    model.preferences.animation = false;
  }

  /// At a table.
  ScreenDriver(Game game, std::string_view line, std::string_view seats = "Ada,Bo")
      : ScreenDriver(game) {
    send(controller::GameOpened{
        {.history = *parse_history(game, line), .seats = *parse_seats(game, seats), .seed = 7}});
  }

  controller::Model model;
  view::Display display;
  std::vector<controller::Effect> effects;  ///< Of the last call that sent anything.

  void send(const controller::Event& event) { effects = update(model, event); }

  void press(controller::Key key, int times = 1) {
    for (int time = 0; time < times; ++time) send(controller::KeyPress{key});
  }

  /// A newline is Enter.
  void type(std::string_view text) {
    while (!text.empty()) {
      const char32_t character = take_character(text).value();
      press(character == U'\n' ? controller::key::enter : character);
    }
  }

  /// Clicks on the first place where that ASCII text stands.
  void click(std::string_view text) {
    const view::Canvas drawn = canvas();
    for (int y = 0; y < drawn.size().rows; ++y) {
      const std::string row = drawn.text_of_row(y);
      const auto found = row.find(text);
      if (found == std::string::npos) continue;
      const auto hotspot = drawn.hotspot_at(display_width(row.substr(0, found)), y).value();
      return std::visit([&](auto meaning) { send(meaning); }, hotspot);
    }
    throw std::runtime_error("nothing to click: " + std::string(text));
  }

  /// Answers the question that is pending.
  template <typename Content>
  void answer(Content content) {
    send(controller::Answer{model.pending.value().id, std::move(content)});
  }

  /// Lets the time pass that the model asked for.
  void wait() { send(controller::Tick{effect<controller::SetTimer>().value().delay}); }

  template <typename Kind>
  std::optional<Kind> effect() const {
    for (const auto& candidate : effects) {
      if (const auto* found = std::get_if<Kind>(&candidate)) return *found;
    }
    return std::nullopt;
  }

  view::Canvas canvas() const { return view::draw(model, display); }

  std::string screen() const {
    const view::Canvas drawn = canvas();
    std::string text;
    for (int y = 0; y < drawn.size().rows; ++y) {
      const std::string row = drawn.text_of_row(y);
      text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
  }

  bool shows(std::string_view text) const { return screen().find(text) != std::string::npos; }

  const controller::Table& table() const { return std::get<controller::Table>(model.screen()); }
  const Record& record() const { return table().record; }

  /// The actions of the game on the table, as in "3 3 8".
  std::string actions() const {
    std::string text;
    for (const Action& action : record().history.actions())
      text += (text.empty() ? "" : " ") + to_string(action);
    return text;
  }
};

}  // namespace slidestop::test

/// Shows the screen when it fails.
#define CHECK_SHOWS(driver, text) CHECK_MESSAGE((driver).shows(text), (driver).screen())
