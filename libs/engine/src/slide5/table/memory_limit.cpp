#include "slide5/table/memory_limit.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <string>

#include "base/text.hpp"
#include "os/files.hpp"

namespace slidestop::slide5 {
namespace {

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

#ifdef RLIMIT_AS
constexpr std::array memory_resources{RLIMIT_AS, RLIMIT_DATA};
#else  // OpenBSD, which counts all of a process's memory as data.
constexpr std::array memory_resources{RLIMIT_DATA};
#endif

/// The start of a /proc or /sys file, which reports no size. Empty if it cannot be read.
std::string system_text(const std::filesystem::path& path) {
  std::string text(8192, '\0');
  // The read is expected to be short, and leaves the remaining zeros in place.
  os::read_at(os::open_to_read(path), 0, std::as_writable_bytes(std::span(text)));
  return text.substr(0, text.find('\0'));
}

/// The number that the text begins with. Anything else, such as "max", sets no limit.
std::uint64_t limit_in(std::string_view text) {
  text = trim(text);
  std::uint64_t limit = no_limit;
  std::from_chars(text.data(), text.data() + text.size(), limit);
  return limit;
}

/// /proc/meminfo has lines such as "MemAvailable:  2375112 kB".
std::uint64_t unused_memory(const std::filesystem::path& root) {
  const std::string text = system_text(root / "proc/meminfo");
  const auto kibibytes = [&](std::string_view label) {
    const std::size_t at = text.find(label);
    return at == std::string::npos ? no_limit : limit_in(text.substr(at + label.size()));
  };
  const std::uint64_t memory = kibibytes("MemAvailable:");
  const std::uint64_t swap = kibibytes("SwapFree:");
  return memory == no_limit ? no_limit : 1024 * (memory + (swap == no_limit ? 0 : swap));
}

/// A control group is bound by the limit of each group above it too.
std::uint64_t group_limit(std::filesystem::path folder, std::string_view group, const char* file) {
  std::uint64_t least = limit_in(system_text(folder / file));
  for (const std::string_view part : split(group, '/')) {
    folder /= part;
    least = std::min(least, limit_in(system_text(folder / file)));
  }
  return least;
}

/// /proc/self/cgroup has the line "0::/a/b" in version 2, and "4:memory:/a/b" in version 1.
std::uint64_t container_limit(const std::filesystem::path& root) {
  const std::string text = system_text(root / "proc/self/cgroup");
  const std::filesystem::path groups = root / "sys/fs/cgroup";
  std::uint64_t least = no_limit;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view group = line.substr(std::min(line.find('/'), line.size()));
    if (line.starts_with("0::")) {
      least = std::min(least, group_limit(groups, group, "memory.max"));
    } else if (line.find(":memory:") != std::string_view::npos) {
      least = std::min(least, group_limit(groups / "memory", group, "memory.limit_in_bytes"));
    }
  }
  return least;
}

}  // namespace

std::uint64_t memory_limit(const std::filesystem::path& root) {
  std::uint64_t least = std::min(unused_memory(root), container_limit(root));
#ifdef _SC_PHYS_PAGES  // Not in POSIX, but Linux, macOS and the BSDs have it.
  if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0) {
    least = std::min(least, static_cast<std::uint64_t>(pages) * sysconf(_SC_PAGESIZE));
  }
#endif
  for (const auto resource : memory_resources) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      least = std::min<std::uint64_t>(least, limit.rlim_cur);
    }
  }
  return least;
}

}  // namespace slidestop::slide5
