#include "cli/tools/game_tools.hpp"
#include "slide5/module.hpp"

int main(int argc, char** argv) {
  using namespace slidestop;
  return cli::run_command(slide5::game_module(), {argv + 1, argv + argc});
}
