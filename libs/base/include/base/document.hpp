#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// The format that all our text files share: a heading with the kind and the version, then mostly
// `key: value` lines. All tolerance for how a file was typed, saved or mailed lives here.

namespace slidestop {

inline constexpr std::size_t max_document_bytes = std::size_t{1} << 20;

/// A kind of file, and the version that we write. Earlier versions can be read too.
struct Format {
  std::string_view kind;
  int version = 1;
  std::size_t max_bytes = max_document_bytes;
  bool needs_heading = true;  ///< If false, text with no heading is read as the latest version.

  /// `slide-stop record 2`
  std::string heading() const;
};

struct DocumentLine {
  int number = 0;
  std::string text{};     ///< Without the comment or surrounding white space.
  std::string comment{};  ///< From its `#` on, or empty. A `＃` becomes `#`.

  /// What comes before the first `:` or `=`, in lower case with single spaces.
  std::string key() const;

  /// What follows the first `:` or `=`, without surrounding quotes.
  std::string_view value() const;
  bool has_value() const;

  /// The line with its text replaced and its comment kept.
  std::string with_text(std::string_view new_text) const;
};

struct Document {
  std::string file_name{};            ///< Empty for text that was typed or pasted.
  int version = 0;                    ///< 0 if the file has no content.
  std::vector<std::string> source{};  ///< Every line as it was written.
  DocumentLine heading{};             ///< Its number is 0 if there is none.
  std::vector<DocumentLine> lines{};  ///< The non-blank lines after the heading.
  bool ends_mid_word = false;         ///< Not even a newline follows the last text.
  std::string newline = "\n";

  /// Prefixes the cause with the file name and the line number.
  Error error_at(int line, const Error& cause) const;
  Error error_at(int line, const Phrase& cause) const;
  int last_line() const;

  /// Sets the values of the lines with this key, keeping their comments and all other lines as
  /// written. Changes only `source`.
  void put(std::string_view key, const std::vector<std::string>& values);
};

/// What could be read of a file. Each error names the file, the line and the cause.
template <typename Value>
struct Loaded {
  Value value{};
  std::optional<Error> problem = std::nullopt;  ///< Why the rest could not be read.
  std::vector<Error> warnings{};                ///< Lines that were skipped, and stay in the file.
};

/// Tells of the first few warnings in whole sentences, and counts the rest.
Phrase describe_warnings(const std::vector<Error>& warnings);

/// Separates a line's text from its comment, and drops a mail's `>`.
DocumentLine parse_line(std::string_view written, int number = 0);

/// Nullopt if the line is not this format's heading.
std::optional<unsigned long> version_in(const Format& format, const DocumentLine& line);

/// A title may come before the heading, and the lines may be quoted with `>` as in a mail.
Result<Document> parse_document(const Format& format, std::string_view text,
                                std::string_view file_name);

/// Escapes `#` and `\`, so that the text is not read as a comment.
std::string escaped(std::string_view text);

/// Accepts on/off, yes/no and true/false.
Result<bool> parse_switch(std::string_view text);

}  // namespace slidestop
