#pragma once

#include <fmt/format.h>

#include <map>

#include "rules/rivals.hpp"
#include "session/tutor.hpp"

namespace slidestop::test {

/// A stub tutor for any game, with only the data that a test sets. Rivals are 100 points apart.
struct StubTutor : session::Tutor {
  explicit StubTutor(Game of) : own_game(of) {}

  Game own_game;
  std::vector<session::Lesson> own_lessons{};
  std::vector<Puzzle> own_puzzles{};
  std::optional<Action> doubted = std::nullopt;

  Game game() const override { return own_game; }
  const std::vector<session::Lesson>& lessons() const override { return own_lessons; }
  const std::vector<Puzzle>& puzzles() const override { return own_puzzles; }
  Phrase task(const Puzzle&, const Position&, const Phrase&, int left) const override {
    return verbatim(fmt::to_string(left));
  }
  bool is_doubtful(const Position&, const Action& action) const override {
    return action == doubted;
  }
  double rating_of(std::string_view id) const override {
    return 1000 + 100 * rung_of(id).value_or(5);
  }
  std::vector<session::Feat> feats() const override { return {}; }
  unsigned feats_of(const Record&, int) const override { return 0; }
};

inline const StubTutor& stub_tutor(Game game) {
  static std::map<Game, StubTutor> tutors;
  return tutors.try_emplace(game, game).first->second;
}

inline Record record_of(Game game, std::string_view history, std::string_view seats = "Ada,Bob") {
  return {.history = *parse_history(game, history),
          .seats = *parse_seats(game, seats),
          .started = 1'800'000'000};
}

/// Slide-5 games that the first and the second player win.
inline constexpr std::string_view x_wins = "start then 1 2 1 2 1 2 1 2 1";
inline constexpr std::string_view o_wins = "start then 3 1 2 1 2 1 2 1 2 1";

}  // namespace slidestop::test
