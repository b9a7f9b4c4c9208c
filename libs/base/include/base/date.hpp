#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace slidestop {

/// `2026-12-25 06:26:02 UTC`; outside the years 1970 to 9999, `@` and the seconds since 1970.
std::string date_text(std::int64_t seconds);

/// Parses the format of `date_text`. The time, or just its seconds, may be left out.
Result<std::int64_t> parse_date(std::string_view text);

/// `2026-12-25-062602`, for a file name. An unknown date gives the current time.
std::string date_stem(std::int64_t seconds);

/// "2031-03-14 16:05", in the local time zone.
std::string local_time(std::int64_t seconds);

}  // namespace slidestop
