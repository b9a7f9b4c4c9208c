#include "cantstop/tools.hpp"

int main(int argc, char** argv) {
  return slidestop::commands::run_command(slidestop::cantstop::scripts(), {argv + 1, argv + argc});
}
