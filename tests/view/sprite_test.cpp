#include "view/sprite.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "rules/rivals.hpp"
#include "support/golden.hpp"
#include "view/lettering.hpp"
#include "widgets/expressions.hpp"

namespace slidestop::test {
namespace {

namespace files = std::filesystem;

/// A character that the legend lacks would leave a hole, so check that each one has a pixel.
void check_sprite_file(const files::path& path) {
  CAPTURE(path);
  std::ifstream file(path);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const view::Picture picture = view::Sprite(text).picture({17, 18, 19});
  REQUIRE_FALSE(picture.empty());
  int part = 0;
  int y = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (line == "---") ++part;
    if (part != 1 || line == "---" || line.empty()) continue;
    REQUIRE(std::ssize(line) == picture.width());
    for (int x = 0; x < picture.width(); ++x) {
      CHECK(view::is_fixed(picture.at(x, y)) == (line[x] != '.'));
    }
    ++y;
  }
}

TEST_CASE("every sprite in assets is whole") {
  int checked = 0;
  for (const auto& entry : files::recursive_directory_iterator(TESTS_FOLDER "/../assets")) {
    const files::path folder = entry.path().parent_path().filename();
    if (folder != "sprites" && folder != "portraits") continue;
    check_sprite_file(entry.path());
    ++checked;
  }
  CHECK(checked > 16);
}

TEST_CASE("portraits fit their place, and differ even in letters") {
  std::set<std::vector<std::string_view>> faces;
  std::set<std::string, std::less<>> names;
  for (const auto& entry : files::directory_iterator(TESTS_FOLDER "/../assets/portraits")) {
    CAPTURE(entry.path());
    const view::Sprite face = view::portrait(*names.insert(entry.path().stem()).first);
    CHECK(face.picture().width() == view::portrait_size.columns);
    CHECK(face.picture().rows() == view::portrait_size.rows);
    CHECK(std::ssize(face.ascii_art()) <= view::portrait_size.rows);
    for (const std::string_view line : face.ascii_art()) {
      CHECK(std::ssize(line) <= view::portrait_size.columns);
    }
    CHECK(faces.insert(face.ascii_art()).second);
  }
  CHECK(faces.size() >= 16);
  for (const std::string_view rival : rival_ids) CHECK(names.contains(rival));
}

TEST_CASE("every animal has five different faces, in pixels and in letters") {
  using enum app::Face;
  for (const auto& entry : files::directory_iterator(TESTS_FOLDER "/../assets/portraits")) {
    const std::string animal = entry.path().stem();
    if (animal == "robot") continue;
    CAPTURE(animal);
    std::set<std::string> pictures;
    std::set<std::vector<std::string>> letters;
    for (const app::Face face : {calm, thinking, glad, worried, beaten}) {
      view::Canvas canvas(view::portrait_size);
      view::picture_with_face(view::portrait(animal), face).paint(canvas, 0, 0);
      pictures.insert(with_styles(canvas));
      letters.insert(view::ascii_art_with_face(view::portrait(animal), face));
    }
    CHECK(pictures.size() == 5);
    CHECK(letters.size() == 5);
  }
}

TEST_CASE("a sprite takes the inks of whatever it is drawn in") {
  const view::Sprite sprite("# A comment.\r\no 208\r\nb body\r\n---\r\n.o\r\nb?\r\n---\r\n(o)\r\n");
  const view::Picture picture = sprite.picture({20, 21, 22});
  CHECK(picture.at(0, 0) == view::inherited_ink);
  CHECK(picture.at(1, 0) == 208);
  CHECK(picture.at(0, 1) == 21);
  CHECK(picture.at(1, 1) == view::inherited_ink);
  CHECK(sprite.ascii_art() == std::vector<std::string_view>{"(o)"});
}

TEST_CASE("smooth scaling turns a staircase into a slope, and keeps a lone pixel square") {
  view::Picture stairs(3, 3, 20);
  stairs.fill({0, 1, 1, 2}, 21);
  stairs.set(1, 2, 21);
  CHECK(stairs.scaled(2).at(2, 3) == 20);
  CHECK(stairs.scaled_smoothly(2).at(2, 3) == 21);

  view::Picture eye(3, 3, 20);
  eye.set(1, 1, 21);
  for (int corner = 0; corner < 4; ++corner)
    CHECK(eye.scaled_smoothly(4).at(4 + corner % 2 * 3, 4 + corner / 2 * 3) == 21);
}

TEST_CASE("both fonts have every letter and digit, and give up on anything else") {
  for (const view::Font font : {view::Font::small, view::Font::large}) {
    CHECK_FALSE(view::lettering("abcdefghijklmnopqrstuvwxyz 0123456789", 20, font).empty());
    CHECK_FALSE(view::lettering("¡äöüñéç¿ абвгдеёжзийклмнопрстуфхцчшщъыьэюя", 20, font).empty());
    CHECK(view::lettering("a李", 20, font).empty());
  }
}

}  // namespace
}  // namespace slidestop::test
