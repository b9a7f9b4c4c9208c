#include "journal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/document.hpp"
#include "base/text.hpp"
#include "os/atomic_file.hpp"

namespace slidestop::storage {
namespace {

constexpr std::string_view journal_extension = ".journal";
constexpr std::size_t max_journal_bytes = 8 * os::max_file_bytes;

std::string journal_heading() { return Format{"journal", 1}.heading() + '\n'; }

/// A delta is the lengths of the common prefix, the common suffix and the new middle, followed by
/// that middle.
std::string delta_between(std::string_view before, std::string_view after) {
  const std::size_t front = std::ranges::mismatch(before, after).in1 - before.begin();
  before.remove_prefix(front);
  after.remove_prefix(front);
  const std::size_t back =
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin();
  after.remove_suffix(back);
  const std::string numbers = fmt::format("{} {} {}", front, back, after.size());
  return fmt::format("{}\n{}\n", numbers, after);
}

/// Each save changes a record's `order:` line and the end of its actions, and one delta for both
/// would repeat all that lies between. Any larger change to the set-up must go with its actions.
std::string deltas_between(std::string_view before, std::string_view after) {
  constexpr std::string_view divider = "\nactions:";
  const std::size_t old_actions = before.find(divider);
  const std::size_t new_actions = after.find(divider);
  if (old_actions == std::string_view::npos || new_actions != old_actions)
    return delta_between(before, after);
  const std::string halfway =
      fmt::format("{}{}", before.substr(0, old_actions), after.substr(new_actions));
  return delta_between(before, halfway) + delta_between(halfway, after);
}

/// Consumes the first delta and applies it to `text`. False if it is cut off or invalid.
bool apply_delta(std::string_view& deltas, std::string& text) {
  const std::size_t line_end = deltas.find('\n');
  if (line_end == std::string_view::npos) return false;
  const auto numbers = words(deltas.substr(0, line_end));
  if (numbers.size() != 3) return false;
  const auto front = parse_number<std::size_t>(numbers[0]);
  const auto back = parse_number<std::size_t>(numbers[1]);
  const auto length = parse_number<std::size_t>(numbers[2]);
  deltas.remove_prefix(line_end + 1);
  if (!front || !back || !length || *front > text.size() || *back > text.size() - *front ||
      *length >= deltas.size() || deltas[*length] != '\n') {
    return false;
  }
  text.replace(*front, text.size() - *front - *back, deltas.substr(0, *length));
  deltas.remove_prefix(*length + 1);
  return true;
}

}  // namespace

void Journal::add(const Path& file, const std::string& text) {
  if (!output_) begin(file);
  if (output_ && !os::write_all(output_.number(), deltas_between(last_, text)))
    output_ = os::Descriptor();
  last_ = text;
}

// An earlier process may have left a journal that is ahead of the file. The new journal ends at the
// same version, so that replacing the old one loses nothing.
void Journal::begin(const Path& file) {
  const auto saved = os::read_file(file);
  if (!saved) return;
  const auto earlier = read_journal(file, *saved);
  last_ = earlier && earlier->has_file_text ? earlier->last_text : *saved;
  const std::array texts{*saved, last_};
  auto temporary =
      os::AtomicFile::write(journal_path(file), journal_text(texts), file, max_journal_bytes);
  if (!temporary) return;
  if (auto output = temporary->replace_file()) {
    output_ = *std::move(output);
    path_ = journal_path(file);
  }
}

void Journal::discard() {
  if (!path_.empty()) unlink(path_.c_str());
  *this = {};
}

Path journal_path(const Path& file) {
  return file.parent_path() / ('.' + file.filename().native()).append(journal_extension);
}

std::string_view journalled_name(std::string_view name) {
  if (name.size() <= journal_extension.size() || !name.starts_with('.') ||
      !name.ends_with(journal_extension))
    return {};
  return name.substr(1, name.size() - 1 - journal_extension.size());
}

std::string journal_text(std::span<const std::string> texts) {
  std::string journal = journal_heading();
  std::string_view last;
  for (const std::string& text : texts) journal += delta_between(std::exchange(last, text), text);
  return journal;
}

std::optional<JournalContents> parse_journal(std::string_view journal, std::string_view file_text) {
  if (!journal.starts_with(journal_heading())) return std::nullopt;
  journal.remove_prefix(journal_heading().size());
  JournalContents contents;
  while (apply_delta(journal, contents.last_text))
    contents.has_file_text = contents.has_file_text || contents.last_text == file_text;
  return contents;
}

std::optional<JournalContents> read_journal(const Path& file, std::string_view file_text) {
  if (!os::stamp_of(journal_path(file))) return std::nullopt;
  const auto journal = os::read_file(journal_path(file), max_journal_bytes);
  return journal ? parse_journal(*journal, file_text) : std::nullopt;
}

}  // namespace slidestop::storage
