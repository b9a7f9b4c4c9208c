#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/phrase.hpp"

namespace slidestop::i18n {

/// One language's catalogue. Missing entries fall back to English.
class Language : public Catalogue {
 public:
  /// `po_text` is a gettext `.po` file; empty means English. With `only_ascii`, Latin letters lose
  /// their accents.
  explicit Language(std::string_view po_text = "", bool only_ascii = false);
  ~Language() override;

  std::string_view look_up(const Wording& wording) const override;

  /// Translates the phrase. The result is safe to print, whatever filled its placeholders.
  std::string say(const Phrase& phrase) const;

 private:
  struct Entries;
  std::unique_ptr<Entries> entries_;
};

/// A language that is compiled in.
struct LanguageInfo {
  std::string_view code;  ///< "de"
  std::string_view name;  ///< The native name: "Deutsch"
  bool is_latin = true;   ///< Plain ASCII can stand in for its letters.
  std::string_view po_text{};
};

/// English, and then one for each file in assets/languages.
const std::vector<LanguageInfo>& languages();

/// For "de", "de_DE.UTF-8" or "de-AT". Null if there is none.
const LanguageInfo* find_language(std::string_view name,
                                  const std::vector<LanguageInfo>& among = languages());

/// The language that LANGUAGE, LC_ALL, LC_MESSAGES and LANG select. Needs no installed locale.
const LanguageInfo& language_of_environment();

}  // namespace slidestop::i18n
