#pragma once

#include <variant>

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
inline constexpr Key tab = up + 11;
inline constexpr Key back_tab = up + 12;
inline constexpr Key control_r = up + 13;
inline constexpr Key other = up + 14;  ///< A key that the games have no use for.

constexpr bool is_character(Key key) { return key < up; }
}  // namespace key

struct KeyPress {
  Key key = key::other;
  bool operator==(const KeyPress&) const = default;
};

/// A click on a numbered thing: a slot, a pairing, a row of a menu, a point of the chart.
struct Pick {
  int index = 0;
  int step = 0;  ///< -1 or 1 on the arrows beside a setting.
  bool operator==(const Pick&) const = default;
};

/// What clicking on a part of the screen means. The view decides, since only it knows the layout.
using Hotspot = std::variant<KeyPress, Pick>;

struct Size {
  int columns = 80;
  int rows = 24;
  bool operator==(const Size&) const = default;
};

inline constexpr Size smallest_size{80, 24};

constexpr bool is_big_enough(Size size) {
  return size.columns >= smallest_size.columns && size.rows >= smallest_size.rows;
}

}  // namespace slidestop::controller
