#include "storage/tables.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <map>

#include "base/text.hpp"
#include "storage/document_file.hpp"

namespace slidestop::storage {
namespace {

constexpr Format ticket_format{"seat", 1};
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

std::vector<Ticket> load_tickets(const Folders& folders) {
  constexpr std::int64_t month = std::int64_t{31} * 24 * 60 * 60;
  std::multimap<std::int64_t, Ticket, std::greater<>> by_time;
  for (const Path& folder : contents_of(network_folder(folders, ""))) {
    const std::optional<os::FileStamp> stamp = os::stamp_of(folder / "seat.txt");
    const Result<Document> document = read_document(folder, ticket_format);
    if (!stamp || !document) continue;
    Ticket ticket = ticket_in(*document);
    if (folder_of(folders, ticket) != folder) continue;
    if (std::time(nullptr) - stamp->modified_ns / 1'000'000'000 > month) {
      remove_ticket(folders, ticket);
    } else {
      by_time.emplace(stamp->modified_ns, std::move(ticket));
    }
  }
  std::vector<Ticket> found;
  for (auto& [time, ticket] : by_time) found.push_back(std::move(ticket));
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
    return Result<>();
  });
}

void remove_ticket(const Folders& folders, const Ticket& ticket) {
  const Path folder = folder_of(folders, ticket);
  for (const char* const name : {"seat.txt", "table-1.txt", ".draft", ".hosting", ".lock"})
    unlink((folder / name).c_str());
  rmdir(folder.c_str());
}

Result<TableFolder> TableFolder::open(const Path& folder) {
  if (const auto made = os::make_folders(folder); !made) return made.error();
  os::Descriptor lock(::open((folder / ".hosting").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) return os::write_error(folder);
  if (os::try_lock(lock) != EWOULDBLOCK) return TableFolder(folder, std::move(lock));
  return failure(ErrorKind::out_of_order, phrase("that table is open in another window"));
}

Path TableFolder::file_of(int table) const {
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
  const Path temporary = folder_ / ".draft";
  if (auto written = write_to(temporary, O_CREAT | O_TRUNC, text); !written) return written;
  if (std::rename(temporary.c_str(), file_of(table).c_str()) != 0)
    return os::write_error(file_of(table));
  return {};
}

Result<> TableFolder::append(int table, std::string_view text) const {
  return write_to(file_of(table), O_APPEND, text);
}

void TableFolder::discard(int table) const { unlink(file_of(table).c_str()); }

}  // namespace slidestop::storage
