#include "summaries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <unordered_map>

#include "document.hpp"
#include "draft.hpp"
#include "journal.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {
namespace {

constexpr std::string_view cache_file = ".summaries";
constexpr std::size_t max_cache_bytes = 256 * max_file_bytes;

bool is_standard_start(const Position& start) {
  const auto* state = std::get_if<cantstop::State>(&start);
  if (state == nullptr) return start == Position{};
  return *state ==
         *cantstop::State::create({.players = state->players(), .variant = state->variant()});
}

// A line of the cache is a key that changes whenever the file does, a tab, and then between tabs:
// the summary's numbers, its verdict, and a level, colour and name for each seat.

std::string cache_key(const Path& file, const Stamp& stamp) {
  return fmt::format("{} {} {} {}", printable(file.filename().native()), stamp.inode, stamp.bytes,
                     stamp.modified_ns);
}

std::string cache_line(const StampedSummary& entry) {
  const Summary& game = entry.summary;
  std::string line =
      fmt::format("{}\t{}\t{}\t{}\t{}\t{:d}{:d}{:d}{:d}\t{}", cache_key(game.path, entry.stamp),
                  game.when, game.actions, game.turns, game.winner.value_or(-1), game.finished,
                  game.drawn, game.practice, game.standard_start, game.verdict);
  for (const Seat& seat : game.seats) {
    line += fmt::format("\t{}\t{}\t{}", seat.computer ? name_of(*seat.computer) : "",
                        name_of(seat.color), seat.name);
  }
  return line + '\n';
}

std::optional<Summary> from_cache(Game game, const Path& file, std::string_view line) {
  constexpr std::size_t first_seat = 6;
  const auto fields = split(line, '\t');
  if (fields.size() <= first_seat || fields.size() % 3 != 0) return std::nullopt;
  const auto when = parse_number<std::int64_t>(fields[0]);
  const auto actions = parse_number(fields[1]);
  const auto turns = parse_number(fields[2]);
  const auto winner = parse_number(fields[3]);
  const std::string_view marks = fields[4];
  if (!when || !actions || !turns || !winner || marks.size() != 4) return std::nullopt;

  Summary summary{.path = file,
                  .when = *when,
                  .actions = *actions,
                  .turns = *turns,
                  .finished = marks[0] == '1',
                  .drawn = marks[1] == '1',
                  .verdict = printable(fields[5]),
                  .practice = marks[2] == '1',
                  .standard_start = marks[3] == '1'};
  for (std::size_t index = first_seat; index < fields.size(); index += 3) {
    const auto color = parse_seat_color(fields[index + 1]);
    if (!color) return std::nullopt;
    Seat& seat = summary.seats.emplace_back(Seat{printable(fields[index + 2]), {}, *color});
    if (fields[index].empty()) continue;
    if (!assign(seat.computer, parse_level(game, fields[index]))) return std::nullopt;
  }
  if (*winner >= 0 && *winner < std::ssize(summary.seats)) summary.winner = winner;
  return summary;
}

std::unordered_map<std::string_view, std::string_view> index_cache(std::string_view text) {
  std::unordered_map<std::string_view, std::string_view> cached;
  auto lines = split(text, '\n');
  if (lines.front() != heading("summaries")) return cached;
  lines.pop_back();  // Empty, or cut off.
  for (const std::string_view line : lines) {
    const std::size_t tab = line.find('\t');
    if (tab != std::string_view::npos) cached.emplace(line.substr(0, tab), line.substr(tab + 1));
  }
  return cached;
}

void write_cache(const Path& folder, const std::vector<StampedSummary>& entries,
                 const std::set<Path>& left_out) {
  std::string text = heading("summaries") + '\n';
  for (const StampedSummary& entry : entries) {
    const Summary& game = entry.summary;
    if (game.problem.empty() && !left_out.contains(game.path)) text += cache_line(entry);
  }
  // Without a cache the list is slower, but just as right.
  static_cast<void>(replace_file(folder / cache_file, text, max_cache_bytes));
}

struct Listing {
  std::vector<Path> records;
  std::set<Path> journalled;  ///< These can change while their stamps do not.
};

/// Also sweeps up the drafts of programs that were killed, and the journals of deleted games.
Listing list_folder(const Path& folder) {
  namespace fs = std::filesystem;
  const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days(1);
  Listing listing;
  std::error_code failed;
  for (fs::directory_iterator entry(folder, failed); entry != end(entry); entry.increment(failed)) {
    const Path extension = entry->path().extension();
    if (extension == ".txt") {
      listing.records.push_back(entry->path());
      continue;
    }
    const auto game = journalled_file(entry->path());
    if (game) listing.journalled.insert(*game);
    const bool is_litter = game ? !stamp_of(*game) : extension == draft_extension;
    if (is_litter && entry->last_write_time(failed) < yesterday && !failed) {
      fs::remove(*entry, failed);
    }
  }
  return listing;
}

}  // namespace

Summary summarise(Game game, const Path& file, const Stamp& stamp) {
  const std::int64_t saved = stamp.modified_ns / 1'000'000'000;
  const auto loaded = read_record(game, file);
  if (!loaded) return {.path = file, .when = saved, .problem = loaded.error().message};
  const Record& record = loaded->value;
  return {.path = file,
          .when = record.started != 0 ? record.started : saved,
          .seats = record.seats,
          .actions = record.history.size(),
          .turns = record.history.turns_ended(),
          .finished = record.is_finished(),
          .drawn = record.drawn,
          .winner = winner(record.history.current()),
          .verdict = record.verdict(),
          .practice = record.practice,
          .standard_start = is_standard_start(record.history.start()),
          .problem = loaded->problem ? loaded->problem->message : ""};
}

std::vector<StampedSummary> summarise_all(Game game, const Path& folder) {
  if (folder.empty()) return {};
  const auto cache_text = read_file(folder / cache_file, max_cache_bytes);
  const auto cached = index_cache(cache_text ? std::string_view(*cache_text) : "");

  std::vector<StampedSummary> entries;
  bool learned = false;
  const Listing listing = list_folder(folder);
  for (const Path& file : listing.records) {
    const auto stamp = stamp_of(file);
    if (!stamp) continue;
    const bool is_settled = !listing.journalled.contains(file);
    const auto line = is_settled ? cached.find(cache_key(file, *stamp)) : cached.end();
    auto known = line == cached.end() ? std::nullopt : from_cache(game, file, line->second);
    if (!known) {
      known = summarise(game, file, *stamp);
      learned = learned || (is_settled && known->problem.empty());
    }
    entries.push_back({*std::move(known), *stamp});
  }
  if (learned) write_cache(folder, entries, listing.journalled);
  std::ranges::sort(entries, std::greater{}, [](const StampedSummary& entry) {
    // Of games saved within one tick of the clock, `-10.txt` came after `-9.txt`.
    const std::string_view name = entry.summary.path.native();
    return std::tuple(entry.stamp.modified_ns, name.size(), name);
  });
  return entries;
}

}  // namespace slidestop::storage
