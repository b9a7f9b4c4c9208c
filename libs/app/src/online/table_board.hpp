#pragma once

#include "app/online/network.hpp"
#include "boards/game_board.hpp"

namespace slidestop::app {

/// A game at a shared table. The host's own players follow it just as everyone else does.
class TableBoard final : public GameBoard {
 public:
  TableBoard(App& app, TableRequest request, std::unique_ptr<TableConnection> connection,
             const net::TableSnapshot& snapshot, bool is_already_saved,
             std::optional<Score> earlier_wins);

  Phrase caption(const App& app) const override;
  Phrase headline() const override;
  std::optional<Speech> speech(const App& app) const override;
  Shortcuts shortcuts(const App& app) override;
  WaitReason wait_reason() const override;
  void update(App& app) override;
  void on_close(App& app) override;
  void start_rematch(App& app) override;
  std::vector<Row> extra_rows() override;

 private:
  net::Client& client() const { return connection_->client(); }
  bool is_seated() const { return client().state() == net::Client::State::seated; }
  std::optional<int> own_player() const;
  std::optional<int> absent_player() const;
  Phrase name_of_player(int player) const { return shown_name(record().seats.at(player)); }

  void save(App& app) override;
  void send(const session::Command& command) override { client().send(command); }
  void announce_table(App& app);
  void handle_client_event(App& app, const net::ClientEvent& event);
  void report_presence();
  void report_missed_endings();
  void report_turn(App& app);
  void open_phrases(App& app);

  TableRequest request_;
  std::unique_ptr<TableConnection> connection_;  ///< Null once it has been left, or handed on.
  net::TableRules rules_;
  bool is_already_saved_;
  bool counts_down_;
  std::optional<Speech> last_speech_;
  int last_speech_at_ = 0;  ///< How many actions had been taken.

  // These are as the player was last told.
  net::Presence presence_;
  session::Seats missed_ending_{};
  bool was_seated_ = true;
  bool was_own_turn_ = false;
  bool was_short_of_time_ = false;
  bool is_announced_ = false;
};

/// Puts a table's game on the board. It is filed if it was saved to its end on an earlier visit.
void open_table_board(App& app, const TableRequest& request,
                      std::unique_ptr<TableConnection> connection,
                      const net::TableSnapshot& snapshot, bool is_already_saved,
                      std::optional<GameBoard::Score> earlier_wins = std::nullopt);

/// The people at this keyboard.
std::vector<std::string> local_names(const std::vector<Seat>& seats);

void ring_bell(App& app);

}  // namespace slidestop::app
