#pragma once

#include "app/online/network.hpp"
#include "boards/game_board.hpp"

namespace slidestop::app {

/// A saved copy of a network game, or the game before a rematch.
struct EarlierGame {
  std::vector<Seat> seats{};  ///< They say who the local people are.
  bool is_saved_finished = false;
  std::optional<GameBoard::Score> wins = std::nullopt;
};

/// The board of a network game. The host's own players use it too, as clients like any other.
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
  void report_presence(App& app);
  /// Whether the results or a menu hide what the board says.
  bool is_covered(const App& app) const;
  void report_silence(const App& app);
  void report_watchers();
  void report_missed_endings();
  void report_turn(App& app);
  void open_next_game(App& app, const net::TableSnapshot& snapshot);
  Phrase absence_headline() const;
  bool may_seat_computer() const;
  bool may_claim() const;
  void open_phrases(App& app);
  void open_people(App& app);
  void open_invitation(App& app);
  void ask_to_claim(App& app);

  TableRequest request_;
  std::unique_ptr<TableConnection> connection_;  ///< Null once left, or moved to another layer.
  net::TableRules rules_;
  bool is_already_saved_;
  bool counts_down_;
  std::optional<Speech> last_speech_;
  int last_speech_at_ = 0;  ///< The number of actions played when it was said.

  // The state last reported to the player, kept to detect changes.
  net::Presence presence_;
  std::vector<net::Watcher> watchers_;
  session::Seats missed_ending_{};
  bool was_seated_ = true;
  bool was_host_silent_ = false;
  bool was_own_turn_ = false;
  bool was_short_of_time_ = false;
  bool is_announced_ = false;
};

void open_table_board(App& app, const TableRequest& request,
                      std::unique_ptr<TableConnection> connection, net::TableSnapshot snapshot,
                      const EarlierGame& earlier);

/// The sorted names of the people at this keyboard.
std::vector<std::string> local_names(const std::vector<Seat>& seats);

void ring_bell(App& app);

}  // namespace slidestop::app
