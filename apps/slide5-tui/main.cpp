#include "launch.hpp"

int main(int argc, char** argv) {
  return slidestop::launch(slidestop::Game::slide5, {argv + 1, argv + argc});
}
