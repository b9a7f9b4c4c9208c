#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "process.hpp"
#include "rules/record.hpp"
#include "storage/archive.hpp"

namespace slidestop::e2e {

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

  /// A game's own program, or with none the front door, in UTF-8 on an xterm with 256 colours.
  Command command(std::optional<Game> game, const std::vector<std::string>& flags = {}) const;

  /// The same, straight into a game of Ada and Bob with fixed dice and no animation.
  Command two_players(Game game, int seed = 1) const;

  /// An interactive shell with job control and the prompt "ready>". The games are on its PATH.
  Command shell() const;

  /// The saved games, newest first. It throws if one cannot be read whole.
  std::vector<Record> games(Game game) const;

  /// The command with a disk that obeys the next three.
  static Command with_faulty_disk(Command command);

  void set_disk_full(bool full) const;

  /// Each fsync takes a quarter of a second.
  void slow_disk() const;

  /// No fsync returns until the result is destroyed.
  os::Descriptor stall_disk() const;

 private:
  std::filesystem::path path_;
};

}  // namespace slidestop::e2e
