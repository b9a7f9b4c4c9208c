#pragma once

#include "menus/board.hpp"
#include "play/contest.hpp"

namespace slidestop::menus {

/// A real game on the board.
class GameBoard : public Board {
 public:
  using Score = std::array<int, max_seats>;

  /// After a rematch, `earlier_wins` has each seat's wins at this table.
  GameBoard(App& app, const Record& record, std::optional<Score> earlier_wins);

  Phrase caption(const App& app) const override;
  std::optional<Score> score() const override;
  bool people_have_left() const override;
  void go_on(App& app) override;
  Phrase go_on_words(const App& app) const override;
  Shortcuts shortcuts(const App& app) override;
  void back(App& app) override;
  void settle(App& app) override;
  void leave(App& app) override;
  void save(App& app) override;

  void start_rematch(App& app) const;
  play::Contest& contest() { return static_cast<play::Contest&>(changed_session()); }
  using Board::say;

 private:
  Shortcuts finished_shortcuts();

  Outside& outside_;
  std::optional<Score> earlier_wins_;
  std::uint64_t saved_as_ = 0;
};

/// What Esc opens during a game, and what Enter opens after it.
void open_game_menu(App& app, GameBoard& board);
void open_ending(App& app, GameBoard& board);

}  // namespace slidestop::menus
