#include "base/document.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop {
namespace {

constexpr std::string_view key_ends = ":=";
constexpr std::string_view quoting = "> \t";

/// Windows Notepad saves "Unicode" as UTF-16 that begins with a byte-order mark.
std::string as_utf8(std::string bytes) {
  if (!bytes.starts_with("\xff\xfe") && !bytes.starts_with("\xfe\xff")) return bytes;
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return bytes;
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  // Leave an invalid byte for input that could not be converted, so that its line is reported.
  return text.substr(0, text.size() - room) + (unread > 1 ? "\xff" : "");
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

std::string normalised(std::string_view text) {
  std::string result;
  for (const std::string_view word : words(text)) {
    if (!result.empty()) result += ' ';
    result += lower_case(word);
  }
  return result;
}

bool has_player_name(const DocumentLine& line) {
  const std::string key = line.key();
  return key.ends_with("player") || key == "profile";
}

/// In `player: Ada #1, red` and `player: C#`, the `#` is part of the name.
bool is_in_name(const DocumentLine& so_far, std::string_view from_hash) {
  if (!has_player_name(so_far) || !so_far.has_value() ||
      so_far.text.find(',') != std::string::npos) {
    return false;
  }
  const char next = from_hash.size() > 1 ? from_hash[1] : ' ';
  const bool touches_name = so_far.text.back() != ' ' && so_far.text.back() != '\t';
  const bool has_colour = from_hash.find(',') != std::string_view::npos;
  return touches_name || (next >= '0' && next <= '9') || (next != ' ' && has_colour);
}

DocumentLine line_of(int number, std::string_view written) {
  DocumentLine line{number};
  written = trim(written);
  if (written.starts_with('>')) {
    written.remove_prefix(std::min(written.find_first_not_of(quoting), written.size()));
  }
  for (; !written.empty(); written.remove_prefix(1)) {
    if (written.front() == '#' && !is_in_name(line, written)) break;
    if (written.starts_with("\\#") || written.starts_with("\\\\")) written.remove_prefix(1);
    // Mail and word processors put no-break spaces where people typed plain ones.
    const bool is_no_break_space = written.starts_with("\u00a0");
    if (is_no_break_space) written.remove_prefix(1);
    line.text += is_no_break_space ? ' ' : written.front();
  }
  line.text = std::string(trim(line.text));
  line.comment = written;
  return line;
}

/// Nullopt if the line is not this format's heading.
std::optional<unsigned long> version_in(const Format& format, const DocumentLine& line) {
  const std::string text = normalised(line.text);
  const auto parts = words(text);
  if (parts.size() != 3 || parts[0] != "slide-stop" || parts[1] != format.kind) return std::nullopt;
  const auto version = parse_number<unsigned long>(parts[2]);
  return version == 0 ? std::nullopt : version;
}

}  // namespace

std::string Format::heading() const { return fmt::format("slide-stop {} {}", kind, version); }

std::string DocumentLine::key() const {
  return normalised(std::string_view(text).substr(0, text.find_first_of(key_ends)));
}

bool DocumentLine::has_value() const { return text.find_first_of(key_ends) != std::string::npos; }

std::string_view DocumentLine::value() const {
  if (!has_value()) return {};
  const std::string_view value =
      trim(std::string_view(text).substr(text.find_first_of(key_ends) + 1));
  const bool is_quoted = value.size() > 1 && value.front() == '"' && value.back() == '"';
  if (!is_quoted) return value;
  // Quotes around a name alone may be part of it.
  const bool is_name =
      has_player_name(*this) && value.find_first_of(",:") == std::string_view::npos;
  return is_name ? value : trim(value.substr(1, value.size() - 2));
}

std::string DocumentLine::with_text(std::string_view new_text) const {
  return std::string(new_text) + (new_text.empty() || comment.empty() ? "" : " ") + comment;
}

Error Document::error_at(int line, const Error& cause) const {
  return failure(cause.kind, phrase("{file}, line {line}: {cause}",
                                    {{"file", file_name}, {"line", line}, {"cause", cause.why()}}));
}

Error Document::error_at(int line, const Phrase& cause) const {
  return error_at(line, failure(ErrorKind::bad_text, cause));
}

int Document::last_line() const {
  int last = std::max(1, heading.number);
  for (const DocumentLine& line : lines) last = line.text.empty() ? last : line.number;
  return last;
}

void Document::put(std::string_view key, const std::vector<std::string>& values) {
  const auto text_of = [&](const std::string& value) { return fmt::format("{}: {}", key, value); };
  auto value = values.begin();
  std::size_t after_last = source.size();
  for (std::size_t index = heading.number; index < source.size(); ++index) {
    const DocumentLine line = line_of(0, source[index]);
    if (line.key() != key) continue;
    source[index] = line.with_text(value == values.end() ? "" : text_of(*value++));
    if (source[index].empty()) source.erase(source.begin() + static_cast<long>(index--));
    after_last = index + 1;
  }
  for (; value != values.end(); ++value) {
    source.insert(source.begin() + static_cast<long>(after_last++), text_of(*value));
  }
}

Result<Document> parse_document(const Format& format, std::string_view text,
                                std::string_view file_name) {
  if (text.size() > format.max_bytes) {
    return failure(ErrorKind::out_of_range,
                   phrase("{file}: too large: the most is {most} MB",
                          {{"file", printable(file_name)}, {"most", format.max_bytes >> 20}}));
  }
  const std::string decoded = as_utf8(std::string(text));
  Document document{.file_name = printable(file_name), .source = source_lines(decoded)};
  if (decoded.find("\r\n") != std::string::npos) document.newline = "\r\n";
  DocumentLine first_text;
  int number = 0;
  for (const std::string& written : document.source) {
    DocumentLine line = line_of(++number, written);
    if (first_text.text.empty()) first_text = line;
    if (document.version != 0) {
      if (!line.text.empty() || !line.comment.empty()) document.lines.push_back(std::move(line));
    } else if (const auto version = version_in(format, line)) {
      document.version = static_cast<int>(std::min(*version, 1'000'000UL));
      document.heading = line;
    }
  }
  if (document.version > format.version) {
    const Phrase cause = phrase(
        "a newer version of Slide & Stop wrote this: it has format {found}, and this version reads "
        "format {known}",
        {{"found", document.version}, {"known", format.version}});
    return document.error_at(document.heading.number, failure(ErrorKind::newer_version, cause));
  }
  if (document.version == 0 && !first_text.text.empty()) {
    return document.error_at(
        first_text.number,
        phrase("the file should begin with '{heading}', not {text}",
               {{"heading", format.heading()}, {"text", quote(first_text.text)}}));
  }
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
  return failure(ErrorKind::bad_text,
                 phrase("expected on or off, not {text}", {{"text", quote(text)}}));
}

}  // namespace slidestop
