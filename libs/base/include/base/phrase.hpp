#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Words for players are values until the moment that they are shown:
//
//   phrase("{name} played slot {slot}.", {{"name", name}, {"slot", 3}})
//   plural("{count} step", "{count} steps", steps)
//
// The English is a string literal, so that gettext's tools can collect it for translators.

namespace slidestop {

class Phrase;

/// A phrase's English text, which is the key to its translation in a catalogue.
struct Wording {
  std::string_view context{};  ///< Distinguishes phrases that are the same in English.
  std::string_view one{};
  std::string_view many{};  ///< Empty unless the words depend on the count.
  long long count = 0;

  bool operator==(const Wording&) const = default;
};

/// Looks up the translations of one language. This base class returns the English.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  /// The translation, with its `{placeholders}` not yet filled in.
  virtual std::string_view look_up(const Wording& wording) const;
};

/// The value for a named `{placeholder}`. A text value is never translated or formatted.
struct Placeholder {
  Placeholder(const char* placeholder_name, std::integral auto value)
      : name(placeholder_name), kind(Kind::number), number(static_cast<long long>(value)) {}
  Placeholder(const char* placeholder_name, std::string_view value)
      : name(placeholder_name), kind(Kind::text), text(value) {}
  Placeholder(const char* placeholder_name, const Phrase& value)
      : name(placeholder_name), kind(Kind::phrase), inner(&value) {}

  enum class Kind : std::uint8_t { number, text, phrase };
  const char* name;
  Kind kind;
  long long number = 0;
  std::string_view text{};
  const Phrase* inner = nullptr;
};

/// A message and its placeholder values, not yet translated. Cheap to copy.
class Phrase {
 public:
  Phrase() = default;

  bool empty() const { return node_ == nullptr; }
  std::string in(const Catalogue& catalogue) const;
  std::string english() const;

  /// Empty for text that is never translated.
  Wording wording() const;

  /// Appends a sentence. Either phrase may be empty.
  Phrase& operator+=(const Phrase& next);
  /// Compares wording and placeholder values, without translating.
  bool operator==(const Phrase& other) const;

  struct Node;
  explicit Phrase(Node node);

 private:
  std::shared_ptr<const Node> node_;
};

Phrase operator+(Phrase first, const Phrase& next);

Phrase phrase(const char* english, std::initializer_list<Placeholder> placeholders = {});

/// For English that has more than one meaning, such as "Stop" or "Back".
Phrase phrase_in(const char* context, const char* english,
                 std::initializer_list<Placeholder> placeholders = {});

/// `count` fills the placeholder `{count}` and selects the language's plural form.
Phrase plural(const char* one, const char* many, long long count,
              std::initializer_list<Placeholder> placeholders = {});

/// Text that is the same in every language: a name, a path, a number or notation.
Phrase verbatim(std::string_view text);

/// "8.0", with the language's own decimal mark.
Phrase decimal(double value, int places);

/// "58%". Only a certainty is shown as 0% or 100%.
Phrase percentage(double chance);

/// "4", "4 and 7", "4, 7 and 9".
Phrase all_of(std::span<const Phrase> items);
Phrase all_of(std::span<const int> numbers);

/// "Ada, Bo, Cy".
Phrase comma_list(std::span<const Phrase> items);

/// With a capital letter and a full stop, as for the cause of an error.
Phrase as_sentence(const Phrase& clause);

/// The players' names in playing order. A computer's name may be translated, so they are phrases.
using PlayerNames = std::vector<Phrase>;

}  // namespace slidestop
