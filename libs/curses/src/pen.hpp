#pragma once

#include <array>
#include <string>

#include "view/ink.hpp"

namespace slidestop::terminal {

inline constexpr view::Style no_style{view::default_ink, view::default_ink};

/// The style that the terminal is writing in, and the fewest bytes that change it.
class Pen {
 public:
  /// The terminal's description must have been read.
  Pen();

  view::Style style() const { return style_; }

  /// Whether bold and reverse can be turned off without losing the colours.
  bool is_nimble() const { return is_nimble_; }

  /// About how many bytes the change takes.
  int cost_of(view::Style wanted) const {
    const int changes =
        (wanted.ink != style_.ink ? 9 : 0) + (wanted.paper != style_.paper ? 9 : 0) +
        (wanted.bold != style_.bold ? 3 : 0) + (wanted.reverse != style_.reverse ? 3 : 0);
    return changes == 0 ? 0 : changes + 2;
  }

  /// These add to `bytes`. The first makes no use of what the style was.
  void clean(std::string& bytes);
  void change_to(view::Style wanted, std::string& bytes);

 private:
  using Palette = std::array<std::string, 256>;

  view::Style style_ = no_style;
  std::string plain_;
  std::string bold_;
  std::string reverse_;
  bool is_nimble_;
  Palette inks_;  ///< Each is looked up when it is first used, as are the papers.
  Palette papers_;
};

}  // namespace slidestop::terminal
