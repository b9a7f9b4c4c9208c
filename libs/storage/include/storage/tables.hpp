#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "storage/folders.hpp"

// What network play stores to survive a kill: a guest's tickets, and a host's tables.

namespace slidestop::storage {

/// Everything needed to reclaim a seat.
struct Ticket {
  std::string token{};
  std::vector<std::string> names{};
  std::string address{};  ///< The host's address; for our own table, where it listened.
  std::string code{};
  std::uint64_t game_id = 0;  ///< 0 until the game has begun.
  std::string hosted{};       ///< For our own table: the game and its seats.
  bool is_inactive = false;   ///< Left on purpose, or the game is over. Saved as `put away`.
  bool operator==(const Ticket&) const = default;
};

/// Newest first. Deletes tickets that have not changed for a month.
std::vector<Ticket> load_tickets(const Folders& folders);
Result<> save_ticket(const Folders& folders, const Ticket& ticket);

/// Also deletes the table's file, if we hosted it.
void remove_ticket(const Folders& folders, const Ticket& ticket);

Path folder_of(const Folders& folders, const Ticket& ticket);
Path server_folder(const Folders& folders, int port);

/// The files of one server's tables. There is no fsync, since it would stall every table: a kill
/// loses nothing, but a power cut may lose the last few seconds.
class TableFolder {
 public:
  /// Fails if another process has the folder open.
  static Result<TableFolder> open(const Path& folder);

  /// Keyed by table number.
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
