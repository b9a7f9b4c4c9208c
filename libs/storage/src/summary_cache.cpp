// A line has tab-separated fields: a key that changes whenever the file does, the summary's
// numbers, the daily challenge's date if any, and each seat.

#include "summary_cache.hpp"

#include <fmt/ranges.h>

#include "base/document.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "os/atomic_file.hpp"
#include "rules/seat_text.hpp"

namespace slidestop::storage {
namespace {

/// Raise the version whenever a summary would come out differently, as with a new feat.
constexpr Format cache_format{"summaries", 3};
constexpr std::string_view cache_file = ".summaries";
constexpr std::size_t max_cache_bytes = 256 * os::max_file_bytes;
constexpr std::size_t numbers_before_feats = 10;

std::string key_of(const std::string& name, const os::FileStamp& stamp) {
  return fmt::format("{} {} {} {}", printable(name), stamp.inode, stamp.bytes, stamp.modified_ns);
}

std::string fields_of(const session::Summary& game) {
  std::string text =
      fmt::format("{} {} {} {} {} {} {:d} {:d} {} {:d} {}\t{}", static_cast<std::int64_t>(game.id),
                  game.started, game.ended, game.actions, game.turns, game.winner.value_or(-1),
                  game.finished, game.drawn, static_cast<int>(game.credit), game.usual_rules,
                  fmt::join(game.feats, " "), game.daily);
  for (const Seat& seat : game.seats) {
    text += fmt::format("\t{},{},{},{}", static_cast<int>(seat.kind()), name_of(seat.color),
                        computer_id(seat), seat.name);
  }
  return text;
}

std::optional<Seat> seat_in(Game game, std::string_view field) {
  const auto parts = split(field, ',');
  if (parts.size() != 4) return std::nullopt;
  const int kind = parse_number(parts[0]).value_or(0) & 3;
  const auto color = parse_seat_color(parts[1]);
  auto seat = parts[2].empty() ? Result(Seat{"", occupant_of(static_cast<SeatKind>(kind))})
                               : parse_computer(game, parts[2]);
  if (!color || !seat) return std::nullopt;
  return Seat{printable(parts[3]), seat->occupant, *color};
}

std::optional<session::Summary> summary_in(Game game, std::string_view line) {
  const auto fields = split(line, '\t');
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : split(fields.front(), ' ')) {
    if (const auto number = parse_number<std::int64_t>(word)) numbers.push_back(*number);
  }
  const std::size_t seats = fields.size() - 2;
  if (numbers.size() != numbers_before_feats + max_seats || seats < 1 || seats > max_seats) {
    return std::nullopt;
  }
  session::Summary summary{.game = game,
                           .id = static_cast<std::uint64_t>(numbers[0]),
                           .started = numbers[1],
                           .ended = numbers[2],
                           .actions = static_cast<int>(numbers[3]),
                           .turns = static_cast<int>(numbers[4]),
                           .finished = numbers[6] != 0,
                           .drawn = numbers[7] != 0,
                           .credit = static_cast<session::Credit>(numbers[8] & 3),
                           .usual_rules = numbers[9] != 0,
                           .daily = printable(fields[1])};
  for (std::size_t player = 0; player < seats; ++player) {
    const auto seat = seat_in(game, fields[2 + player]);
    if (!seat) return std::nullopt;
    summary.seats.push_back(*seat);
    summary.feats.at(player) = static_cast<unsigned>(numbers[numbers_before_feats + player]);
    if (numbers[5] == static_cast<int>(player)) summary.winner = numbers[5];
  }
  return summary;
}

}  // namespace

SummaryCache::SummaryCache(Path folder, Game game) : folder_(std::move(folder)), game_(game) {
  if (auto text = os::read_file(folder_ / cache_file, max_cache_bytes)) text_ = *std::move(text);
  auto lines = split(text_, '\n');
  if (lines.front() != cache_format.heading()) return;
  lines.pop_back();  // Empty, or cut off.
  for (const std::string_view line : lines) {
    const std::size_t tab = line.find('\t');
    if (tab != std::string_view::npos) entries_[line.substr(0, tab)] = {line.substr(tab + 1)};
  }
}

std::optional<session::Summary> SummaryCache::find(const std::string& name,
                                                   const os::FileStamp& stamp) {
  const auto entry = entries_.find(key_of(name, stamp));
  if (entry == entries_.end()) return std::nullopt;
  auto summary = summary_in(game_, entry->second.fields);
  entry->second.was_used = summary.has_value();
  return summary;
}

void SummaryCache::add(const std::string& name, const os::FileStamp& stamp,
                       const session::Summary& summary) {
  added_ += fmt::format("{}\t{}\n", key_of(name, stamp), fields_of(summary));
}

void SummaryCache::save(bool keep_unused) const {
  if (added_.empty()) return;
  std::string text = cache_format.heading() + '\n';
  for (const auto& [key, entry] : entries_) {
    if (keep_unused || entry.was_used) text += fmt::format("{}\t{}\n", key, entry.fields);
  }
  // No fsync: losing the cache only makes listing slower.
  auto temporary = os::AtomicFile::write(folder_ / cache_file, text + added_, folder_ / cache_file,
                                         max_cache_bytes);
  if (temporary) static_cast<void>(temporary->replace_file());
}

}  // namespace slidestop::storage
