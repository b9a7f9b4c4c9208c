#include "shared_file.hpp"

#include "draft.hpp"

namespace slidestop::storage {
namespace {

std::string shared_name(std::string_view kind) { return std::string(kind) + ".txt"; }

}  // namespace

Result<Document> read_shared_file(const Path& folder, std::string_view kind) {
  const auto text = read_if_present(folder, shared_name(kind));
  if (!text) return text.error();
  return parse_document(kind, *text, (folder / shared_name(kind)).native());
}

Result<> edit_shared_file(const Path& folder, std::string_view kind,
                          const std::function<Result<>(Document&)>& edit) {
  const auto lock = lock_folder(folder);
  if (!lock) return lock.error();
  auto document = read_shared_file(folder, kind);
  if (!document) return document.error();
  if (document->source.empty()) document->source.push_back(heading(kind));
  const auto before = document->source;
  if (auto edited = edit(*document); !edited || document->source == before) return edited;

  std::string text;
  for (const std::string& line : document->source) text += line + '\n';
  return replace_file(folder / shared_name(kind), text);
}

}  // namespace slidestop::storage
