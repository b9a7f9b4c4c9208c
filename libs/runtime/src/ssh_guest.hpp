#pragma once

#include <string>

#include "storage/folders.hpp"

namespace slidestop::runtime {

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

  /// Empty if the operator has given none, or if the guest has no key.
  const std::string& club_pass() const { return club_pass_; }

 private:
  std::filesystem::path folder_;
  std::string club_pass_;
  bool is_temporary_ = false;
};

}  // namespace slidestop::runtime
