#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>

#include "base/text.hpp"
#include "rules/rivals.hpp"
#include "rules/seat.hpp"

namespace slidestop::cli {
namespace {

// What getopt_long returns besides a letter. Codes of our own start past all letters.
constexpr int operand_code = 1;
constexpr int first_option_code = 256;

std::string dashed(std::string_view name) { return fmt::format("--{}", name); }

std::string unknown_option(std::span<const Option> known, std::string_view word) {
  const std::string_view typed = word.substr(0, word.find('='));
  std::vector<std::string> candidates;
  for (const Option& entry : known) {
    if (dashed(entry.name).starts_with(typed)) candidates.push_back(dashed(entry.name));
  }
  if (candidates.size() < 2) return "there is no option " + quote(word);
  const std::vector<std::string_view> others(candidates.begin(), candidates.end() - 1);
  return fmt::format("{} could be {} or {}", quote(typed), joined(others), candidates.back());
}

std::string option_problem(int code, std::span<const Option> known, std::string_view word) {
  if (optopt == 0) return unknown_option(known, word);
  if (optopt < first_option_code) {
    return "there is no option " + quote(std::string{'-', static_cast<char>(optopt)});
  }
  const Option& misused = known[optopt - first_option_code];
  const std::string name = dashed(misused.name);
  if (code != ':') return name + " takes no value";
  return fmt::format("{} needs a value: {} {}", name, name, misused.value);
}

Error not_in_range(std::string_view name, const std::string& lowest, const std::string& highest,
                   std::string_view text) {
  return {ErrorKind::out_of_range, fmt::format("{} takes a number from {} to {}, not {}",
                                               dashed(name), lowest, highest, quote(text))};
}

}  // namespace

std::optional<std::string> Arguments::value(std::string_view name) const {
  const auto all = values(name);
  if (all.empty()) return std::nullopt;
  return all.back();
}

std::vector<std::string> Arguments::values(std::string_view name) const {
  std::vector<std::string> all;
  for (const Given& given : options) {
    if (given.name == name) all.push_back(given.value);
  }
  return all;
}

Result<int> Arguments::number(std::string_view name, int fallback, int lowest, int highest) const {
  const auto text = value(name);
  if (!text) return fallback;
  const auto number = parse_number(trim(*text));
  if (number && *number >= lowest && *number <= highest) return *number;
  return not_in_range(name, fmt::to_string(lowest), fmt::to_string(highest), *text);
}

Result<std::optional<std::uint64_t>> Arguments::seed() const {
  const auto text = value("seed");
  const auto seed = text ? parse_number<std::uint64_t>(trim(*text)) : std::nullopt;
  if (seed || !text) return seed;
  return not_in_range("seed", "0", fmt::to_string(UINT64_MAX), *text);
}

Result<Arguments> parse_arguments(std::span<const Option> known, std::vector<std::string> words) {
  std::vector<std::string> names(known.size());
  std::ranges::transform(known, names.begin(), &Option::name);
  std::vector<option> table(known.size() + 1);
  for (int index = 0; index < std::ssize(known); ++index) {
    table[index] = {names[index].c_str(),
                    known[index].value.empty() ? no_argument : required_argument, nullptr,
                    first_option_code + index};
  }
  words.insert(words.begin(), "program");
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  Arguments arguments;
  const auto count = static_cast<int>(words.size());
  optind = 0;  // This makes getopt_long forget any earlier call.
  // In the option string, `-` returns operands in order, and `:` suppresses getopt's own messages.
  for (int code = 0; (code = getopt_long(count, argv.data(), "-:h", table.data(), nullptr)) >= 0;) {
    if (code == operand_code) {
      arguments.operands.emplace_back(optarg);
    } else if (code == 'h') {
      arguments.options.push_back({help_option.name, ""});
    } else if (code >= first_option_code) {
      const Option& given = known[code - first_option_code];
      arguments.options.push_back({given.name, given.value.empty() ? "" : optarg});
    } else {
      return Error{ErrorKind::bad_text, option_problem(code, known, argv[optind - 1])};
    }
  }
  arguments.operands.insert(arguments.operands.end(), words.begin() + optind, words.end());
  return arguments;
}

std::string help_line(std::string_view term, std::string_view summary) {
  return fmt::format("  {:20}  {}\n", term, summary);
}

std::string options_help(std::span<const Option> options) {
  std::string text;
  for (const Option& entry : options) {
    text += help_line(trim(fmt::format("{} {}", dashed(entry.name), entry.value)), entry.summary);
  }
  return text;
}

std::string computers_help(Game game) {
  std::vector<std::string_view> levels;
  for (const Level level : levels_of(game)) levels.push_back(name_of(level));
  return fmt::format("Levels: {}.\nRivals: {}.\n", joined(levels), joined(rival_ids));
}

}  // namespace slidestop::cli
