#pragma once

#include <cstdint>

#include "controller/input.hpp"

namespace slidestop::curses {

/// Something that the terminal has sent.
struct Event {
  enum class Kind : std::uint8_t {
    input,    ///< A key or a paste.
    click,    ///< The left button went down on the cell at `x` and `y`, counted from 0.
    repaint,  ///< Ctrl-L

    // These answer our questions.
    dark_background,
    light_background,
    cursor,             ///< It is at `x` and `y`.
    device_attributes,  ///< Every terminal answers this question, so we ask it last.
  };

  Kind kind = Kind::input;
  controller::Input input{};
  int x = 0;
  int y = 0;

  bool is_reply() const { return kind >= Kind::dark_background; }
  bool operator==(const Event&) const = default;
};

inline Event pressed(controller::Key key) { return {.input = controller::press(key)}; }

}  // namespace slidestop::curses
