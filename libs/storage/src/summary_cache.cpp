// A line has tab-separated fields: a key that changes whenever the file does, the summary's
// numbers, the daily challenge's date if any, and each seat.

#include "summary_cache.hpp"

#include <fmt/ranges.h>

#include <charconv>

#include "base/document.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "os/atomic_file.hpp"
#include "rules/seat_text.hpp"

namespace slidestop::storage {
namespace {

/// Raise the version whenever a summary would come out differently, as with a new feat.
constexpr Format cache_format{"summaries", 6};
constexpr std::string_view cache_file = ".summaries";
constexpr std::size_t max_cache_bytes = 256 * os::max_file_bytes;

std::string key_of(const std::string& name, const os::FileStamp& stamp) {
  return fmt::format("{} {} {} {}", printable(name), stamp.inode, stamp.bytes, stamp.modified_ns);
}

std::string fields_of(const session::Summary& game) {
  std::string text = fmt::format("{} {} {} {:d} {} {} {} {} {} {:d} {} {} {:d} {}\t{}", game.order,
                                 game.id, game.actions, game.finished, game.opening, game.started,
                                 game.ended, game.turns, game.winner.value_or(-1), game.drawn,
                                 static_cast<int>(game.credit), static_cast<int>(game.source),
                                 game.usual_rules, fmt::join(game.feats, " "), game.daily);
  for (const Seat& seat : game.seats) {
    const std::string who =
        seat.is_computer() ? std::string(computer_id(seat)) : to_string(seat.profile());
    text += fmt::format("\t{},{},{},{}", static_cast<int>(seat.kind()), name_of(seat.color), who,
                        seat.name);
  }
  return text;
}

/// Reads a number and the character after it into each place. False at the first that is missing.
template <typename... Numbers>
bool take_numbers(std::string_view& text, Numbers&... places) {
  const auto take = [&text](auto& place) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), place);
    text.remove_prefix(std::min<std::size_t>(text.size(), end - text.data() + 1));
    return error == std::errc{};
  };
  return (take(places) && ...);
}

std::optional<SummaryKeys> take_keys(std::string_view& cached) {
  SummaryKeys keys;
  int finished = 0;
  if (!take_numbers(cached, keys.order, keys.id, keys.actions, finished)) return std::nullopt;
  keys.finished = finished != 0;
  return keys;
}

std::optional<Seat> seat_in(Game game, std::string_view field) {
  const auto parts = split(field, ',');
  if (parts.size() != 4) return std::nullopt;
  const auto kind = static_cast<SeatKind>(parse_number(parts[0]).value_or(0) & 3);
  const auto color = parse_seat_color(parts[1]);
  auto seat = kind == SeatKind::computer ? parse_computer(game, parts[2])
                                         : Result(Seat{"", occupant_of(kind)});
  if (!color || !seat) return std::nullopt;
  if (kind == SeatKind::person)
    seat->occupant = LocalPerson{parse_profile_id(parts[2]).value_or(ProfileId::unknown)};
  return Seat{printable(parts[3]), seat->occupant, *color};
}

}  // namespace

SummaryKeys keys_of(const session::Summary& game) {
  return {game.order, game.id, game.actions, game.finished};
}

std::optional<SummaryKeys> keys_in(std::string_view cached) { return take_keys(cached); }

std::optional<session::Summary> summary_in(Game game, std::string_view cached) {
  const auto keys = take_keys(cached);
  if (!keys) return std::nullopt;
  session::Summary summary{.game = game,
                           .id = keys->id,
                           .order = keys->order,
                           .actions = keys->actions,
                           .finished = keys->finished};
  int winner = 0;
  int drawn = 0;
  int credit = 0;
  int source = 0;
  int usual_rules = 0;
  bool is_whole = take_numbers(cached, summary.opening, summary.started, summary.ended,
                               summary.turns, winner, drawn, credit, source, usual_rules);
  for (unsigned& feats : summary.feats) is_whole = is_whole && take_numbers(cached, feats);
  const auto fields = split(cached, '\t');
  const int seats = static_cast<int>(fields.size()) - 1;
  if (!is_whole || seats < 1 || seats > max_seats || winner >= seats) return std::nullopt;
  if (winner >= 0) summary.winner = winner;
  summary.drawn = drawn != 0;
  summary.credit = static_cast<session::Credit>(credit & 3);
  summary.source = static_cast<session::Source>(source & 3);
  summary.usual_rules = usual_rules != 0;
  summary.daily = printable(fields.front());
  for (const std::string_view field : std::span(fields).subspan(1)) {
    auto seat = seat_in(game, field);
    if (!seat) return std::nullopt;
    summary.seats.push_back(*std::move(seat));
  }
  return summary;
}

SummaryCache::SummaryCache(Path folder) : folder_(std::move(folder)) {
  if (auto text = os::read_if_present(folder_, cache_file, max_cache_bytes))
    text_ = *std::move(text);
  auto lines = split(text_, '\n');
  if (lines.front() != cache_format.heading()) return;
  lines.pop_back();  // Empty, or cut off.
  lines_.reserve(lines.size());
  for (const std::string_view line : lines) {
    const std::size_t tab = line.find('\t');
    if (tab != std::string_view::npos) lines_[line.substr(0, tab)] = {line.substr(tab + 1)};
  }
}

std::string_view SummaryCache::find(const std::string& name, const os::FileStamp& stamp) {
  const auto line = lines_.find(key_of(name, stamp));
  if (line == lines_.end()) return {};
  line->second.was_used = true;
  return line->second.fields;
}

void SummaryCache::add(const std::string& name, const os::FileStamp& stamp,
                       const session::Summary& summary) {
  added_ += fmt::format("{}\t{}\n", key_of(name, stamp), fields_of(summary));
}

void SummaryCache::save() const {
  if (added_.empty()) return;
  std::string text = cache_format.heading() + '\n';
  for (const auto& [key, line] : lines_) {
    if (line.was_used) text += fmt::format("{}\t{}\n", key, line.fields);
  }
  // No fsync: losing the cache only makes listing slower.
  auto temporary = os::AtomicFile::write(folder_ / cache_file, text + added_, folder_ / cache_file,
                                         max_cache_bytes);
  if (temporary) static_cast<void>(temporary->replace_file());
}

}  // namespace slidestop::storage
