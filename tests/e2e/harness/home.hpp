#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rules/record.hpp"
#include "storage/archive.hpp"
#include "window.hpp"

namespace slidestop::e2e {

/// A Can't Stop position in which the first pairing reaches the top of the first player's third
/// column.
inline const std::string near_the_top =
    "3,2,0,4,11,12,0,2,0,1,0/0,0,7,3,0,8,11,2,0,0,1 then roll:3446";

/// A scratch home folder, and the commands that run in it.
class Home {
 public:
  Home();
  Home(const Home&) = delete;
  Home& operator=(const Home&) = delete;
  ~Home();

  const std::filesystem::path& path() const { return path_; }
  storage::Folders folders() const;
  storage::Archive archive(Game game) const;

  /// Runs that game's program, or the game chooser if none is given, on a 256-colour UTF-8 xterm.
  CommandLine command(std::optional<Game> game, const std::vector<std::string>& flags = {}) const;

  /// Like `command`, but starts a game at once, with fixed dice and no animation.
  CommandLine game_of(Game game, const std::string& players = "Ada,Bob", int seed = 1) const;
  CommandLine game_from(Game game, const std::string& position) const;

  /// An interactive shell with job control and the prompt "ready>". The games are on its PATH.
  CommandLine shell() const;

  /// The saved games, newest first. It throws if one cannot be read whole.
  std::vector<Record> games(Game game) const;

  /// The newest game's actions, as in "3 4". Empty if there is no game.
  std::string actions(Game game) const;

  /// Waits until `actions` returns `expected`.
  bool wait_for_actions(Window& window, Game game, const std::string& expected) const;

  /// Makes the command's disk respond to the next three functions.
  static CommandLine with_faulty_disk(CommandLine command);

  void set_disk_full(bool full) const;

  /// Each fsync takes a quarter of a second.
  void slow_disk() const;

  /// Every fsync blocks until the returned descriptor is closed.
  os::Descriptor stall_disk() const;

 private:
  std::filesystem::path path_;
};

}  // namespace slidestop::e2e
