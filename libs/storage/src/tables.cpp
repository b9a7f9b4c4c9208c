#include "storage/tables.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/portable.hpp"
#include "os/worker.hpp"
#include "rules/record_text.hpp"
#include "storage/archive.hpp"
#include "storage/document_file.hpp"

namespace slidestop::storage {
namespace {

constexpr Format ticket_format{"seat", 2};
constexpr std::string_view table_prefix = "table-";

Path network_folder(const Folders& folders, const Path& name) {
  return folders.state.empty() ? Path() : folders.state / "apart" / name;
}

std::vector<Path> contents_of(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error), end; file != end;
       file.increment(error)) {
    paths.push_back(file->path());
  }
  return paths;
}

Ticket ticket_in(const Document& document) {
  Ticket ticket;
  for (const DocumentLine& line : document.lines) {
    const std::string key = line.key();
    if (key == "token") ticket.token = line.value();
    if (key == "player") ticket.names.emplace_back(line.value());
    if (key == "address") ticket.address = line.value();
    if (key == "code") ticket.code = line.value();
    if (key == "id") ticket.game_id = parse_number<std::uint64_t>(line.value()).value_or(0);
    if (key == "hosted") ticket.hosted = line.value();
    if (key == "put away") ticket.is_inactive = true;
    if (key == "ended") ticket.has_ended = true;
    if (key == "colours") ticket.colors = parse_number<unsigned>(line.value()).value_or(0);
    if (key == "used") ticket.used = parse_number<std::int64_t>(line.value()).value_or(0);
    if (key == "member") ticket.member = parse_profile_id(line.value());
  }
  return ticket;
}

Result<> write_to(const Path& file, int flags, std::string_view text) {
  const os::Descriptor output(open(file.c_str(), O_WRONLY | O_CLOEXEC | flags, 0600));
  if (!output || !os::write_all(output.number(), text)) return os::write_error(file);
  return {};
}

}  // namespace

Path folder_of(const Folders& folders, const Ticket& ticket) {
  return network_folder(folders, "seat-" + ticket.token.substr(0, 8));
}

Path server_folder(const Folders& folders, int port) {
  return network_folder(folders, fmt::format("server-{}", port));
}

Path club_file(const Path& server_folder) { return server_folder / "club.txt"; }

std::vector<Ticket> load_tickets(const Folders& folders, std::int64_t now) {
  constexpr std::int64_t year = std::int64_t{366} * 24 * 60 * 60;
  std::vector<Ticket> found;
  for (const Path& folder : contents_of(network_folder(folders, ""))) {
    const Result<Document> document = read_document(folder, ticket_format);
    if (!document) continue;
    Ticket ticket = ticket_in(*document);
    if (folder_of(folders, ticket) != folder) continue;
    const bool has_expired = !ticket.member && ticket.used > 0 && ticket.used < now - year;
    has_expired ? remove_ticket(folders, ticket) : found.push_back(std::move(ticket));
  }
  std::ranges::stable_sort(found, std::greater(), &Ticket::used);
  return found;
}

Result<> save_ticket(const Folders& folders, const Ticket& ticket) {
  return edit_document(folder_of(folders, ticket), ticket_format, [&](Document& document) {
    const auto put = [&](std::string_view key, const std::string& value) {
      document.put(key, value.empty() ? std::vector<std::string>() : std::vector{escaped(value)});
    };
    std::vector<std::string> names = ticket.names;
    for (std::string& name : names) name = escaped(name);
    put("token", ticket.token);
    document.put("player", names);
    put("address", ticket.address);
    put("code", ticket.code);
    put("id", fmt::to_string(ticket.game_id));
    put("hosted", ticket.hosted);
    put("put away", ticket.is_inactive ? "yes" : "");
    put("ended", ticket.has_ended ? "yes" : "");
    put("colours", ticket.colors == 0 ? "" : fmt::to_string(ticket.colors));
    put("used", fmt::to_string(ticket.used));
    put("member", ticket.member ? to_string(*ticket.member) : "");
    return Result<>();
  });
}

void remove_ticket(const Folders& folders, const Ticket& ticket) {
  const Path folder = folder_of(folders, ticket);
  for (const char* const name : {"seat.txt", "table-1.txt", ".draft", ".hosting", ".lock"})
    unlink((folder / name).c_str());
  rmdir(folder.c_str());
}

/// Flushes files on a thread. A file that changes again while it waits is flushed once.
class TableFolder::Flusher {
 public:
  void add(const Path& file) {
    std::unique_lock lock(mutex_);
    const bool is_scheduled = !waiting_.empty();
    waiting_.insert(file.native());
    lock.unlock();
    if (!is_scheduled) worker_.add([this] { flush_waiting(); });
  }

  void run(os::Task task) { worker_.add(std::move(task)); }

 private:
  void flush_waiting() {
    std::unique_lock lock(mutex_);
    const std::set<std::string> files = std::exchange(waiting_, {});
    lock.unlock();
    for (const std::string& name : files) {
      if (const os::Descriptor file = os::open_to_read(name)) os::flush_to_disk(file.number());
    }
  }

  std::mutex mutex_;
  std::set<std::string> waiting_;
  os::Worker worker_;  ///< Last, so that it finishes before the others are destroyed.
};

TableFolder::TableFolder(Path folder, os::Descriptor lock)
    : folder_(std::move(folder)), lock_(std::move(lock)), flusher_(std::make_unique<Flusher>()) {}

TableFolder::TableFolder(TableFolder&& other) noexcept = default;
TableFolder& TableFolder::operator=(TableFolder&& other) noexcept = default;
TableFolder::~TableFolder() = default;

Result<TableFolder> TableFolder::open(const Path& folder) {
  if (const auto made = os::make_folders(folder); !made) return made.error();
  os::Descriptor lock(::open((folder / ".hosting").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) return os::write_error(folder);
  if (os::try_lock(lock) != EWOULDBLOCK) return TableFolder(folder, std::move(lock));
  return failure(ErrorKind::out_of_order, phrase("that table is open in another window"));
}

Path TableFolder::file_of(int table) const {
  if (table == 0) return club_file(folder_);
  return folder_ / (fmt::format("{}{}.txt", table_prefix, table));
}

std::map<int, Result<std::string>> TableFolder::read_all() const {
  std::map<int, Result<std::string>> texts;
  for (const Path& file : contents_of(folder_)) {
    const std::string stem = file.stem().string();
    if (!stem.starts_with(table_prefix)) continue;
    const int table = parse_number(stem.substr(table_prefix.size())).value_or(0);
    if (table > 0 && file == file_of(table)) texts.emplace(table, os::read_file(file));
  }
  return texts;
}

Result<> TableFolder::store(int table, std::string_view text) const {
  if (os::stamp_of(file_of(table))) return os::replace_file(file_of(table), text);
  const Path temporary = folder_ / ".draft";
  if (auto written = write_to(temporary, O_CREAT | O_TRUNC, text); !written) return written;
  if (std::rename(temporary.c_str(), file_of(table).c_str()) != 0)
    return os::write_error(file_of(table));
  flusher_->add(file_of(table));
  flusher_->add(folder_);
  return {};
}

Result<> TableFolder::append(int table, std::string_view text) const {
  const Path file = file_of(table);
  auto written = write_to(file, O_APPEND, text);
  flusher_->add(file);
  return written;
}

void TableFolder::archive(const Record& record) const {
  const Path folder = games_folder(archive_folders(), record.history.game());
  flusher_->run([folder, id = record.id, text = record_text(record)] {
    if (os::make_folders(folder))
      static_cast<void>(os::create_file(folder / fmt::format("{}.txt", id), text));
  });
}

void TableFolder::discard(int table) const { unlink(file_of(table).c_str()); }

}  // namespace slidestop::storage
