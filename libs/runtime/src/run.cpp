#include "runtime/run.hpp"

#include <unistd.h>

#include "club_command.hpp"
#include "curses_front_end.hpp"
#include "event_loop.hpp"
#include "launch.hpp"
#include "plain_front_end.hpp"
#include "serve.hpp"
#include "ssh_guest.hpp"

namespace slidestop::runtime {
namespace {

/// Returns null for the plain front end. If that is a fallback, adds the reason to `warning`.
std::unique_ptr<curses::Terminal> open_terminal(const cli::Flags& flags, Phrase& warning) {
  if (cli::wants_plain(flags)) return nullptr;
  auto terminal = curses::Terminal::open(flags.ascii);
  if (terminal) return *std::move(terminal);
  warning += phrase("Playing line by line, because {cause}.", {{"cause", terminal.error().why()}});
  return nullptr;
}

int play(const app::GameModules& games, const cli::Flags& flags, const storage::Folders& folders) {
  Result<cli::InitialGame> initial_game = cli::InitialGame{};
  if (flags.game) {
    const session::Tutor& tutor = games.at(static_cast<std::size_t>(*flags.game)).tutor;
    initial_game = cli::open_game(flags, {folders, tutor});
  }
  if (!initial_game) return cli::initial_game_exit(flags, initial_game.error()).report();
  app::Launch launch = prepare_launch(flags, folders, games, *initial_game);
  const bool has_opened_game = launch.opened.has_value();
  const bool connects_to_table = static_cast<bool>(launch.initial_task);

  auto signal_pipe = os::WakePipe::open();
  if (!signal_pipe) return cli::error_exit(signal_pipe.error()).report();
  auto mailbox_pipe = os::WakePipe::open();
  if (!mailbox_pipe) return cli::error_exit(mailbox_pipe.error()).report();
  const os::Signals signals(*std::move(signal_pipe), {SIGWINCH, SIGTSTP, SIGCONT});
  SystemServices services(flags, folders, games, *std::move(mailbox_pipe));
  // `services` must be the file's only owner, or releasing the game would not unlock it.
  if (const auto saved = std::exchange(initial_game->saved, std::nullopt)) services.adopt(*saved);

  // Declared after `services`, so that the terminal is restored before that waits for the disk.
  const auto terminal = open_terminal(flags, launch.warning);
  launch.line_by_line = terminal == nullptr;
  app::App app(services, games, std::move(launch));
  app.begin();
  if (terminal) {
    CursesFrontEnd front_end(app, services, *terminal);
    return run_loop(front_end, services, signals);
  }
  PlainFrontEnd front_end(
      app, services,
      {.input_is_terminal = isatty(STDIN_FILENO) != 0,
       .output_is_terminal = isatty(STDOUT_FILENO) != 0,
       .is_ssh_guest = flags.network.mode == cli::NetworkFlags::Mode::guest,
       .begins_game = flags.game && !has_opened_game && !connects_to_table,
       .saves_initial_game = has_opened_game && !flags.resume,
       .seats_profile = !flags.profile.empty(),
       .path_of = [&services](std::uint64_t id) { return services.path_of(id); }});
  return run_loop(front_end, services, signals);
}

int play_as_guest(const app::GameModules& games, cli::Flags flags) {
  const SshGuest guest;
  flags.network.club_pass = guest.club_pass();
  return play(games, flags, guest.folders());
}

}  // namespace

int run(const app::GameModules& games, std::optional<Game> game,
        const std::vector<std::string>& arguments) {
  os::fill_standard_streams();
  const cli::CommandLine command_line = cli::parse_flags(game, arguments);
  if (command_line.exit) return command_line.exit->report();
  const cli::Flags& flags = command_line.flags;
  if (flags.network.mode == cli::NetworkFlags::Mode::serve) return serve(games, flags.network);
  if (flags.network.mode == cli::NetworkFlags::Mode::club) return run_club_command(flags.network);
  const int status = flags.network.mode == cli::NetworkFlags::Mode::guest
                         ? play_as_guest(games, flags)
                         : play(games, flags, storage::Folders::from_environment());
  if (status == exit_status_for_signal(SIGINT)) os::die_by_interrupt();
  return status;
}

}  // namespace slidestop::runtime
