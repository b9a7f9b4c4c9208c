#include "words/language.hpp"

#include <cstdlib>

#include "plural_rule.hpp"
#include "po_file.hpp"
#include "words/embedded.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::assets {
std::string_view catalogues();
}

namespace slidestop::wording {

struct Language::Entries {
  Translations translations;
  std::string plural_rule;
};

Language::Language(std::string_view po_text) : entries_(new Entries{read_po_file(po_text), ""}) {
  constexpr std::string_view before_rule = "plural=";
  const std::vector<std::string>& header = entries_->translations[key_of("", "")];
  const std::size_t start = header.empty() ? std::string::npos : header[0].find(before_rule);
  if (start != std::string::npos) entries_->plural_rule = header[0].substr(start + before_rule.size());
}

Language::~Language() = default;

std::string_view Language::look_up(const Wording& wording) const {
  const auto found = entries_->translations.find(key_of(wording.context, wording.one));
  if (found == entries_->translations.end()) return Catalogue::look_up(wording);
  const std::vector<std::string>& forms = found->second;
  const auto form = static_cast<std::size_t>(
      wording.many.empty() ? 0 : plural_form(entries_->plural_rule, std::abs(wording.count)));
  return form < forms.size() && !forms[form].empty() ? forms[form] : Catalogue::look_up(wording);
}

std::string Language::say(const Phrase& phrase) const { return printable(phrase.in(*this)); }

const std::vector<Tongue>& tongues() {
  static const std::vector<Tongue> all = [] {
    std::vector<Tongue> found{{"en", "English"}};
    for (const auto& [code, text] : embedded_files(assets::catalogues())) {
      const std::string_view name = header_field(text.substr(0, 2048), "X-Language-Name");
      std::string_view letters = name.empty() ? code : name;
      found.push_back({code, letters, true, text});
      found.back().is_latin = base_of(take_character(letters).value_or(U'?')) < 0x80;
    }
    return found;
  }();
  return all;
}

const Tongue* find_tongue(std::string_view name) {
  const std::string code = lower_case(trim(name.substr(0, name.find_first_of("_-.@"))));
  for (const Tongue& tongue : tongues()) {
    if (tongue.code == code) return &tongue;
  }
  return nullptr;
}

const Tongue& tongue_of_environment() {
  for (const std::string_view name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(name.data());
    if (value == nullptr || *value == '\0') continue;
    for (const std::string_view wanted : split(value, ':')) {
      if (const Tongue* tongue = find_tongue(wanted)) return *tongue;
    }
    // LANGUAGE is a list of wishes. Of the others, the first that is set decides.
    if (name != "LANGUAGE") break;
  }
  return tongues().front();
}

}  // namespace slidestop::wording
