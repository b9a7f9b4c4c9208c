#include "games.hpp"
#include "runtime/run.hpp"

int main(int argc, char** argv) {
  using namespace slidestop;
  return runtime::run(installed_games(), std::nullopt, {argv + 1, argv + argc});
}
