#include <vector>

#include "base/text.hpp"
#include "fuzz.hpp"
#include "journal.hpp"

namespace slidestop::fuzz {

void try_input(Game /*game*/, std::string_view text) {
  const auto last = storage::last_text_after(text, "");
  require(!last || last->size() < text.size(), "a journal gives no more than it holds");

  const auto parts = split(text, '|');
  const std::vector<std::string> texts(parts.begin(), parts.end());
  require(storage::last_text_after(storage::journal_text(texts), texts.front()) == texts.back(),
          "a journal reads back");
}

}  // namespace slidestop::fuzz
