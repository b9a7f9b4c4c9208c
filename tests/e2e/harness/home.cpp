#include "home.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "app/core/game_module.hpp"
#include "cli/flags/flags.hpp"
#include "games.hpp"
#include "storage/record_file.hpp"
#include "support/programs.hpp"

namespace slidestop::e2e {
namespace {

os::Descriptor touch(const std::filesystem::path& file) {
  return os::Descriptor(open(file.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
}

}  // namespace

Home::Home() {
  std::string pattern = std::filesystem::temp_directory_path() / "slide-stop-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

Home::~Home() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

storage::Folders Home::folders() const {
  return {.config = path_ / ".config/slide-stop",
          .state = path_ / ".local/state/slide-stop",
          .cache = path_ / ".cache/slide-stop",
          .home = path_};
}

storage::Archive Home::archive(Game game) const {
  return {folders(), installed_games().at(static_cast<std::size_t>(game)).tutor};
}

CommandLine Home::command(std::optional<Game> game, const std::vector<std::string>& flags) const {
  CommandLine command{{test::programs_folder() + "/" + cli::program_name(game)},
                      {{"HOME", path_},
                       {"LANG", "C.UTF-8"},
                       {"PATH", test::programs_folder() + ":/usr/bin:/bin"},
                       {"SLIDESTOP_NETWORK", "loopback"},
                       {"TERM", "xterm-256color"},
                       {"TERMINFO", TERMINFO_FOLDER}},
                      path_};
  command.words.insert(command.words.end(), flags.begin(), flags.end());
  for (const char* const name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS",
                                 "LLVM_PROFILE_FILE", "LD_LIBRARY_PATH", "TZ"}) {
    if (const char* const value = std::getenv(name)) command.environment[name] = value;
  }
  return command;
}

CommandLine Home::game_of(Game game, const std::string& players, int seed) const {
  return command(game, {"--players", players, "--seed", fmt::to_string(seed), "--no-animation"});
}

CommandLine Home::game_from(Game game, const std::string& position) const {
  CommandLine result = game_of(game);
  result.words.insert(result.words.end(), {"--position", position});
  return result;
}

CommandLine Home::shell() const {
  CommandLine shell = command(Game::slide5);
  // Prompts go to standard error. Keep its pipe open as fd 9: `Process` treats a close as the exit.
  shell.words = {"/bin/sh", "-c", "PS1='ready> ' exec /bin/sh -i 9>&2 2>&1"};
  return shell;
}

std::vector<Record> Home::games(Game game) const {
  std::vector<Record> records;
  for (const session::Summary& summary : archive(game).list()) {
    const auto loaded = storage::read_record(game, summary.path);
    if (!loaded) throw std::runtime_error(loaded.error().message);
    if (loaded->problem) throw std::runtime_error(loaded->problem->message);
    records.push_back(loaded->value);
  }
  return records;
}

std::string Home::actions(Game game) const {
  std::string text;
  const std::vector<Record> records = games(game);
  if (records.empty()) return text;
  for (const Action& action : records.front().history.actions()) {
    text += fmt::format("{}{}", text.empty() ? "" : " ", to_string(action));
  }
  return text;
}

bool Home::wait_for_actions(Window& window, Game game, const std::string& expected) const {
  return window.poll_until([&] { return actions(game) == expected; }, "the actions " + expected);
}

CommandLine Home::with_faulty_disk(CommandLine command) {
  command.environment["LD_PRELOAD"] = FAULTY_DISK;
  command.environment["ASAN_OPTIONS"] += ":verify_asan_link_order=0";
  return command;
}

void Home::set_disk_full(bool full) const {
  touch(path_ / "disk-full");
  if (!full) remove(path_ / "disk-full");
}

void Home::slow_disk() const { touch(path_ / "disk-slow"); }

os::Descriptor Home::stall_disk() const {
  os::Descriptor gate = touch(path_ / "disk-stalled");
  flock(gate.number(), LOCK_EX);
  return gate;
}

}  // namespace slidestop::e2e
