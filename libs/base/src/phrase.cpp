#include "base/phrase.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop {

struct Phrase::Node {
  enum class Kind : std::uint8_t {
    wording,      ///< Translated, with placeholders filled from `parts`.
    text,         ///< The text as it is.
    capitalised,  ///< The single part, with a capital letter.
  };
  Kind kind = Kind::wording;
  Wording wording{};
  std::string text{};
  std::vector<std::pair<std::string_view, Phrase>> parts{};

  bool operator==(const Node&) const = default;
};

namespace {

using Node = Phrase::Node;

Phrase value_of(const Placeholder& placeholder) {
  switch (placeholder.kind) {
    case Placeholder::Kind::number: return verbatim(fmt::to_string(placeholder.number));
    case Placeholder::Kind::text: return verbatim(placeholder.text);
    case Placeholder::Kind::phrase: break;
  }
  return *placeholder.inner;
}

Phrase with_placeholders(const Wording& wording, std::initializer_list<Placeholder> placeholders) {
  Node node{.wording = wording};
  for (const Placeholder& placeholder : placeholders)
    node.parts.emplace_back(placeholder.name, value_of(placeholder));
  if (!wording.many.empty()) node.parts.emplace_back("count", value_of({"count", wording.count}));
  return Phrase(std::move(node));
}

/// Braces that name no placeholder are left alone, so a faulty translation is harmless.
std::string filled(const Node& node, const Catalogue& catalogue) {
  std::string text;
  for (std::string_view rest = catalogue.look_up(node.wording); !rest.empty();) {
    const std::size_t close = rest.front() == '{' ? rest.find('}') : std::string_view::npos;
    const Phrase* value = nullptr;
    for (const auto& [name, part] : node.parts) {
      if (close != std::string_view::npos && name == rest.substr(1, close - 1)) value = &part;
    }
    const std::size_t length = value != nullptr ? close + 1 : rest.find('{', 1);
    text += value != nullptr ? value->in(catalogue) : rest.substr(0, length);
    rest.remove_prefix(std::min(length, rest.size()));
  }
  return text;
}

}  // namespace

std::string_view Catalogue::look_up(const Wording& wording) const {
  return wording.many.empty() || wording.count == 1 ? wording.one : wording.many;
}

Phrase::Phrase(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

std::string Phrase::in(const Catalogue& catalogue) const {
  if (empty()) return "";
  switch (node_->kind) {
    case Node::Kind::wording: return filled(*node_, catalogue);
    case Node::Kind::capitalised: return with_capital(node_->parts.front().second.in(catalogue));
    case Node::Kind::text: break;
  }
  return node_->text;
}

std::string Phrase::english() const { return in(Catalogue()); }

Wording Phrase::wording() const { return empty() ? Wording{} : node_->wording; }

Phrase& Phrase::operator+=(const Phrase& next) {
  if (next.empty()) return *this;
  if (empty()) return *this = next;
  // Translators: two whole sentences, one after the other.
  return *this = phrase("{first} {next}", {{"first", *this}, {"next", next}});
}

bool Phrase::operator==(const Phrase& other) const {
  return node_ == other.node_ || (!empty() && !other.empty() && *node_ == *other.node_);
}

Phrase operator+(Phrase first, const Phrase& next) { return first += next; }

Phrase phrase(const char* english, std::initializer_list<Placeholder> placeholders) {
  return with_placeholders({.one = english}, placeholders);
}

Phrase phrase_in(const char* context, const char* english,
                 std::initializer_list<Placeholder> placeholders) {
  return with_placeholders({.context = context, .one = english}, placeholders);
}

Phrase plural(const char* one, const char* many, long long count,
              std::initializer_list<Placeholder> placeholders) {
  return with_placeholders({.one = one, .many = many, .count = count}, placeholders);
}

Phrase verbatim(std::string_view text) {
  return text.empty() ? Phrase() : Phrase({.kind = Node::Kind::text, .text = std::string(text)});
}

Phrase decimal(double value, int places) {
  const std::string digits = fmt::format("{:.{}f}", value, places);
  const std::size_t mark = digits.find('.');
  if (mark == std::string::npos) return verbatim(digits);
  // Translators: a number such as 8.5, with your decimal mark.
  return phrase("{whole}.{fraction}",
                {{"whole", digits.substr(0, mark)}, {"fraction", digits.substr(mark + 1)}});
}

Phrase percentage(double chance) {
  const long rounded = std::lround(100 * chance);
  std::string number = fmt::to_string(rounded);
  if (rounded == 0 && chance > 0) number = "<1";
  if (rounded == 100 && chance < 1) number = ">99";
  return phrase("{number}%", {{"number", number}});
}

Phrase comma_list(std::span<const Phrase> items) {
  Phrase list;
  for (const Phrase& item : items) {
    list = list.empty() ? item : phrase("{list}, {item}", {{"list", list}, {"item", item}});
  }
  return list;
}

Phrase all_of(std::span<const Phrase> items) {
  if (items.size() < 2) return comma_list(items);
  return phrase("{list} and {last}",
                {{"list", comma_list(items.first(items.size() - 1))}, {"last", items.back()}});
}

Phrase all_of(std::span<const int> numbers) {
  std::vector<Phrase> items;
  for (const int number : numbers) items.push_back(verbatim(fmt::to_string(number)));
  return all_of(items);
}

Phrase as_sentence(const Phrase& clause) {
  if (clause.empty()) return {};
  const Phrase capitalised({.kind = Node::Kind::capitalised, .parts = {{"", clause}}});
  // Translators: this ends a sentence with your full stop.
  return phrase("{sentence}.", {{"sentence", capitalised}});
}

}  // namespace slidestop
