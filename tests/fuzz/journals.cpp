#include <vector>

#include "base/text.hpp"
#include "fuzz.hpp"
#include "journal.hpp"

namespace slidestop::fuzz {

void try_input(Game /*game*/, std::string_view text) {
  const auto last = storage::parse_journal(text, "");
  require(!last || last->last_text.size() < text.size(), "a journal gives no more than it holds");

  const auto parts = split(text, '|');
  const std::vector<std::string> texts(parts.begin(), parts.end());
  const auto read = storage::parse_journal(storage::journal_text(texts), texts.front());
  require(read && read->has_file_text && read->last_text == texts.back(), "a journal reads back");
}

}  // namespace slidestop::fuzz
