#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/result.hpp"

// What records, settings and progress have in common: a heading with the kind and the version,
// then lines, mostly `key: value`. All forgiveness for how a file was typed or saved is here.

namespace slidestop::storage {

inline constexpr int format_version = 1;

struct Line {
  int number = 0;
  std::string text;  ///< Without its comment, or the blanks around it. Never empty.

  /// What comes before the first `:` or `=`, in lower case with single spaces.
  std::string key() const;
  std::string_view value() const;
};

struct Document {
  std::string file_name;
  std::vector<std::string> source{};  ///< Every line as it was written.
  std::vector<Line> lines{};          ///< Those after the heading that say something.
  bool ends_mid_word = false;         ///< Nothing at all follows the last of those.

  /// The cause, with the file's name and the line before it.
  Error error_at(int line, const Error& cause) const;
  int last_line() const { return lines.empty() ? 1 : lines.back().number; }
};

/// `slide-stop record 1`, for the kind "record".
std::string heading(std::string_view kind);

/// Checks the heading, unless the text says nothing at all.
Result<Document> parse_document(std::string_view kind, std::string_view text,
                                std::string_view file_name);

/// Protects text from being taken for a comment.
std::string escaped(std::string_view text);

/// `on` or `off`, or their like.
Result<bool> parse_switch(std::string_view text);

/// Puts a parsed value in its place, or hands on the error.
template <typename Value, typename Place>
Result<> assign(Place& place, const Result<Value>& value) {
  if (!value) return value.error();
  place = *value;
  return {};
}

}  // namespace slidestop::storage
