#include "base/date.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop {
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

std::string formatted(std::time_t seconds, const char* format, bool is_local = false) {
  std::tm time{};
  if ((is_local ? localtime_r : gmtime_r)(&seconds, &time) == nullptr) return "";
  return fmt::format(fmt::runtime(format), time);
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
  // timegm turns 31 April into 1 May, so convert back to detect an invalid date.
  if (!is_in_calendar(seconds) || parts_of(seconds) != parts) return std::nullopt;
  return seconds;
}

}  // namespace

std::string date_text(std::int64_t seconds) {
  return is_in_calendar(seconds) ? formatted(seconds, "{:%Y-%m-%d %H:%M:%S} UTC")
                                 : fmt::format("@{}", seconds);
}

Result<std::int64_t> parse_date(std::string_view text) {
  if (const auto seconds = seconds_of(case_folded(text))) return *seconds;
  return failure(ErrorKind::bad_text, phrase("{text} is not a date like 2026-12-25 18:30:00 UTC",
                                             {{"text", quote(text)}}));
}

std::string date_stem(std::int64_t seconds) {
  const bool known = seconds != 0 && is_in_calendar(seconds);
  return formatted(known ? seconds : std::time(nullptr), "{:%Y-%m-%d-%H%M%S}");
}

std::string local_time(std::int64_t seconds) {
  return formatted(seconds, "{:%Y-%m-%d %H:%M}", true);
}

}  // namespace slidestop
