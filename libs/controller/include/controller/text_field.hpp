#pragma once

#include <string>
#include <string_view>

#include "controller/input.hpp"

namespace slidestop::controller {

/// An editable line of text. The caret moves by grapheme cluster.
class TextField {
 public:
  TextField() = default;
  explicit TextField(std::string text) : text_(std::move(text)), caret_(text_.size()) {}

  const std::string& text() const { return text_; }

  /// A byte offset.
  std::size_t caret() const { return caret_; }

  /// False if the key does nothing in a text field.
  bool edit(Key key);

  /// Line breaks and tabs become spaces, and unprintable characters are dropped. Text that does
  /// not fit changes nothing.
  void insert(std::string_view text);
  bool has_room_for(std::string_view text) const;

 private:
  std::size_t before_caret() const;
  std::size_t after_caret() const;

  std::string text_;
  std::size_t caret_ = 0;
};

}  // namespace slidestop::controller
