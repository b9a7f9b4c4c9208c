#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "controller/input.hpp"

struct VTerm;

namespace slidestop::e2e {

/// A colour is a palette index below 256, `default_color`, or `rgb_flag` | 0xRRGGBB.
inline constexpr int default_color = -1;
inline constexpr int rgb_flag = 1 << 24;

struct ScreenCell {
  std::string text;  ///< Empty in the right half of a wide character.
  int ink = default_color;
  int paper = default_color;
  bool bold = false;
  bool reverse = false;
};

/// What a full-screen program turns on, and must turn off again.
struct ScreenModes {
  bool alternate_screen = false;
  bool hidden_cursor = false;
  bool application_keys = false;
  bool mouse = false;
  bool bracketed_paste = false;
  bool operator==(const ScreenModes&) const = default;
};

/// Synchronised output.
inline constexpr std::string_view frame_begins = "\x1b[?2026h";
inline constexpr std::string_view frame_ends = "\x1b[?2026l";

inline constexpr ScreenModes shell_modes{};
inline constexpr ScreenModes game_modes{true, true, true, true, true};

/// What a terminal would show, as the libvterm emulator sees it.
class TerminalEmulator {
 public:
  explicit TerminalEmulator(Size size);
  TerminalEmulator(const TerminalEmulator&) = delete;
  TerminalEmulator& operator=(const TerminalEmulator&) = delete;
  ~TerminalEmulator();

  /// A frame is applied only once it is complete. Returns the terminal's replies to any queries.
  std::string feed(std::string_view output);
  void resize(Size size);

  Size size() const { return size_; }
  ScreenModes modes() const;
  Point cursor() const;
  ScreenCell at(int x, int y) const;
  std::string row(int y) const;
  std::string text() const;

  /// The first cell of that text, in reading order.
  std::optional<Point> find(std::string_view text) const;

 private:
  std::string take_sent() const;

  Size size_;
  ScreenModes modes_;
  std::string unfinished_;
  VTerm* terminal_;
};

}  // namespace slidestop::e2e
