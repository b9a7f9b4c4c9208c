// A review's file is named after a hash of its game. The first line is a checksum of that game and
// of the rest of the file.

#include "engine/review_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "fingerprint.hpp"
#include "os/atomic_file.hpp"
#include "os/files.hpp"
#include "review_text.hpp"

namespace slidestop {
namespace {

/// Raise the number whenever a review would come out differently, or its text changes.
constexpr std::string_view review_version = "review 1, " SLIDESTOP_VERSION;

constexpr std::size_t most_reviews = 2000;

class ReviewFile {
 public:
  ReviewFile(const os::Path& cache_folder, const History& history, bool is_exact)
      : game_(history.game()),
        key_(fingerprint(fmt::format("{} {} {}", review_version, is_exact, to_string(history)))),
        path_(cache_folder / "reviews" / fmt::format("{:016x}", key_)) {}

  std::optional<Review> load() const {
    const auto text = os::read_file(path_);
    if (!text) return std::nullopt;
    const std::string_view body = std::string_view(*text).substr(text->find('\n') + 1);
    if (!text->starts_with(checksum_line(body))) return std::nullopt;
    return parse_review(game_, body);
  }

  void save(const Review& review) const {
    if (!os::make_folders(path_.parent_path())) return;
    const std::string body = review_text(review);
    auto file = os::AtomicFile::write(path_, checksum_line(body) + body, path_);
    if (file && file->replace_file()) remove_oldest();
  }

 private:
  std::string checksum_line(std::string_view body) const {
    return fmt::format("{:016x}\n", fingerprint(body, key_));
  }

  /// Counting the files takes longer than a short review, so only one save in sixteen does it.
  void remove_oldest() const {
    if (key_ % 16 != 0) return;
    std::vector<std::pair<std::int64_t, os::Path>> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_.parent_path(), error);
         !error && entry != end(entry); entry.increment(error)) {
      if (const auto stamp = os::stamp_of(entry->path()))
        files.emplace_back(stamp->modified_ns, entry->path());
    }
    std::ranges::sort(files);
    for (std::size_t index = 0; index + most_reviews < files.size(); ++index)
      std::filesystem::remove(files[index].second, error);
  }

  Game game_;
  std::uint64_t key_;
  os::Path path_;
};

}  // namespace

Result<Review> cached_review(Engine& engine, const std::filesystem::path& cache_folder,
                             const History& history,
                             const std::function<void(const Judgement&)>& on_decision,
                             const Progress& progress, const std::stop_token& stop) {
  if (cache_folder.empty()) return engine.review(history, on_decision, progress, stop);
  if (auto kept = ReviewFile(cache_folder, history, engine.has_solved_table()).load()) {
    if (on_decision) std::ranges::for_each(kept->decisions, on_decision);
    return *std::move(kept);
  }
  auto review = engine.review(history, on_decision, progress, stop);
  if (review) ReviewFile(cache_folder, history, review->exact).save(*review);
  return review;
}

}  // namespace slidestop
