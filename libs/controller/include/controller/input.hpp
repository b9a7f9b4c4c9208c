#pragma once

#include <cstdint>
#include <string>

#include "base/geometry.hpp"

namespace slidestop::controller {

/// A typed character, or one of the named keys below.
using Key = char32_t;

// Named keys lie beyond Unicode, so no character is mistaken for one.
namespace key {
inline constexpr Key up = 0x110000;
inline constexpr Key down = up + 1;
inline constexpr Key left = up + 2;
inline constexpr Key right = up + 3;
inline constexpr Key page_up = up + 4;
inline constexpr Key page_down = up + 5;
inline constexpr Key home = up + 6;
inline constexpr Key end = up + 7;
inline constexpr Key enter = up + 8;
inline constexpr Key escape = up + 9;
inline constexpr Key backspace = up + 10;
inline constexpr Key erase = up + 11;  ///< Delete
inline constexpr Key tab = up + 12;
inline constexpr Key back_tab = up + 13;
inline constexpr Key control_r = up + 14;
inline constexpr Key control_u = up + 15;
inline constexpr Key other = up + 16;  ///< A key that the games have no use for.

constexpr bool is_character(Key key) { return key < up; }
}  // namespace key

/// A key press, a click or a paste. The view translates clicks, since only it knows the layout.
struct Input {
  enum class Kind : std::uint8_t {
    key,
    pick,   ///< A click on element `index`: a choice, a row, a reply or a point on a chart.
    paste,  ///< `text`, which may contain any bytes.
  };

  Kind kind = Kind::key;
  Key key = key::other;
  int index = 0;
  int step = 0;  ///< -1 or 1 for a click on the arrows beside a setting.
  bool by_mouse = false;
  std::string text{};

  bool operator==(const Input&) const = default;
};

inline Input press(Key key) { return {.key = key}; }
inline Input click_on_key(Key key) { return {.key = key, .by_mouse = true}; }
inline Input pick(int index, int step = 0) {
  return {.kind = Input::Kind::pick, .index = index, .step = step, .by_mouse = true};
}

/// A click on a prompt's reply n has index `first_reply + n`, which no game choice uses.
inline constexpr int first_reply = 1000;

inline constexpr Size smallest_size{80, 24};

constexpr bool is_big_enough(Size size) {
  return size.columns >= smallest_size.columns && size.rows >= smallest_size.rows;
}

/// A duration, or a time on a monotonic clock.
using Milliseconds = std::int64_t;

}  // namespace slidestop::controller
