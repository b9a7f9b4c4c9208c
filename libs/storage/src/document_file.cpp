#include "storage/document_file.hpp"

#include <fmt/format.h>

#include "os/files.hpp"

namespace slidestop::storage {
namespace {

std::string file_name_of(const Format& format) { return fmt::format("{}.txt", format.kind); }

}  // namespace

Result<Document> read_document(const Path& folder, const Format& format) {
  const auto text = os::read_if_present(folder, file_name_of(format), format.max_bytes);
  if (!text) return text.error();
  return parse_document(format, *text, (folder / file_name_of(format)).native());
}

Result<> edit_document(const Path& folder, const Format& format,
                       const std::function<Result<>(Document&)>& edit) {
  const auto lock = os::lock_folder(folder);
  if (!lock) return lock.error();
  auto document = read_document(folder, format);
  if (!document) return document.error();
  std::vector<std::string>& source = document->source;
  if (document->version == 0) {
    source.push_back(format.heading());
    document->heading.number = static_cast<int>(source.size());
  }
  const std::vector<std::string> before = source;
  if (auto edited = edit(*document); !edited || source == before) return edited;

  source[document->heading.number - 1] = document->heading.with_text(format.heading());
  std::string text;
  for (const std::string& line : source) text += line + document->newline;
  return os::replace_file(folder / file_name_of(format), text, format.max_bytes);
}

}  // namespace slidestop::storage
