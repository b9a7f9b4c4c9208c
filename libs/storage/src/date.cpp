#include "date.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "rules/text.hpp"

namespace slidestop::storage {
namespace {

constexpr std::int64_t year_10000 = 253'402'300'800;

bool is_in_calendar(std::int64_t seconds) { return seconds >= 0 && seconds < year_10000; }

/// The year, month, day, hour, minute and second.
using DateParts = std::array<int, 6>;

DateParts parts_of(std::time_t seconds) {
  std::tm time{};
  gmtime_r(&seconds, &time);
  return {time.tm_year + 1900, time.tm_mon + 1, time.tm_mday,
          time.tm_hour,        time.tm_min,     time.tm_sec};
}

std::optional<std::int64_t> seconds_of(std::string text) {
  if (text.starts_with('@')) return parse_number<std::int64_t>(text.substr(1));
  for (const std::string_view zone : {"utc", "z"}) {
    if (text.ends_with(zone)) text.resize(text.size() - zone.size());
  }
  const auto separates = [](char letter) {
    return letter == '-' || letter == ':' || letter == 't';
  };
  std::ranges::replace_if(text, separates, ' ');
  const auto pieces = words(text);
  if (pieces.size() != 3 && pieces.size() != 5 && pieces.size() != 6) return std::nullopt;

  DateParts parts{};
  std::ranges::transform(pieces, parts.begin(), [](std::string_view piece) {
    return parse_number<std::int16_t>(piece).value_or(-1);
  });
  std::tm time{};
  time.tm_year = parts[0] - 1900;
  time.tm_mon = parts[1] - 1;
  time.tm_mday = parts[2];
  const std::int64_t seconds = timegm(&time) + (parts[3] * 60 + parts[4]) * 60 + parts[5];
  // That makes 31 April into 1 May, and only the way back shows it.
  if (!is_in_calendar(seconds) || parts_of(seconds) != parts) return std::nullopt;
  return seconds;
}

}  // namespace

std::string date_text(std::int64_t seconds) {
  if (!is_in_calendar(seconds)) return fmt::format("@{}", seconds);
  const auto [year, month, day, hour, minute, second] = parts_of(seconds);
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}:{:02} UTC", year, month, day, hour, minute,
                     second);
}

Result<std::int64_t> parse_date(std::string_view text) {
  if (const auto seconds = seconds_of(lower_case(text))) return *seconds;
  return Error{ErrorKind::bad_text,
               fmt::format("{} is not a date like 2026-12-25 18:30:00 UTC", quote(text))};
}

std::string date_stem(std::int64_t seconds) {
  const bool known = seconds != 0 && is_in_calendar(seconds);
  const auto [year, month, day, hour, minute, second] =
      parts_of(known ? seconds : std::time(nullptr));
  return fmt::format("{}-{:02}-{:02}-{:02}{:02}{:02}", year, month, day, hour, minute, second);
}

}  // namespace slidestop::storage
