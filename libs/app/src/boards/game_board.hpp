#pragma once

#include "app/boards/board.hpp"
#include "app/core/menu.hpp"
#include "session/game_session.hpp"

namespace slidestop::app {

/// The board of a real game, as opposed to a lesson, a puzzle or an analysis.
class GameBoard : public BoardLayer {
 public:
  using Score = std::array<int, max_seats>;

  /// After a rematch, `earlier_wins` has each seat's wins at this table.
  GameBoard(App& app, const Record& record, std::optional<Score> earlier_wins,
            session::Role role = session::Role::local, bool allows_help = true);

  Phrase caption(const App& app) const override;
  std::optional<Score> score() const override;
  std::optional<Speech> speech(const App& app) const override;
  bool people_have_left() const override;
  bool leads_to_results() const override;
  void next(App& app) override;
  Phrase next_label(const App& app) const override;
  Shortcuts shortcuts(const App& app) override;
  void back(App& app) override;
  void update(App& app) override;
  void on_close(App& app) override;
  void save(App& app) override;

  virtual void start_rematch(App& app);

  /// Rows to add to the in-game menu.
  virtual std::vector<Row> extra_rows() { return {}; }

  session::GameSession& game_session() {
    return static_cast<session::GameSession&>(mutable_session());
  }
  using BoardLayer::say;

 protected:
  /// The wins so far, in the order of the next game's seats.
  std::optional<Score> score_for(const Record& next) const;

 private:
  Shortcuts finished_shortcuts();

  Services& services_;
  std::optional<Score> earlier_wins_;
  std::uint64_t saved_as_ = 0;
};

/// The menu that Esc opens during a game.
void open_game_menu(App& app, GameBoard& board);

/// Opens the results of a finished game. Call it inside `GameLibrary::with_games`.
void open_results(App& app, GameBoard& board);

}  // namespace slidestop::app
