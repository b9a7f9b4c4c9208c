#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "storage/descriptor.hpp"

namespace slidestop::console {

/// Neither end is open if the system has no descriptors left. Other programs do not inherit them.
struct Pipe {
  storage::Descriptor read_end;
  storage::Descriptor write_end;

  Pipe() {
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
    read_end = storage::Descriptor(ends[0]);
    write_end = storage::Descriptor(ends[1]);
  }
};

}  // namespace slidestop::console
