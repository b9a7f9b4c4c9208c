#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "controller/effect.hpp"
#include "controller/input.hpp"
#include "engine/advice.hpp"
#include "engine/puzzle.hpp"
#include "engine/slide5/table.hpp"
#include "rules/record.hpp"

// Everything that can happen to the model.

namespace slidestop::controller {

struct Resize {
  Size size;
};
struct Tick {
  std::chrono::milliseconds elapsed{};
};

struct TableBuilt {};

/// The reply to the Think with that id.
struct Answer {
  int id = 0;
  std::variant<Error, Action, Tip, Judgement, Review, TableBuilt> content;
};
struct Progressed {
  int id = 0;
  slide5::SolveProgress progress;
};

struct SavedGame {
  std::string path;
  std::string when;     ///< "2031-03-14 16:05"
  std::string players;  ///< "Ada, Hard"
  std::string result;   ///< The verdict, or what is wrong with the file.
  bool finished = false;
  bool practice = false;
};

struct GameOpened {
  Record record;
  Opening opening = Opening::play;
};
struct UnfinishedGameFound {
  std::optional<SavedGame> game;
};
struct GamesListed {
  std::vector<SavedGame> games;  ///< Newest first.
};

struct Standing {
  std::string name;
  int played = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int streak = 0;
  int best_streak = 0;
  std::optional<int> best_solo = std::nullopt;
};
struct StatisticsLoaded {
  std::vector<Standing> standings;
};
struct PuzzlesLoaded {
  std::vector<Puzzle> puzzles;
  std::string today;  ///< For the daily challenge, since midnight may have passed.
};
struct TableChecked {
  slide5::TableStatus status;
  slide5::TableCost cost;
};

/// Something that the player must read and close.
struct Notice {
  std::string title;
  std::string text;
};

/// A line that is shown until the next key, and does not interrupt play.
struct Remark {
  std::string text;
};

/// Saving the game has begun to fail, or works again.
struct SavingChanged {
  std::string failure;  ///< Its cause; empty if all is well.
};

using Event = std::variant<KeyPress, Pick, Resize, Tick, Answer, Progressed, GameOpened,
                           UnfinishedGameFound, GamesListed, StatisticsLoaded, PuzzlesLoaded,
                           TableChecked, Notice, Remark, SavingChanged>;

}  // namespace slidestop::controller
