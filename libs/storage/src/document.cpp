#include "document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "file.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::storage {
namespace {

constexpr std::string_view key_ends = ":=";

/// Windows Notepad calls UTF-16 "Unicode", and marks it with its byte order.
std::string as_utf8(std::string_view bytes) {
  const bool little_endian = bytes.starts_with("\xff\xfe");
  if (!little_endian && !bytes.starts_with("\xfe\xff")) return std::string(bytes);
  const auto unit_at = [&](std::size_t index) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[index]);
    const auto second = static_cast<unsigned char>(bytes[index + 1]);
    return little_endian ? second << 8 | first : first << 8 | second;
  };
  std::string text;
  for (std::size_t index = 2; index + 1 < bytes.size(); index += 2) {
    char32_t character = unit_at(index);
    if ((character & 0xfc00) == 0xd800 && index + 3 < bytes.size()) {
      index += 2;
      character = 0x10000 + ((character & 0x3ff) << 10 | (unit_at(index) & 0x3ff));
    }
    text += to_utf8(character);
  }
  return text;
}

/// Lines end in LF, CRLF or CR.
std::vector<std::string> source_lines(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(length);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string without_comment(std::string_view line) {
  std::string text;
  for (; !line.empty() && line.front() != '#'; line.remove_prefix(1)) {
    if (line.starts_with("\\#") || line.starts_with("\\\\")) line.remove_prefix(1);
    text += line.front();
  }
  return std::string(trim(text));
}

std::string normalised(std::string_view text) {
  std::string result;
  for (const std::string_view word : words(text)) {
    if (!result.empty()) result += ' ';
    result += lower_case(word);
  }
  return result;
}

Result<> check_heading(std::string_view kind, std::string_view line) {
  const std::string found = normalised(line);
  if (found == heading(kind)) return {};
  const std::string start = fmt::format("slide-stop {} ", kind);
  if (found.starts_with(start)) {
    const auto version = parse_number<unsigned long>(words(found).at(2));
    if (version && *version > format_version) {
      return Error{ErrorKind::newer_version,
                   fmt::format("a newer version of Slide & Stop wrote this: it has format {}, and "
                               "this version reads format {}",
                               *version, format_version)};
    }
  }
  return Error{ErrorKind::bad_text,
               fmt::format("the file should begin with '{}', not {}", heading(kind), quote(line))};
}

}  // namespace

std::string Line::key() const {
  return normalised(std::string_view(text).substr(0, text.find_first_of(key_ends)));
}

std::string_view Line::value() const {
  const std::size_t end = text.find_first_of(key_ends);
  return end == std::string::npos ? "" : trim(std::string_view(text).substr(end + 1));
}

Error Document::error_at(int line, const Error& cause) const {
  return {cause.kind, fmt::format("{}, line {}: {}", file_name, line, cause.message)};
}

std::string heading(std::string_view kind) {
  return fmt::format("slide-stop {} {}", kind, format_version);
}

Result<Document> parse_document(std::string_view kind, std::string_view text,
                                std::string_view file_name) {
  Document document{printable(file_name)};
  if (text.size() > max_file_bytes) {
    return Error{ErrorKind::out_of_range, document.file_name + ": too large: the most is 1 MB"};
  }
  const std::string decoded = as_utf8(text);
  document.source = source_lines(decoded);
  bool has_heading = false;
  int number = 0;
  for (const std::string& written : document.source) {
    Line line{++number, without_comment(written)};
    if (line.text.empty()) continue;
    if (std::exchange(has_heading, true)) {
      document.lines.push_back(std::move(line));
    } else if (const auto checked = check_heading(kind, line.text); !checked) {
      return document.error_at(number, checked.error());
    }
  }
  if (!has_heading) document.source.clear();
  document.ends_mid_word = !document.lines.empty() && document.last_line() == number &&
                           decoded.ends_with(document.lines.back().text);
  return document;
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '#' || letter == '\\') result += '\\';
    result += letter;
  }
  return result;
}

Result<bool> parse_switch(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "on" || word == "yes" || word == "true") return true;
  if (word == "off" || word == "no" || word == "false") return false;
  return Error{ErrorKind::bad_text, fmt::format("expected on or off, not {}", quote(text))};
}

}  // namespace slidestop::storage
