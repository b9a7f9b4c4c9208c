#pragma once

#include "storage/folders.hpp"

namespace slidestop::runtime {

/// Set by sshd's configuration. With it, a guest's key makes them a member of the club.
inline constexpr const char* club_pass_variable = "SLIDESTOP_CLUB_PASS";

/// The sandbox for an ssh guest: a folder tied to their public key, no job control and no core
/// dumps. A guest with no key gets a temporary folder, which the destructor deletes.
class SshGuest {
 public:
  SshGuest();
  SshGuest(const SshGuest&) = delete;
  SshGuest& operator=(const SshGuest&) = delete;
  ~SshGuest();

  /// The home and cache folders are left empty.
  storage::Folders folders() const { return {.config = folder_, .state = folder_}; }

 private:
  std::filesystem::path folder_;
  bool is_temporary_ = false;
};

}  // namespace slidestop::runtime
