#include "view/sprite.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace slidestop::assets {
std::string_view portraits();
}

namespace slidestop::view {
namespace {

// Placeholders for a ramp's inks, which `Sprite::picture` replaces.
constexpr Ink ramp_light = 256;
constexpr Ink ramp_body = 257;
constexpr Ink ramp_shade = 258;

Ink ink_named(std::string_view name) {
  if (name == "light") return ramp_light;
  if (name == "body") return ramp_body;
  if (name == "shade") return ramp_shade;
  const auto number = parse_number<std::uint8_t>(name);
  return number ? Ink{*number} : inherited_ink;
}

}  // namespace

Sprite::Sprite(std::string_view text) {
  std::array<Ink, 256> legend{};
  legend.fill(inherited_ink);
  std::vector<std::string_view> rows;
  std::size_t width = 0;
  int part = 0;
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line == "---") {
      ++part;
    } else if (part == 0 && line.size() > 2 && line[0] != '#') {
      legend[static_cast<unsigned char>(line[0])] = ink_named(trim(line.substr(1)));
    } else if (part == 1) {
      rows.push_back(line);
      width = std::max(width, line.size());
    } else if (part == 2) {
      ascii_art_.push_back(line);
    }
  }
  pixels_ = Picture(static_cast<int>(width), static_cast<int>(rows.size()));
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      pixels_.set(x, y, legend[static_cast<unsigned char>(rows[y][x])]);
    }
  }
}

Picture Sprite::picture(const Ramp& ramp) const {
  return pixels_.with_ink(ramp_light, ramp.light)
      .with_ink(ramp_body, ramp.body)
      .with_ink(ramp_shade, ramp.shade);
}

Sprite find_sprite(std::string_view joined_files, std::string_view name) {
  for (const EmbeddedFile& file : embedded_files(joined_files)) {
    if (file.name == name) return Sprite(file.text);
  }
  return {};
}

Sprite portrait(std::string_view name) {
  const Sprite found = find_sprite(assets::portraits(), name);
  return found.ascii_art().empty() ? find_sprite(assets::portraits(), "robot") : found;
}

}  // namespace slidestop::view
