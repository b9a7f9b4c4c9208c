#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "os/descriptor.hpp"
#include "os/poll_set.hpp"

namespace slidestop::os {

/// Many long-lived descriptors, of which few are ready at a time. With epoll, the idle ones cost
/// nothing. Other systems poll them all.
class ReadySet {
 public:
  ReadySet();

  /// Adds a descriptor, or changes whether it is also watched for writing.
  void set(int descriptor, std::int64_t id, bool to_write);

  /// Call it before closing the descriptor.
  void remove(int descriptor);

  void watch(PollSet& polls) const;

  /// The ids of the ready descriptors, after `polls` has slept.
  std::vector<std::int64_t> ready(const PollSet& polls) const;

 private:
  struct Entry {
    std::int64_t id = 0;
    bool to_write = false;
  };

  Descriptor epoll_;
  std::unordered_map<int, Entry> entries_;
};

}  // namespace slidestop::os
