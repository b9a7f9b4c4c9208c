#include <fmt/format.h>

#include "commands/invocation.hpp"
#include "engine/engine.hpp"
#include "io/output.hpp"

namespace slidestop::console {

int run_bench(const Invocation& invocation) {
  // Without the solved table, so that the signature is the same on every machine.
  const BenchResult result = make_engine(invocation.game)->bench();
  for (const std::string& figure : result.figures) print(figure + '\n');
  print(fmt::format("signature: {:016x}\n", result.signature));
  return 0;
}

}  // namespace slidestop::console
