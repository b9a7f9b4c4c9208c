#include "launch.hpp"

int main(int argc, char** argv) {
  return slidestop::launch(slidestop::Game::cantstop, {argv + 1, argv + argc});
}
