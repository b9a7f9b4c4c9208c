#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "controller/input.hpp"

namespace slidestop::terminal {

/// The left button went down on a cell, counted from 0.
struct Click {
  int x = 0;
  int y = 0;
  bool operator==(const Click&) const = default;
};

/// Ctrl-L
struct Repaint {
  bool operator==(const Repaint&) const = default;
};

using Input = std::variant<controller::KeyPress, Click, Repaint>;

/// Makes keys and clicks of what ncurses could not name: UTF-8, the keypad, mouse reports, and
/// sequences that the terminal's description lacks. An unknown sequence is swallowed whole, so that
/// it never reads as Esc and some letters.
class Decoder {
 public:
  /// The codes are bytes and named keys that arrived together. A character or sequence may go on
  /// in the next batch, but an Esc that ends a batch is the Esc key.
  std::vector<Input> decode(std::span<const controller::Key> codes);

 private:
  void take_byte(char byte);
  void continue_sequence(char byte);
  void continue_string(char byte);
  void continue_character(char byte);
  void finish_sequence();
  void press(controller::Key key) { inputs_.emplace_back(controller::KeyPress{key}); }
  void report_mouse(int button, int x, int y);
  void abandon();
  bool is_in_string() const;

  std::string begun_;
  std::vector<Input> inputs_;
};

}  // namespace slidestop::terminal
