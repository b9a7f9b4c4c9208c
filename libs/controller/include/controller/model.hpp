#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "controller/event.hpp"
#include "controller/preferences.hpp"
#include "controller/replay.hpp"
#include "controller/table.hpp"
#include "controller/windows.hpp"

namespace slidestop::controller {

using Layer = std::variant<MenuWindow, TextWindow, EntryWindow, GameList, Table, Replay>;

/// The game that the set-up menu is putting together.
struct Draft {
  static constexpr int coin_toss = 2;

  int players = 2;
  std::array<Seat, cantstop::max_players> seats{};
  std::array<int, cantstop::max_players> head_starts{};  ///< In quarters of a column.
  int first = 0;                                         ///< Slide-5: a player, or a coin toss.
  int goal = cantstop::standard_goal;
  cantstop::Variant variant = cantstop::Variant::standard;
  bool typed_dice = false;
};

/// The question that the thinking thread is working on. Any other answer is late, and dropped.
struct Pending {
  enum class Kind : std::uint8_t { computer_move, tip, coach, attempt, review, table };
  int id = 0;
  Kind kind = Kind::computer_move;
  slide5::SolveProgress progress{};
};

struct Model {
  Game game = Game::slide5;
  Size size{};
  std::string today{};          ///< "2031-03-14"
  std::uint64_t next_seed = 0;  ///< For the next new game.

  Preferences preferences{};
  std::optional<Theme> theme_flag = std::nullopt;  ///< Flags last for this run only.
  bool no_animation_flag = false;
  bool typed_dice = false;               ///< By the flag, or in the last game that was set up.
  std::set<std::string> achievements{};  ///< Lessons done and puzzles solved.
  bool is_newcomer = false;

  /// The title, and the screens and windows opened over it. The last one gets the keys. A deque,
  /// so that opening a layer leaves references to the others valid.
  std::deque<Layer> layers{MenuWindow{}};

  Draft draft{};
  std::optional<SavedGame> unfinished = std::nullopt;
  std::vector<Puzzle> puzzles{};
  TableChecked solved_table{};
  std::optional<Pending> pending = std::nullopt;
  int last_request_id = 0;

  std::string hint{};     ///< Why the last key did nothing, until the next one.
  std::string warning{};  ///< Why nothing is being saved.

  Theme theme() const { return theme_flag.value_or(preferences.theme); }
  bool animates() const { return preferences.animation && !no_animation_flag; }
  bool is_waiting_for(Pending::Kind kind) const { return pending && pending->kind == kind; }

  /// The index of the layer that fills the screen, under any windows.
  int screen_index() const;
  const Layer& screen() const { return layers[screen_index()]; }
};

}  // namespace slidestop::controller
