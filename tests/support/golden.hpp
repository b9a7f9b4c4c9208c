#pragma once

// Checks of whole drawn screens. After a change that is meant, run the test with UPDATE_SCREENS=1
// and read the difference in the files.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "view/canvas.hpp"

namespace slidestop::test {

inline std::string text_of(const view::Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.size().rows; ++y) {
    const std::string row = canvas.text_of_row(y);
    text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

/// Where the text begins on the screen. Everything before it on its row must be one column wide.
inline std::pair<int, int> find_text(const view::Canvas& canvas, std::string_view text) {
  for (int y = 0; y < canvas.size().rows; ++y) {
    const std::string row = canvas.text_of_row(y);
    const std::size_t found = row.find(text);
    if (found != std::string::npos) return {display_width(row.substr(0, found)), y};
  }
  FAIL("The screen lacks ", text, "\n", text_of(canvas));
  return {};
}

/// The text, then a letter for each cell's style, then what the letters stand for.
inline std::string with_styles(const view::Canvas& canvas) {
  std::vector<view::Style> styles;
  std::string map;
  std::string legend;
  for (int y = 0; y < canvas.size().rows; ++y, map += '\n') {
    for (int x = 0; x < canvas.size().columns; ++x) {
      view::Style style = canvas.at(x, y).style;
      if (canvas.at(x, y).glyph[0] == U' ' && !style.reverse) style = {style.paper, style.paper};
      const auto index = std::ranges::find(styles, style) - styles.begin();
      // After the letters of ASCII come the accented ones.
      const std::string letter = to_utf8(static_cast<char32_t>(index + (index < 94 ? '!' : 98)));
      map += letter;
      if (index < std::ssize(styles)) continue;
      styles.push_back(style);
      legend += fmt::format("{} {} on {}{}{}", letter, style.ink, style.paper,
                            style.bold ? " bold" : "", style.reverse ? " reverse\n" : "\n");
    }
  }
  return fmt::format("{}\n{}\n{}", text_of(canvas), map, legend);
}

/// The lines that differ, each as `-` expected and `+` found, with its number.
inline std::string difference_between(std::string_view expected, std::string_view found) {
  const auto before = split(expected, '\n');
  const auto after = split(found, '\n');
  std::string difference;
  for (std::size_t line = 0; line < std::max(before.size(), after.size()); ++line) {
    if (line < before.size() && line < after.size() && before[line] == after[line]) continue;
    if (line < before.size()) difference += fmt::format("\n{:>3} -{}", line + 1, before[line]);
    if (line < after.size()) difference += fmt::format("\n{:>3} +{}", line + 1, after[line]);
  }
  return difference;
}

/// Against tests/NAME.txt, styles included.
inline void check_golden(const std::string& name, const view::Canvas& canvas) {
  const std::string path = fmt::format("{}{}.txt", TESTS_FOLDER "/", name);
  if (std::getenv("UPDATE_SCREENS") != nullptr) std::ofstream(path) << with_styles(canvas);
  std::ifstream file(path);
  const std::string expected(std::istreambuf_iterator<char>(file), {});
  INFO(path);
  CHECK(difference_between(expected, with_styles(canvas)) == "");
}

/// Every letter and digit has a contrast of 4.5 to 1. The canvas must have 256 colours or more.
inline void check_legible(const view::Canvas& canvas) {
  std::string faint;
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      const auto& [glyph, style] = canvas.at(x, y);
      const bool is_drawing =
          glyph[0] <= U' ' || glyph[0] == U'·' || (glyph[0] >= 0x2190 && glyph[0] < 0x2c00);
      if (is_drawing) continue;
      if (!view::is_fixed(style.ink) || !view::is_fixed(style.paper) ||
          view::contrast(style.ink, style.paper) < view::min_contrast) {
        faint += fmt::format("{} at {},{}; ", to_utf8(glyph[0]), x, y);
      }
    }
  }
  INFO(text_of(canvas));
  CHECK(faint == "");
}

}  // namespace slidestop::test
