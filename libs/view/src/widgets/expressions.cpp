#include "widgets/expressions.hpp"

#include <algorithm>
#include <array>

#include "widgets/shared_sprites.hpp"

namespace slidestop::view {

namespace {

struct Expression {
  std::string_view sprite;  ///< Its third row is level with the top of the eyes.
  char ascii_eye;
};

constexpr std::array<Expression, 5> expressions{{{"", ' '},
                                                 {"face-thinking", '\''},
                                                 {"face-glad", '^'},
                                                 {"face-worried", '!'},
                                                 {"face-beaten", 'T'}}};

bool is_ascii_eye(char letter) {
  return std::string_view("oO0@=").find(letter) != std::string_view::npos;
}

}  // namespace

Picture picture_with_face(const Sprite& portrait, app::Face face) {
  constexpr int eye_x = 3;
  Picture picture = portrait.picture();
  if (face == app::Face::calm) return picture;
  int eye_y = 0;
  while (eye_y < picture.height() && picture.at(eye_x, eye_y) != black) ++eye_y;
  const Ink fur = picture.at(eye_x + 1, eye_y);
  const Sprite look = shared_sprite(expressions.at(static_cast<std::size_t>(face)).sprite);
  picture.stamp(look.picture({.body = fur}), 0, eye_y - 2);
  return picture;
}

std::vector<std::string> ascii_art_with_face(const Sprite& portrait, app::Face face) {
  std::vector<std::string> art(portrait.ascii_art().begin(), portrait.ascii_art().end());
  const auto eyes = std::ranges::find_if(
      art, [](const std::string& row) { return std::ranges::count_if(row, is_ascii_eye) >= 2; });
  if (face != app::Face::calm && eyes != art.end()) {
    std::ranges::replace_if(*eyes, is_ascii_eye,
                            expressions.at(static_cast<std::size_t>(face)).ascii_eye);
  }
  return art;
}

}  // namespace slidestop::view
