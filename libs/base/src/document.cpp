#include "base/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop {
namespace {

constexpr std::array<std::string_view, 4> key_ends{":", "=", "：", "＝"};
constexpr std::string_view wide_hash = "＃";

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
  const std::string folded = case_folded(text);
  return fmt::format("{}", fmt::join(words(folded), " "));
}

/// The text before the first `:` or `=`, and the text after it if there is one.
std::pair<std::string_view, std::optional<std::string_view>> split_at_key(std::string_view text) {
  std::string_view key = text;
  std::optional<std::string_view> value;
  for (const std::string_view end : key_ends) {
    const std::size_t at = key.find(end);
    if (at == std::string_view::npos) continue;
    key = key.substr(0, at);
    value = text.substr(at + end.size());
  }
  return {key, value};
}

bool is_name_key(std::string_view key) { return key.ends_with("player") || key == "profile"; }

/// Drops a mail's `>`, and the white space and invisible characters among them.
std::string_view without_margin(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    take_character(rest);
    const std::string first = case_folded(text.substr(0, text.size() - rest.size()));
    if (first != ">" && !trim(first).empty()) break;
  }
  return text;
}

/// Where the comment begins, or the size of the line if it has none. In `player: Ada #1, red` and
/// `player: C#`, the `#` is part of the name.
std::size_t comment_start(std::string_view line) {
  if (line.find('#') == std::string_view::npos) return line.size();
  const auto [key, value] = split_at_key(line);
  const std::size_t name_end = value && is_name_key(normalised(key)) ? line.find(',') : 0;
  const bool has_colour = name_end != std::string_view::npos;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char next = at + 1 < line.size() ? line[at + 1] : ' ';
    if (line[at] == '\\' && (next == '#' || next == '\\')) {
      ++at;
    } else if (line[at] == '#') {
      if (at <= key.size() || at >= name_end) return at;
      const std::string_view before = line.substr(0, at);
      const bool touches_name =
          !before.ends_with(' ') && !before.ends_with('\t') && !before.ends_with("\u00a0");
      if (!touches_name && (next < '0' || next > '9') && (next == ' ' || !has_colour)) return at;
    }
  }
  return line.size();
}

/// The same for the `＃` of a Chinese keyboard. It is stored unescaped in names, so it begins no
/// comment in a part of the line that may hold one.
std::size_t wide_comment_start(std::string_view line) {
  const std::size_t first = line.find(wide_hash);
  if (first == std::string_view::npos) return line.size();
  const auto [written_key, value] = split_at_key(line.substr(0, first));
  if (!value) return first;
  const std::string key = normalised(written_key);
  if (key == "forfeit" || key == "hosted") return line.size();

  const bool is_computer = trim(*value).starts_with("cpu:");
  const auto fields = split(line.substr(first - value->size()), ',');
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const std::string_view before = fields[index].substr(0, fields[index].find(wide_hash));
    if (before.size() == fields[index].size()) continue;
    const bool is_in_name =
        is_name_key(key) ? index == (is_computer ? 2U : 0U) || trim(before).starts_with("was ")
                         : before.find(" by ") != std::string_view::npos;
    if (!is_in_name) return static_cast<std::size_t>(before.data() - line.data()) + before.size();
  }
  return line.size();
}

Error too_large(std::string_view file_name, std::size_t max_bytes) {
  const std::size_t most = max_bytes >> 20;
  return failure(ErrorKind::out_of_range,
                 file_name.empty()
                     ? phrase("the text is too long: the most is {most} MB", {{"most", most}})
                     : phrase("{file}: too large: the most is {most} MB",
                              {{"file", printable(file_name)}, {"most", most}}));
}

}  // namespace

DocumentLine parse_line(std::string_view written, int number) {
  written = trim(without_margin(written));
  if (written == "```" || written == "```text") written = {};  // A web page's fence.
  const std::size_t text_size = wide_comment_start(written.substr(0, comment_start(written)));
  DocumentLine line{.number = number, .comment = std::string(written.substr(text_size))};
  if (line.comment.starts_with(wide_hash)) line.comment.replace(0, wide_hash.size(), 1, '#');
  for (written = written.substr(0, text_size); !written.empty(); written.remove_prefix(1)) {
    if (written.starts_with("\\#") || written.starts_with("\\\\")) written.remove_prefix(1);
    // Mail and word processors put no-break spaces where people typed plain ones.
    const bool is_no_break_space = written.starts_with("\u00a0");
    if (is_no_break_space) written.remove_prefix(1);
    line.text += is_no_break_space ? ' ' : written.front();
  }
  line.text = std::string(trim(line.text));
  return line;
}

std::optional<unsigned long> version_in(const Format& format, const DocumentLine& line) {
  const std::string text = case_folded(line.text);
  if (!text.starts_with("slide-stop")) return std::nullopt;
  const auto parts = words(text);
  if (parts.size() != 3 || parts[0] != "slide-stop" || parts[1] != format.kind) return std::nullopt;
  const auto version = parse_number<unsigned long>(parts[2]);
  return version == 0 ? std::nullopt : version;
}

Phrase describe_warnings(const std::vector<Error>& warnings) {
  constexpr long most_told = 5;
  Phrase text;
  for (const Error& warning :
       std::span(warnings).first(std::min<long>(std::ssize(warnings), most_told))) {
    text += phrase("A line was passed over: {cause}.", {{"cause", warning.why()}});
  }
  if (std::ssize(warnings) <= most_told) return text;
  return text + plural("{count} more line was passed over.", "{count} more lines were passed over.",
                       std::ssize(warnings) - most_told);
}

std::string Format::heading() const { return fmt::format("slide-stop {} {}", kind, version); }

std::string DocumentLine::key() const { return normalised(split_at_key(text).first); }

bool DocumentLine::has_value() const { return split_at_key(text).second.has_value(); }

std::string_view DocumentLine::value() const {
  const std::string_view value = trim(split_at_key(text).second.value_or(""));
  const bool is_quoted = value.size() > 1 && value.front() == '"' && value.back() == '"';
  if (!is_quoted) return value;
  // Quotes around a name alone may be part of it.
  const bool is_name = is_name_key(key()) && value.find_first_of(",:") == std::string_view::npos;
  return is_name ? value : trim(value.substr(1, value.size() - 2));
}

std::string DocumentLine::with_text(std::string_view new_text) const {
  return std::string(new_text) + (new_text.empty() || comment.empty() ? "" : " ") + comment;
}

Error Document::error_at(int line, const Error& cause) const {
  if (file_name.empty()) {
    if (source.size() < 2) return cause;
    return failure(cause.kind,
                   phrase("line {line}: {cause}", {{"line", line}, {"cause", cause.why()}}));
  }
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
  std::vector<std::string> kept(source.begin(), source.begin() + heading.number);
  std::optional<long> after_last;
  for (std::string& written : std::span(source).subspan(heading.number)) {
    const DocumentLine line = parse_line(written);
    const bool has_key = line.key() == key;
    if (has_key) written = line.with_text(value == values.end() ? "" : text_of(*value++));
    if (!has_key || !written.empty()) kept.push_back(std::move(written));
    if (has_key) after_last = std::ssize(kept);
  }
  for (long place = after_last.value_or(std::ssize(kept)); value != values.end(); ++value) {
    kept.insert(kept.begin() + place++, text_of(*value));
  }
  source = std::move(kept);
}

Result<Document> parse_document(const Format& format, std::string_view text,
                                std::string_view file_name) {
  if (text.size() > format.max_bytes) return too_large(file_name, format.max_bytes);
  const std::string decoded = as_utf8(std::string(text));
  Document document{.file_name = printable(file_name), .source = source_lines(decoded)};
  if (decoded.find("\r\n") != std::string::npos) document.newline = "\r\n";
  DocumentLine first_text;
  int number = 0;
  for (const std::string& written : document.source) {
    DocumentLine line = parse_line(written, ++number);
    if (first_text.text.empty()) first_text = line;
    if (const auto version = document.version == 0 ? version_in(format, line) : std::nullopt) {
      document.version = static_cast<int>(std::min(*version, 1'000'000UL));
      document.heading = line;
      document.lines.clear();
    } else if (!line.text.empty() || !line.comment.empty()) {
      document.lines.push_back(std::move(line));
    }
  }
  if (first_text.text.empty()) {
    document.lines.clear();
  } else if (document.version == 0 && !format.needs_heading &&
             !case_folded(first_text.text).starts_with("slide-stop")) {
    document.version = format.version;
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
  const std::string word = normalised(text);
  if (word == "on" || word == "yes" || word == "true") return true;
  if (word == "off" || word == "no" || word == "false") return false;
  return failure(ErrorKind::bad_text,
                 phrase("expected on or off, not {text}", {{"text", quote(text)}}));
}

}  // namespace slidestop
