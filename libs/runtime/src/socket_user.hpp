#pragma once

#include <map>
#include <vector>

#include "net/socket.hpp"
#include "os/poll_set.hpp"

namespace slidestop::runtime {

/// An object with sockets, which the event loop polls for as long as it lives.
class SocketUser {
 public:
  struct Registry {
    std::map<int, SocketUser*> open;
    int last_id = 0;
    bool has_closed_one = false;
  };

  explicit SocketUser(Registry& socket_users)
      : socket_users_(socket_users), id_(++socket_users.last_id) {
    socket_users.open[id_] = this;
  }
  SocketUser(const SocketUser&) = delete;
  SocketUser& operator=(const SocketUser&) = delete;
  virtual ~SocketUser() {
    socket_users_.open.erase(id_);
    socket_users_.has_closed_one = true;
  }

  int id() const { return id_; }

  /// Called when the host's address has been resolved.
  virtual void on_resolved(const std::vector<net::Endpoint>& endpoints) = 0;
  virtual void set_suspended(bool /*is_suspended*/) {}
  virtual void watch(os::PollSet& polls) = 0;

  /// Returns whether the app may have something new to show.
  virtual bool advance(const os::PollSet& polls) = 0;

 private:
  Registry& socket_users_;
  int id_;
};

}  // namespace slidestop::runtime
