#include "console/commands.hpp"

int main(int argc, char** argv) {
  return slidestop::console::run_command(slidestop::Game::slide5, {argv + 1, argv + argc});
}
