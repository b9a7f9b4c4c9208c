#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace slidestop::test {

/// The tracer marks found in text that was translated with a `Tracer`'s catalogue.
struct Traces {
  std::map<int, int> characters{};  ///< The count of marked characters, by form number.
  std::string untraced{};           ///< The text, with a bar in place of each traced character.
  std::string readable{};           ///< The text without its marks.
};

Traces traces_in(std::string_view text);

/// A pseudo-language made from a real catalogue. Every character carries two zero-width marks that
/// encode the number of the message form it came from. The marks do not affect layout, so a screen
/// reveals which words bypassed the catalogue, and which were cut off.
class Tracer {
 public:
  struct Form {
    std::string english;
    std::string text;
    int characters = 0;  ///< Not counting placeholders and spaces.
  };

  /// Messages that the catalogue lacks are traced in English.
  explicit Tracer(std::string_view catalogue);

  const std::string& po_text() const { return po_text_; }
  const std::vector<Form>& forms() const { return forms_; }

 private:
  std::string traced(const std::string& english, std::string_view text);

  std::string po_text_;
  std::vector<Form> forms_;
};

/// The words of untraced text that should have come from the catalogue. Single letters are keys or
/// marks, and the walk's own names and the notation are the same in every language.
std::vector<std::string> words_that_bypass(std::string_view untraced);

}  // namespace slidestop::test
