#pragma once

#include "support/app_driver.hpp"

namespace slidestop::test {

/// Finishes the game, with the first seat playing at `level`, and the others at `easy`.
inline Record played_out(Record record, Level level, std::uint64_t id) {
  record.id = record.seed = id;
  record.started = record.ended = static_cast<std::int64_t>(id);
  const std::unique_ptr<Engine> engine = make_engine(record.history.game());
  while (!record.is_finished()) {
    const Seat seat{"", player_to_move(record.history.current()) == 0 ? level : Level::easy};
    const session::EngineRequest move{session::EngineRequest::Kind::move, record.history, seat,
                                      record.computer_seed()};
    REQUIRE(record.take(runtime::ask_engine(*engine, move, {}, {}).action));
  }
  return record;
}

inline Record played_game(Game game, std::string_view players, Level level, std::uint64_t id) {
  return played_out(record_of(game, "start", players), level, id);
}

/// The first player rolls on in a won position, busts, and the game ends by resignation.
inline Record wasteful_game() {
  Record game = record_of(Game::cantstop,
                          "3,2,0,4,11,12,0,2,0,1,0/0,0,7,3,0,8,11,2,0,0,1 then roll:3446 7+10 "
                          "roll:1111 resign");
  game.id = 1;
  return game;
}

}  // namespace slidestop::test
