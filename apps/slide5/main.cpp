#include "slide5/tools.hpp"

int main(int argc, char** argv) {
  return slidestop::commands::run_command(slidestop::slide5::scripts(), {argv + 1, argv + argc});
}
