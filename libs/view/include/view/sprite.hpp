#pragma once

#include <string_view>
#include <vector>

#include "view/palette.hpp"
#include "view/picture.hpp"

// A sprite is a text file of up to three parts, with a line `---` between them:
//
//   # A comment.
//   o 208          A letter stands for one of the terminal's 256 colours,
//   b body         or for the `light`, `body` or `shade` of the ramp that it is drawn with.
//   ---
//   .oo.           The pixels. A dot is transparent.
//   obbo
//   ---
//   (oo)           The same as ASCII art, for terminals without pixel art.

namespace slidestop::view {

class Sprite {
 public:
  Sprite() = default;
  explicit Sprite(std::string_view text);

  Picture picture(const Ramp& ramp = {}) const;
  const std::vector<std::string_view>& ascii_art() const { return ascii_art_; }

 private:
  Picture pixels_;
  std::vector<std::string_view> ascii_art_;
};

/// Finds a sprite among files that CMake's `slidestop_embed_all` has joined. Empty if there is none
/// of that name.
Sprite find_sprite(std::string_view joined_files, std::string_view name);

/// A sprite from assets/portraits. An unknown name gets the robot.
Sprite portrait(std::string_view name);

/// The size of every portrait in cells. Its ASCII art is no larger.
inline constexpr Size portrait_size{12, 6};

}  // namespace slidestop::view
