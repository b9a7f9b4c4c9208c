#include <fmt/format.h>

#include <algorithm>

#include "rules/unicode.hpp"
#include "screens.hpp"

namespace slidestop::view {
namespace {

/// Marks on the frame that say there is more, and turn the page when clicked.
void draw_more_marks(const Painter& painter, Rect inside, bool above, bool below) {
  const auto mark = [&](int y, std::string_view text, controller::Key key) {
    const Rect place =
        painter.line({inside.x, y, inside.width, 1}, text, painter.palette.advice, Align::right);
    painter.canvas.add_hotspot(place, controller::KeyPress{key});
  };
  if (above) mark(inside.y - 1, " ↑ more ", controller::key::page_up);
  if (below) mark(inside.bottom(), " ↓ more ", controller::key::page_down);
}

void draw_saved_game(const Painter& painter, Rect line, const controller::SavedGame& game,
                     int longest_players, bool chosen) {
  const Style style = chosen ? painter.palette.selected : Style{};
  if (chosen) painter.canvas.fill(line, style);
  constexpr int when_width = 20;
  const int players_width = std::min(longest_players + 1, (line.width - when_width) * 11 / 20 - 2);
  const int result_x = line.x + when_width + players_width + 1;
  painter.line(line, (chosen ? "▸ " : "  ") + game.when, chosen ? style : painter.palette.faint);
  painter.line({line.x + when_width, line.y, players_width, 1}, game.players, style);
  painter.line({result_x, line.y, line.right() - result_x, 1},
               game.result + (game.practice ? " (practice)" : ""),
               chosen || game.finished ? style : painter.palette.advice);
}

}  // namespace

void draw_text_window(const Painter& painter, const controller::TextWindow& window) {
  const int count = static_cast<int>(window.lines.size());
  const int rows = std::min(count, controller::page_rows(painter.model.size));
  const Rect inside = painter.window(window.title, controller::window_text_columns, rows);
  const int first = std::min(window.first_line, count - rows);
  for (int row = 0; row < rows; ++row) {
    std::string_view text = window.lines[first + row];
    Style style = text.starts_with(' ') ? painter.palette.good : Style{};
    if (text.starts_with("# ")) {
      text.remove_prefix(2);
      style = painter.palette.advice.in_bold();
    }
    painter.line(inside.row(row), text, style);
  }
  draw_more_marks(painter, inside, first > 0, first + rows < count);
}

void draw_entry_window(const Painter& painter, const controller::EntryWindow& window) {
  Flow flow(painter, window.copy ? painter.window("Save a copy", 64, 5)
                                 : painter.window_in(room_beside_board(painter), "Your dice", 5));
  flow.say(window.copy ? "Where shall it go? ~ is your home folder."
                       : "Roll four dice, and type what they show.");
  flow.gap();
  const Rect field = flow.take(1);
  painter.canvas.fill(field, painter.palette.selected);
  painter.line(field, fmt::format(" {}▏", ending_of(window.text, field.width - 3)),
               painter.palette.selected);
  flow.say(window.problem, painter.palette.bad);
}

void draw_game_list(const Painter& painter, const controller::GameList& list) {
  if (!list.games || list.games->empty()) {
    painter.line(painter.window("Past games", 46, 1),
                 list.games ? "Play a game, and it will be kept here." : "Looking...", {},
                 Align::centre);
    return;
  }
  const int count = static_cast<int>(list.games->size());
  const int rows = std::min(count, controller::page_rows(painter.model.size));
  const Rect inside = painter.window(fmt::format("Past games: {} of {}", list.cursor + 1, count),
                                     std::min(painter.body().width - 8, 110), rows);
  const int first = std::clamp(list.cursor - rows / 2, 0, count - rows);
  int longest_players = 0;
  for (int index = first; index < first + rows; ++index) {
    longest_players = std::max(longest_players, display_width((*list.games)[index].players));
  }
  for (int index = first; index < first + rows; ++index) {
    draw_saved_game(painter, inside.row(index - first), (*list.games)[index], longest_players,
                    index == list.cursor);
    painter.canvas.add_hotspot(inside.row(index - first), controller::Pick{index});
  }
  draw_more_marks(painter, inside, first > 0, first + rows < count);
}

}  // namespace slidestop::view
