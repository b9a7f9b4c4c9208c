#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "storage/folders.hpp"

// What all our text files have in common: a heading with the kind and the version, then lines,
// mostly `key: value`. All forgiveness for how a file was typed, saved or mailed is here.

namespace slidestop::storage {

/// A kind of file, and the version that we write. We read that and every earlier one.
struct Format {
  std::string_view kind;
  int version = 1;

  /// `slide-stop record 2`
  std::string heading() const;
};

struct DocumentLine {
  int number = 0;
  std::string text{};     ///< Without its comment, or the blanks around it.
  std::string comment{};  ///< From its `#` on, or empty.

  /// What comes before the first `:` or `=`, in lower case with single spaces.
  std::string key() const;

  /// What comes after that, without any quotes around it.
  std::string_view value() const;
  bool has_value() const;

  /// As it would be written with this text in place of its own.
  std::string with_text(std::string_view new_text) const;
};

struct Document {
  std::string file_name{};
  int version = 0;                    ///< 0 if the file says nothing at all.
  std::vector<std::string> source{};  ///< Every line as it was written.
  DocumentLine heading{};
  std::vector<DocumentLine> lines{};  ///< Those after the heading that have a text or a comment.
  bool ends_mid_word = false;         ///< Nothing at all follows the last text.
  std::string newline = "\n";

  /// The cause, with the file's name and the line before it.
  Error error_at(int line, const Error& cause) const;
  Error error_at(int line, const Phrase& cause) const;
  int last_line() const;

  /// Gives the lines with that key these values, and leaves their comments and all other lines as
  /// their author had them. It changes only `source`.
  void put(std::string_view key, const std::vector<std::string>& values);
};

/// What could be read of a file. Each error names the file, the line and the cause.
template <typename Value>
struct Loaded {
  Value value{};
  std::optional<Error> problem = std::nullopt;  ///< Why the rest could not be read.
  std::vector<Error> warnings{};                ///< Lines that were passed over, and are kept.
};

/// A title may come before the heading, and the lines may be quoted with `>` as in a mail.
Result<Document> parse_document(const Format& format, std::string_view text,
                                std::string_view file_name);

/// `<kind>.txt` in the folder. If it is not there, it has no lines.
Result<Document> read_document(const Path& folder, const Format& format);

/// Changes the source of that file, which several programs may write, under its folder's lock. If
/// reading it or `edit` fails, the file stays as it is.
Result<> edit_document(const Path& folder, const Format& format,
                       const std::function<Result<>(Document&)>& edit);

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
