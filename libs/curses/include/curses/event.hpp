#pragma once

#include <cstdint>

#include "controller/input.hpp"

namespace slidestop::curses {

/// An event from the terminal.
struct TerminalEvent {
  enum class Kind : std::uint8_t {
    input,      ///< A key or a paste.
    click,      ///< A left-button press on the cell at `x` and `y`, counted from 0.
    hover,      ///< The pointer moved to that cell.
    repaint,    ///< Ctrl-L
    interrupt,  ///< Ctrl-C or Ctrl-Z, sent as a sequence that the kernel does not make a signal of.
    suspend,

    // The remaining kinds are replies to our queries.
    dark_background,
    light_background,
    cursor,             ///< The cursor is at `x` and `y`.
    device_attributes,  ///< Every terminal replies to this query, so it is sent last.
  };

  Kind kind = Kind::input;
  controller::Input input{};
  int x = 0;
  int y = 0;

  bool is_mouse() const { return kind == Kind::click || kind == Kind::hover; }
  bool is_reply() const { return kind >= Kind::dark_background; }
  bool operator==(const TerminalEvent&) const = default;
};

inline TerminalEvent pressed(controller::Key key) { return {.input = controller::press(key)}; }

}  // namespace slidestop::curses
