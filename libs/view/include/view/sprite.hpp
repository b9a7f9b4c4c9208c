#pragma once

#include <string_view>
#include <vector>

#include "view/palette.hpp"
#include "view/picture.hpp"

// A sprite is a text file of up to three parts, with a line `---` between them:
//
//   # A comment.
//   o 208          A letter stands for one of the terminal's 256 colours,
//   b body         or for the `light`, `body` or `shade` of whatever it is drawn in.
//   ---
//   .oo.           The pixels. A dot is see-through.
//   obbo
//   ---
//   (oo)           The same in letters, for terminals that show no pictures.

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

/// From among the files that the build's `slidestop_embed_all` has joined. Empty if it is not
/// there.
Sprite find_sprite(std::string_view joined_files, std::string_view name);

/// From assets/portraits. A name that has no file there gets the robot.
Sprite portrait(std::string_view name);

/// Every portrait takes so many cells, and its letters no more.
inline constexpr Size portrait_size{12, 6};

}  // namespace slidestop::view
