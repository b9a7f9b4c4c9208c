#include "cantstop/table.hpp"

#include <fmt/format.h>

#include "cantstop/layout.hpp"
#include "controller/lessons.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/overloaded.hpp"
#include "screens.hpp"
#include "slide5/board.hpp"
#include "slide5/table.hpp"

namespace slidestop::view {
namespace {

using controller::Table;

std::string contest_caption(const Table& table) {
  const History& history = table.record.history;
  const int count = history.turns_ended() + (table.is_over() || table.shows_bust ? 0 : 1);
  std::string caption = table.record.practice ? "Practice · " : "";
  if (std::get<controller::Contest>(table.purpose).is_daily) caption += "Today's dice · ";
  const auto* state = std::get_if<cantstop::State>(&table.position());
  if (state == nullptr) return caption + fmt::format("Move {}", count);
  if (state->variant() != cantstop::Variant::standard) {
    caption += fmt::format("Variant: {} · ", name_of(state->variant()));
  }
  return caption + (state->players() == 1
                        ? fmt::format("Win {} columns · Turn {}", state->goal(), count)
                        : fmt::format("First to {} columns", state->goal()));
}

std::string caption_of(const controller::Model& model, const Table& table) {
  return std::visit(Overloaded{[&](const controller::Contest&) { return contest_caption(table); },
                               [&](const controller::LessonRun& run) {
                                 const auto& lessons = controller::lessons_of(model.game);
                                 return fmt::format("Lesson {} of {}: {}", run.lesson + 1,
                                                    lessons.size(), lessons[run.lesson].title);
                               },
                               [&](const controller::PuzzleRun& run) {
                                 const std::string_view difficulty =
                                     name_of(model.puzzles[run.puzzle].difficulty);
                                 return run.daily
                                            ? fmt::format("Today's puzzle ({})", difficulty)
                                            : fmt::format("Puzzle {} of {} ({})", run.puzzle + 1,
                                                          model.puzzles.size(), difficulty);
                               },
                               [](const controller::Retry&) { return std::string("Try again"); }},
                    table.purpose);
}

}  // namespace

Rect room_beside_board(const Painter& painter) {
  if (painter.model.game == Game::slide5) return room_under_hands(painter);
  const Rect choices = cantstop_layout(painter).choices;
  return {choices.x, choices.y, choices.width + 1, choices.height};
}

void draw_table(const Painter& painter, const Table& table) {
  painter.title_bar(title_of(painter.model.game), caption_of(painter.model, table));
  const Scene scene{.record = table.record,
                    .index = table.record.history.size(),
                    .progress = table.animation.progress(),
                    .marked = table.note.marked,
                    .shows_bust = table.shows_bust};
  (painter.model.game == Game::slide5 ? draw_slide5_table : draw_cantstop_table)(painter, scene,
                                                                                 table);
}

}  // namespace slidestop::view
