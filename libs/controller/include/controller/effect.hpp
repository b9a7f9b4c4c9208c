#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "controller/preferences.hpp"
#include "rules/record.hpp"

// What `update` asks the runtime to do. Results come back as events.

namespace slidestop::controller {

struct ChooseMove {
  History history;
  Level level = Level::master;
  std::uint64_t seed = 0;
};
struct FindTip {
  Position position;
  std::vector<std::string> names;
};
struct JudgeAction {
  Position position;
  Action action;
  std::vector<std::string> names;
};
struct ReviewGame {
  History history;
  std::vector<std::string> names;
};
struct BuildTable {};
using Question = std::variant<ChooseMove, FindTip, JudgeAction, ReviewGame, BuildTable>;

/// Puts a question to the thinking thread, cancelling the one before.
struct Think {
  int id = 0;
  Question question;
};
struct CancelThinking {};

/// Asks for a Tick. Any other event ends the wait early, with a Tick of its own before it.
struct SetTimer {
  std::chrono::milliseconds delay{};
};

/// From now on SaveGame writes to a new file.
struct BeginSaving {};

/// From now on SaveGame writes to the game that has just been opened to play.
struct ContinueSaving {};

struct SaveGame {
  Record record;
};
struct SaveCopy {
  Record record;
  std::string path;
};

enum class Opening : std::uint8_t { play, replay, review, copy };

struct OpenGame {
  std::string path;
  Opening opening = Opening::play;
};

/// Lets go of the game that was being saved, and looks for the one to continue.
struct FindUnfinishedGame {};
struct ListGames {};
struct LoadStatistics {};
struct LoadPuzzles {};
struct SavePreferences {
  Preferences preferences;
};
struct SaveAchievement {
  std::string id;
};
struct CheckTable {};
struct RemoveTable {};
struct Quit {};

using Effect =
    std::variant<Think, CancelThinking, SetTimer, BeginSaving, ContinueSaving, SaveGame, SaveCopy,
                 OpenGame, FindUnfinishedGame, ListGames, LoadStatistics, LoadPuzzles,
                 SavePreferences, SaveAchievement, CheckTable, RemoveTable, Quit>;

}  // namespace slidestop::controller
