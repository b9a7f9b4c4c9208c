// Makes the weights of Can't Stop's master level by self-play.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <string_view>

#include "base/random.hpp"
#include "base/text.hpp"
#include "os/parallel.hpp"
#include "training.hpp"

namespace slidestop::cantstop {
namespace {

constexpr std::string_view usage =
    "usage: cantstop-train FILE [--threads=N] [--percent=N] [--round=N] [GAME...]\n"
    "Trains the networks for the named games, or all, and keeps the others that FILE holds.\n"
    "--percent scales the length of training. Any round but 1 goes on from the weights in FILE.\n"
    "Games: solo, two, three, four, and the last three with -jump or -forced.\n";

/// Thousands of turns to solve for each of `network_kinds`: in self-play, and against `hard`.
constexpr std::array<std::array<std::size_t, 2>, network_kinds.size()> training_turns{{
    {400, 0},
    {1200, 400},
    {300, 150},
    {200, 150},
    {1000, 500},
    {300, 150},
    {200, 150},
    {1200, 700},
    {300, 150},
    {200, 150},
}};

struct Options {
  std::string file;
  unsigned threads = os::core_count();
  unsigned percent = 100;
  unsigned round = 1;
  std::vector<std::string_view> games{};
};

bool read_count(std::string_view argument, std::string_view flag, unsigned& count) {
  if (!argument.starts_with(flag)) return false;
  count = parse_number<unsigned>(argument.substr(flag.size())).value_or(0);
  return count > 0;
}

std::optional<Options> parse_options(std::span<char*> arguments) {
  if (arguments.empty() || arguments[0][0] == '-') return std::nullopt;
  Options options{arguments[0]};
  for (const std::string_view argument : arguments.subspan(1)) {
    if (std::ranges::count(network_kinds, argument, &NetworkKind::name) > 0) {
      options.games.push_back(argument);
    } else if (!read_count(argument, "--threads=", options.threads) &&
               !read_count(argument, "--percent=", options.percent) &&
               !read_count(argument, "--round=", options.round)) {
      return std::nullopt;
    }
  }
  return options;
}

/// A weights file in memory.
class WeightsFile {
 public:
  /// False if the file exists and is not a whole weights file of this version.
  bool load(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return true;
    std::string header(weights_header.size(), '\0');
    file.read(header.data(), std::ssize(header));
    file.read(reinterpret_cast<char*>(weights_.data()), byte_count);
    return file && header == weights_header;
  }

  [[nodiscard]] bool save(const std::string& path) const {
    const std::string temporary = path + ".new";
    std::ofstream file(temporary, std::ios::binary);
    file << weights_header;
    file.write(reinterpret_cast<const char*>(weights_.data()), byte_count);
    file.close();
    return file && std::rename(temporary.c_str(), path.c_str()) == 0;
  }

  std::span<std::int16_t> network(std::size_t kind, Opponents opponents) {
    return std::span(weights_).subspan(weights_before(kind, opponents),
                                       network_kinds[kind].weight_count());
  }

 private:
  static constexpr std::streamsize byte_count = all_weights * sizeof(std::int16_t);
  std::vector<std::int16_t> weights_ = std::vector<std::int16_t>(all_weights);
};

int fail(std::string_view message) {
  fmt::print(stderr, "cantstop-train: {}\n", message);
  return 1;
}

/// In round 1 a network starts from the closest network already trained, and a standard-game
/// self-play network from random weights.
std::span<const std::int16_t> initial_weights(WeightsFile& file, std::size_t kind,
                                              Opponents opponents, unsigned round) {
  if (round > 1) return file.network(kind, opponents);
  if (opponents == Opponents::weaker) return file.network(kind, Opponents::equal);
  const std::size_t standard = network_index(network_kinds[kind].seats, Variant::standard);
  if (kind == standard) return {};
  return file.network(standard, Opponents::equal);
}

int train_networks(const Options& options) {
  WeightsFile file;
  if (!file.load(options.file)) return fail(quote(options.file) + " is not a weights file");
  for (std::size_t index = 0; index < network_kinds.size(); ++index) {
    const NetworkKind& kind = network_kinds[index];
    if (!options.games.empty() && std::ranges::count(options.games, kind.name) == 0) continue;
    for (std::size_t network = 0; network < kind.networks(); ++network) {
      const auto opponents = static_cast<Opponents>(network);
      const TrainingRun run{.kind = kind,
                            .opponents = opponents,
                            .seed = Random(options.round, 2 * index + network).next(),
                            .turns = 10 * training_turns[index][network] * options.percent,
                            .start = initial_weights(file, index, opponents, options.round),
                            .threads = options.threads};
      if (!run.start.empty() && std::ranges::count(run.start, 0) == std::ssize(run.start)) {
        return fail(fmt::format("{} goes on from a network that is not trained yet", kind.name));
      }
      std::ranges::copy(train(run), file.network(index, opponents).begin());
      if (!file.save(options.file)) return fail("cannot write " + quote(options.file));
    }
  }
  return 0;
}

}  // namespace
}  // namespace slidestop::cantstop

int main(int argc, char** argv) {
  const auto options = slidestop::cantstop::parse_options(std::span(argv, argc).subspan(1));
  if (options) return slidestop::cantstop::train_networks(*options);
  fmt::print(stderr, "{}", slidestop::cantstop::usage);
  return 2;
}
