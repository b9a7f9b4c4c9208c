#pragma once

#include <array>
#include <string>

namespace slidestop::runtime {

/// Wakes the loop from a signal handler or another thread. Neither end ever blocks.
class Pipe {
 public:
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  /// To wait on.
  int descriptor() const { return ends_[0]; }

  /// Safe in a signal handler.
  void send(char byte) const;
  std::string drain() const;

 private:
  std::array<int, 2> ends_{};
};

}  // namespace slidestop::runtime
