// Makes the weights of Can't Stop's master level by self-play.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <string_view>
#include <thread>

#include "rules/text.hpp"
#include "training.hpp"

namespace slidestop::cantstop {
namespace {

constexpr std::string_view usage =
    "usage: cantstop-train FILE [--threads=N] [--percent=N] [NETWORK...]\n"
    "Trains the named networks, or all, and keeps the others that FILE holds.\n"
    "--percent scales the length of training. Networks: solo, two, three, four, and the last\n"
    "three with -jump or -forced, which go on from the standard network.\n";

/// The turns of self-play for each of network_kinds.
constexpr std::array<std::size_t, network_kinds.size()> training_turns{
    240'000, 1'200'000, 120'000, 60'000, 400'000, 80'000, 40'000, 800'000, 80'000, 40'000};

struct Options {
  std::string file;
  unsigned threads = std::max(std::thread::hardware_concurrency(), 1U);
  unsigned percent = 100;
  std::vector<std::string_view> networks{};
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
      options.networks.push_back(argument);
    } else if (!read_count(argument, "--threads=", options.threads) &&
               !read_count(argument, "--percent=", options.percent)) {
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
    const std::string draft = path + ".new";
    std::ofstream file(draft, std::ios::binary);
    file << weights_header;
    file.write(reinterpret_cast<const char*>(weights_.data()), byte_count);
    file.close();
    return file && std::rename(draft.c_str(), path.c_str()) == 0;
  }

  std::span<std::int16_t> network(std::size_t index) {
    return std::span(weights_).subspan(weights_before(index), network_kinds[index].weight_count());
  }

 private:
  static constexpr std::streamsize byte_count = all_weights * sizeof(std::int16_t);
  std::vector<std::int16_t> weights_ = std::vector<std::int16_t>(all_weights);
};

int fail(std::string_view message) {
  fmt::print(stderr, "cantstop-train: {}\n", message);
  return 1;
}

int train_networks(const Options& options) {
  WeightsFile file;
  if (!file.load(options.file)) return fail(quote(options.file) + " is not a weights file");
  for (std::size_t index = 0; index < network_kinds.size(); ++index) {
    const NetworkKind& kind = network_kinds[index];
    if (!options.networks.empty() && std::ranges::count(options.networks, kind.name) == 0) continue;
    TrainingRun run{.kind = kind,
                    .turns = training_turns[index] * options.percent / 100,
                    .threads = options.threads};
    if (kind.variant != Variant::standard) {
      run.start = file.network(network_index(kind.seats, Variant::standard));
      if (std::ranges::count(run.start, 0) == std::ssize(run.start)) {
        return fail(fmt::format("{} needs the standard network to be trained first", kind.name));
      }
    }
    std::ranges::copy(train(run), file.network(index).begin());
    if (!file.save(options.file)) return fail("cannot write " + quote(options.file));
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
