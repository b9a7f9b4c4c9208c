#pragma once

#include <optional>
#include <string>
#include <vector>

#include "painter.hpp"

namespace slidestop::view {

/// A moment of a game, as a table or a replay wants its board drawn.
struct Scene {
  const Record& record;
  int index = 0;        ///< How many actions have been taken.
  double progress = 1;  ///< Of the last action's animation.
  std::optional<Action> previewed = std::nullopt;
  std::optional<Action> marked = std::nullopt;  ///< By the coach.
  bool shows_bust = false;

  const Position& position() const { return record.history.positions()[index]; }
  const Position& previous() const { return record.history.positions()[index - 1]; }
  const Action& last_action() const { return record.history.actions()[index - 1]; }
  bool is_animating() const { return index > 0 && progress < 1; }
  std::vector<std::string> names() const { return names_of(record.seats); }

  /// What just happened; empty at the start.
  std::string last_event() const;
};

const SeatStyles& styles_of(const Painter& painter, const Scene& scene, int player);

/// "Ada's turn.", or how the computer or the coach is getting on.
std::string headline(const Painter& painter, const controller::Table& table);

/// A banner with the result of a finished game, and the score if there have been others.
void draw_verdict(const Painter& painter, Flow& flow, const controller::Table& table);

/// "Score: Ada 2, Bo 1", or empty while nobody has won.
std::string score_line(const controller::Table& table);

/// "win in 3", "draw", "~58%", "~6.2 turns".
std::string value_words(const Choice& choice, Scale scale);

/// Where a board leaves room for a replay's words and chart.
struct SpareRoom {
  Rect words;
  Rect chart;
  Rect summary;
};

}  // namespace slidestop::view
