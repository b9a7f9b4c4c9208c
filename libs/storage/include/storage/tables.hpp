#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/descriptor.hpp"
#include "rules/record.hpp"
#include "storage/folders.hpp"

// What network play stores to survive a kill: a guest's tickets, and a host's tables.

namespace slidestop::storage {

/// Everything needed to reclaim a seat, or to be known at a club.
struct Ticket {
  std::string token{};
  std::vector<std::string> names{};
  std::string address{};  ///< The host's address; for our own table, where it listened.
  std::string code{};
  std::uint64_t game_id = 0;  ///< 0 until the game has begun.
  std::string hosted{};       ///< For our own table: the game and its seats.
  bool is_inactive = false;   ///< Left on purpose, or the game is over. Saved as `put away`.
  bool has_ended = false;     ///< We have seen the end of the game.
  unsigned colors = 0;        ///< Of our seats, as bits. 0 if unknown.
  std::int64_t used = 0;      ///< Seconds since 1970, or 0 if unknown.

  /// Set if the token is not a seat's, but this person's membership of a club.
  std::optional<ProfileId> member = std::nullopt;
  bool operator==(const Ticket&) const = default;
};

/// The last used comes first. Deletes the ticket of a seat that has not been used for a year.
std::vector<Ticket> load_tickets(const Folders& folders, std::int64_t now);
Result<> save_ticket(const Folders& folders, const Ticket& ticket);

/// Also deletes the table's file, if we hosted it.
void remove_ticket(const Folders& folders, const Ticket& ticket);

Path folder_of(const Folders& folders, const Ticket& ticket);
Path server_folder(const Folders& folders, int port);
Path club_file(const Path& server_folder);

/// The files of one server's tables, and as number 0 the club's file. Like a saved game, a change
/// is written at once, and a thread of its own waits for the disk.
class TableFolder {
 public:
  /// Fails if another process has the folder open.
  static Result<TableFolder> open(const Path& folder);

  TableFolder(TableFolder&& other) noexcept;
  TableFolder& operator=(TableFolder&& other) noexcept;
  ~TableFolder();

  /// Keyed by table number.
  std::map<int, Result<std::string>> read_all() const;

  /// Replacing a file waits for the disk. Making a new one does not.
  Result<> store(int table, std::string_view text) const;
  Result<> append(int table, std::string_view text) const;
  void discard(int table) const;

  /// Where `archive` keeps games. They are laid out as in a player's own state folder.
  Folders archive_folders() const { return {.state = folder_}; }
  void archive(const Record& record) const;

 private:
  class Flusher;

  TableFolder(Path folder, os::Descriptor lock);
  Path file_of(int table) const;

  Path folder_;
  os::Descriptor lock_;
  std::unique_ptr<Flusher> flusher_;
};

}  // namespace slidestop::storage
