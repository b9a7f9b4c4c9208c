#include "view/canvas.hpp"

#include <doctest/doctest.h>

#include "controller/windows.hpp"

namespace slidestop::view {

TEST_CASE("no control character reaches a cell") {
  Canvas canvas({8, 1});
  canvas.write(0, 0, "a\x1b[m\n\xff", {});
  CHECK(canvas.text_of_row(0) == "a?[m??  ");
}

TEST_CASE("a wide character takes two cells, and is never left in half") {
  Canvas canvas({6, 1});
  CHECK(canvas.write(0, 0, "美e\u0301咲", {}) == 5);
  CHECK(canvas.text_of_row(0) == "美e\u0301咲 ");
  canvas.put(1, 0, U'x', {});
  canvas.put(3, 0, U'y', {});
  canvas.write(5, 0, "美", {});
  CHECK(canvas.text_of_row(0) == " xe\u0301y ?");
}

TEST_CASE("an ASCII canvas draws look-alikes") {
  Canvas canvas({10, 1}, true);
  canvas.write(0, 0, "Zoë→★美e\u0301", {});
  CHECK(canvas.text_of_row(0) == "Zoe>*??e  ");
}

TEST_CASE("text keeps the paper that it is written on, and stays on the canvas") {
  Canvas canvas({2, 1});
  canvas.fill({-1, -1, 9, 9}, {1, 2});
  canvas.write(-1, 0, "abcd", {.ink = 3});
  CHECK(canvas.text_of_row(0) == "bc");
  CHECK(canvas.at(1, 0).style == Style{3, 2});
}

TEST_CASE("black is never bold, which would turn it grey") {
  Canvas canvas({1, 1});
  canvas.fill(canvas.area(), {0, 15});
  canvas.write(0, 0, "7", Style{}.in_bold());
  CHECK(canvas.at(0, 0).style == Style{0, 15});
}

TEST_CASE("text wraps at spaces and newlines, and inside a word that is too long") {
  CHECK(controller::wrap("one two three\n\n美咲美咲", 7) ==
        std::vector<std::string>{"one two", "three", "", "美咲美", "咲"});
}

}  // namespace slidestop::view
