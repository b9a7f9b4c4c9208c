#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "storage/folders.hpp"

// What is kept so that a game played apart outlives a kill: a guest's tickets, and a host's tables.

namespace slidestop::storage {

/// All that it takes to get a seat back.
struct Ticket {
  std::string token{};
  std::vector<std::string> names{};
  std::string address{};  ///< Where the table is, or for our own where it listened.
  std::string code{};
  std::uint64_t game_id = 0;  ///< 0 until the game has begun.
  std::string hosted{};       ///< For our own table, the game and its seats.
  bool is_inactive = false;   ///< The player left on purpose, or the game is over.
  bool operator==(const Ticket&) const = default;
};

/// Newest first. Those that have not changed for a month are removed.
std::vector<Ticket> load_tickets(const Folders& folders);
Result<> save_ticket(const Folders& folders, const Ticket& ticket);

/// With its table, if that was ours.
void remove_ticket(const Folders& folders, const Ticket& ticket);

Path folder_of(const Folders& folders, const Ticket& ticket);
Path server_folder(const Folders& folders, int port);

/// The files of one server's tables. It does not wait for the disk, since every table would wait
/// with it: a kill loses nothing, but a power cut may lose the last seconds.
class TableFolder {
 public:
  /// An error if another program has it.
  static Result<TableFolder> open(const Path& folder);

  /// By the tables' numbers.
  std::map<int, Result<std::string>> read_all() const;
  Result<> store(int table, std::string_view text) const;
  Result<> append(int table, std::string_view text) const;
  void discard(int table) const;

 private:
  TableFolder(Path folder, os::Descriptor lock)
      : folder_(std::move(folder)), lock_(std::move(lock)) {}
  Path file_of(int table) const;

  Path folder_;
  os::Descriptor lock_;
};

}  // namespace slidestop::storage
