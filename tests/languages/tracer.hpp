#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace slidestop::test {

/// What was found in some text that a traced catalogue had a part in.
struct Traces {
  std::map<int, int> characters{};  ///< How many there are of each form, by its number.
  std::string untraced{};           ///< The text, with a bar in place of each traced character.
  std::string readable{};           ///< The text without its marks.
};

Traces traces_in(std::string_view text);

/// A pseudo-language made from a real one: every character carries two marks of no width, which
/// spell the number of the form that it is from. Text is laid out just as it is without them, so a
/// screen tells which words did not come from the catalogue, and which are not all there.
class Tracer {
 public:
  struct Form {
    std::string english;
    std::string text;
    int characters = 0;  ///< Without its blanks and its spaces.
  };

  /// What the catalogue lacks is traced in English.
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
