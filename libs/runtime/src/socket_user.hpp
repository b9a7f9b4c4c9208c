#pragma once

#include <map>
#include <vector>

#include "net/socket.hpp"
#include "os/poll_set.hpp"

namespace slidestop::runtime {

/// Something with sockets, which the loop serves for as long as it lives.
class Line {
 public:
  struct Register {
    std::map<int, Line*> open;
    int last_id = 0;
  };

  explicit Line(Register& lines) : lines_(lines), id_(++lines.last_id) { lines.open[id_] = this; }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  virtual ~Line() { lines_.open.erase(id_); }

  int id() const { return id_; }

  /// The address that it was meant for has been looked up.
  virtual void reach(const std::vector<net::Endpoint>& endpoints) = 0;
  virtual void watch(os::Watchlist& list) = 0;

  /// Says whether the app may have something new to show.
  virtual bool advance(const os::Watchlist& list) = 0;

 private:
  Register& lines_;
  int id_;
};

}  // namespace slidestop::runtime
