#include <cstdio>
#include <engine/engine.hpp>

int main() {
  using namespace slidestop;
  const auto game = parse_history(Game::slide5, "start then 1 5 1 5 1 4 1 4");
  if (!game) return 1;
  const auto move = make_engine(Game::slide5)->choose(*game, Level::hard, /*seed=*/1, {});
  std::puts(move ? to_string(*move).c_str() : move.error().message.c_str());
}
