#include "ssh_guest.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "net/invitation.hpp"
#include "os/files.hpp"
#include "os/portable.hpp"

namespace slidestop::runtime {
namespace {

/// The public key that OpenSSH has checked, in base 64. Empty if the guest came with none.
std::string key_of_guest() {
  const Result<std::string> methods = os::read_file(environment_variable("SSH_USER_AUTH"));
  if (!methods) return "";
  for (const std::string_view line : split(*methods, '\n')) {
    const std::vector<std::string_view> parts = words(line);
    if (parts.size() < 3 || parts[0] != "publickey") continue;
    std::string key(parts[2]);
    std::ranges::replace(key, '/', '_');
    return key.find('.') == std::string::npos ? key : "";
  }
  return "";
}

/// It is in a file that only this user can read, since anyone can read sshd's configuration.
std::string read_club_pass(const os::Path& home) {
  const Result<std::string> text = os::read_if_present(home, ".slide-stop-pass");
  return text && net::is_token(trim(*text)) ? std::string(trim(*text)) : "";
}

}  // namespace

SshGuest::SshGuest() {
  std::signal(SIGTSTP, SIG_IGN);
  std::signal(SIGQUIT, SIG_IGN);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);

  const storage::Folders shared = storage::Folders::from_environment();
  if (shared.state.empty()) return;
  std::string key = key_of_guest();
  is_temporary_ = key.empty();
  if (is_temporary_) key = fmt::format("passing-{}", os::random_bits());
  // With no key, they would enrol as a new member at each visit.
  if (!is_temporary_) club_pass_ = read_club_pass(shared.home);
  // The whole key is the name, so no two guests can share one. A long key takes several folders.
  constexpr std::size_t max_name_length = 200;
  folder_ = shared.state / "guests";
  for (std::size_t at = 0; at < key.size(); at += max_name_length)
    folder_ /= key.substr(at, max_name_length);
}

SshGuest::~SshGuest() {
  if (std::error_code ignored; is_temporary_) std::filesystem::remove_all(folder_, ignored);
}

}  // namespace slidestop::runtime
