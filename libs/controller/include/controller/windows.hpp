#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "controller/event.hpp"
#include "controller/input.hpp"
#include "rules/record.hpp"

namespace slidestop::controller {

enum class MenuKind : std::uint8_t {
  title,
  setup,
  game,
  game_over,
  settings,
  lessons,
  puzzles,
  solver,
  saved_game,
  ask_quit,
  ask_resign,
  ask_stop,
  ask_undo_roll,
  ask_draw,
  ask_coach,
  ask_remove_table,
};

/// A menu holds only its cursor: `menu_of` works out its rows from the model.
struct MenuWindow {
  MenuKind kind = MenuKind::title;
  int cursor = 0;
  bool has_typed =
      false;  ///< On this row. The first letter typed replaces the name that was there.
};

/// Lines that scroll. A heading begins with "# ", and a line of a diagram with a space.
struct TextWindow {
  std::string title;
  std::vector<std::string> lines;
  int first_line = 0;
};

/// One line to type.
struct EntryWindow {
  std::optional<Record> copy;  ///< The game whose path is asked for; without one, dice are.
  std::string text{};
  std::string problem{};
};

struct GameList {
  std::optional<std::vector<SavedGame>> games = std::nullopt;  ///< Nothing while they are read.
  int cursor = 0;
};

inline constexpr int window_text_columns = 68;

/// How many lines a scrolling window shows at once.
constexpr int page_rows(Size size) { return std::max(1, size.rows - 7); }

/// Breaks a text into lines at its spaces and newlines, and within a word that is too long.
std::vector<std::string> wrap(std::string_view text, int columns);

}  // namespace slidestop::controller
