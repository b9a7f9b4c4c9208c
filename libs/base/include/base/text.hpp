#pragma once

#include <fmt/ranges.h>

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slidestop {

/// Without a leading byte-order mark, or white space (no-break spaces too) at either end.
std::string_view trim(std::string_view text);

/// With ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// With its first letter, if ASCII, in upper case.
std::string capitalised(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between runs of white space.
std::vector<std::string_view> words(std::string_view text);

/// As `words`, but white space beside one of the `joiners` is dropped: "6 + 9" is one word.
std::vector<std::string> joined_words(std::string_view text, std::string_view joiners);

/// The index of `text` in `names`, after `case_folded` and `trim`.
std::optional<int> index_among(std::span<const std::string_view> names, std::string_view text);

/// The items with commas between them.
template <typename Range>
std::string joined(const Range& items) {
  return fmt::format("{}", fmt::join(items, ", "));
}

/// Formats user input for an error message: quoted, shortened and safe to print.
std::string quote(std::string_view text);

/// "1 step", "2 steps": English only. Words for players use `plural`.
std::string counted(int count, std::string_view noun);

/// Parses the whole text as a number. Nullopt if it is not one, or overflows.
template <typename Number = int>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stopped_at, error] = std::from_chars(text.data(), end, number, base);
  if (error != std::errc{} || stopped_at != end) return std::nullopt;
  return number;
}

}  // namespace slidestop
