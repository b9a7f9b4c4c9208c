#include "cantstop/module.hpp"
#include "cli/tools/game_tools.hpp"

int main(int argc, char** argv) {
  using namespace slidestop;
  return cli::run_command(cantstop::game_module(), {argv + 1, argv + argc});
}
