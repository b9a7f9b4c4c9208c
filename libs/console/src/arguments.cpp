#include "arguments.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <random>

#include "rules/text.hpp"

namespace slidestop::console {
namespace {

// What getopt_long returns besides a letter. Codes of our own start past all letters.
constexpr int operand_code = 1;
constexpr int first_option_code = 256;

Error option_error(int code, std::span<const Option> known, std::string_view word) {
  if (optopt < first_option_code) {
    const std::string typed = optopt == 0 ? std::string(word) : fmt::format("-{:c}", char(optopt));
    return {ErrorKind::bad_text, "there is no option " + quote(typed)};
  }
  const Option& misused = known[optopt - first_option_code];
  return {ErrorKind::bad_text,
          code == ':' ? fmt::format("--{0} needs a value: --{0} {1}", misused.name, misused.value)
                      : fmt::format("--{} takes no value", misused.name)};
}

}  // namespace

std::optional<std::string> Arguments::value(std::string_view name) const {
  const auto found = options.find(name);
  return found == options.end() ? std::nullopt : std::optional(found->second);
}

Result<int> Arguments::number(std::string_view name, int fallback, int lowest, int highest) const {
  const auto text = value(name);
  if (!text) return fallback;
  const auto number = parse_number(trim(*text));
  if (number && *number >= lowest && *number <= highest) return *number;
  return Error{ErrorKind::out_of_range, fmt::format("--{} takes a number from {} to {}, not {}",
                                                    name, lowest, highest, quote(*text))};
}

Result<std::optional<std::uint64_t>> Arguments::seed() const {
  const auto text = value("seed");
  const auto seed = text ? parse_number<std::uint64_t>(trim(*text)) : std::nullopt;
  if (seed || !text) return seed;
  return Error{ErrorKind::out_of_range,
               fmt::format("--seed takes a number from 0 to {}, not {}", UINT64_MAX, quote(*text))};
}

Result<Arguments> parse_arguments(std::span<const Option> known, std::vector<std::string> words) {
  std::vector<option> table;
  for (const Option& entry : known) {
    // The names are string literals, so they end in a null.
    table.push_back({entry.name.data(), entry.value.empty() ? no_argument : required_argument,
                     nullptr, first_option_code + static_cast<int>(table.size())});
  }
  table.push_back({});
  words.insert(words.begin(), "program");
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  Arguments arguments;
  const auto count = static_cast<int>(words.size());
  optind = 0;  // Forget any earlier call.
  // In the short options, `-` hands over operands in order, and `:` leaves the messages to us.
  for (int code = 0; (code = getopt_long(count, argv.data(), "-:h", table.data(), nullptr)) >= 0;) {
    if (code == operand_code) {
      arguments.operands.emplace_back(optarg);
    } else if (code == 'h') {
      arguments.options["help"];
    } else if (code >= first_option_code) {
      arguments.options[known[code - first_option_code].name] = optarg != nullptr ? optarg : "";
    } else {
      return option_error(code, known, argv[optind - 1]);
    }
  }
  arguments.operands.insert(arguments.operands.end(), words.begin() + optind, words.end());
  return arguments;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

std::string options_help(std::span<const Option> options) {
  std::string text;
  for (const Option& entry : options) {
    text +=
        fmt::format("  {:21}{}\n", fmt::format("--{} {}", entry.name, entry.value), entry.summary);
  }
  return text;
}

std::string levels_help(Game game) {
  std::string text;
  for (const Level level : levels_of(game)) {
    text += fmt::format("{} {}", text.empty() ? "Levels:" : ",", name_of(level));
  }
  return text + ".\n";
}

Exit version_exit(std::string_view program) {
  return {0, fmt::format("{} (Slide & Stop) {}\n", program, SLIDESTOP_VERSION)};
}

Exit usage_exit(std::string_view program, std::string_view problem) {
  return {exit_wrong_usage, fmt::format("{0}: {1}\nTry '{0} --help'.\n", program, problem)};
}

}  // namespace slidestop::console
