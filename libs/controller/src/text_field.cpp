#include "controller/text_field.hpp"

#include "base/unicode.hpp"

namespace slidestop::controller {
namespace {

/// Enough for any path, or for a game that someone types. Each key measures the whole text.
constexpr std::size_t max_text_bytes = 4096;

}  // namespace

std::size_t TextField::before_caret() const {
  std::string_view rest = text_;
  std::size_t start = 0;
  while (text_.size() - rest.size() < caret_) {
    start = text_.size() - rest.size();
    take_grapheme(rest);
  }
  return start;
}

std::size_t TextField::after_caret() const {
  std::string_view rest = std::string_view(text_).substr(caret_);
  return rest.empty() ? caret_ : caret_ + take_grapheme(rest).size();
}

bool TextField::edit(Key key) {
  switch (key) {
    case key::left: caret_ = before_caret(); return true;
    case key::right: caret_ = after_caret(); return true;
    case key::home: caret_ = 0; return true;
    case key::end: caret_ = text_.size(); return true;
    case key::erase: text_.erase(caret_, after_caret() - caret_); return true;
    case key::backspace:
    case key::control_u: {
      const std::size_t from = key == key::backspace ? before_caret() : 0;
      text_.erase(from, caret_ - from);
      caret_ = from;
      return true;
    }
    default: break;
  }
  if (key::is_character(key)) insert(to_utf8(key));
  return key::is_character(key);
}

bool TextField::has_room_for(std::string_view text) const {
  return text_.size() + text.size() <= max_text_bytes;
}

void TextField::insert(std::string_view text) {
  if (!has_room_for(text)) return;
  std::string kept;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(0);
    if (character == U'\n' || character == U'\r' || character == U'\t') {
      if (!kept.ends_with(' ')) kept += ' ';
    } else if (is_printable(character)) {
      kept += to_utf8(character);
    }
  }
  text_.insert(caret_, kept);
  caret_ += kept.size();
}

}  // namespace slidestop::controller
