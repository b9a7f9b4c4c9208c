#include "slide5/table/layer_writer.hpp"

#include <fmt/format.h>

#include <atomic>
#include <bit>
#include <cerrno>
#include <cstring>

#include "slide5/parallel.hpp"
#include "slide5/table/file.hpp"
#include "slide5/table/format.hpp"

namespace slidestop::slide5 {
namespace {

class LayerWriter {
 public:
  LayerWriter(File file, const Geometry& geometry, const Layer& layer, const SlowWins& slow)
      : file_(std::move(file)),
        layer_(layer),
        slow_(slow),
        header_(blank_header(geometry, std::popcount(layer.shapes().front()))) {
    header_.shape_count = static_cast<std::uint32_t>(layer.shapes().size());
    offsets_ = {static_cast<std::uint32_t>(header_.pages_at())};
  }

  /// Returns the `errno` of a write that failed, or 0.
  int write(const std::stop_token& stop) {
    const Ranking ranking = learn_ranking(sample_pages());
    const PageEncoder encoder(ranking);
    header_.directory_checksum = checksum_of_directory(ranking, layer_.shapes());
    share_out((header_.page_count() + batch_pages - 1) / batch_pages, stop,
              [&] { return [&](std::size_t batch) { write_batch(encoder, batch); }; });

    header_.file_size = offsets_.back();
    header_.checksum = header_.checksum_of_fields();
    put(LayerHeader::ranking_at, std::span(ranking));
    put(LayerHeader::shapes_at, layer_.shapes());
    put(header_.offsets_at(), std::span(offsets_));
    put(0, std::span(&header_, 1));
    return failure_;
  }

 private:
  static constexpr std::size_t batch_pages = 2048;

  template <typename Items>
  void put(std::uint64_t offset, Items items) {
    if (failure_ == 0 && !file_.write(offset, std::as_bytes(items))) failure_ = errno;
  }

  ConstPlane wins_of(std::size_t page) const {
    const std::size_t per_shape = pages_per_shape(header_.chips);
    return page_of(layer_.wins(page / per_shape), page % per_shape);
  }

  std::span<const SlowWin> slow_wins_of(std::size_t page) const {
    const std::size_t per_shape = pages_per_shape(header_.chips);
    const auto page_within_shape = [](SlowWin win) {
      return std::size_t{win.colouring >> page_bits};
    };
    const auto& all = slow_[page / per_shape];
    return {std::ranges::lower_bound(all, page % per_shape, {}, page_within_shape),
            std::ranges::upper_bound(all, page % per_shape, {}, page_within_shape)};
  }

  std::vector<ConstPlane> sample_pages() const {
    std::vector<ConstPlane> pages;
    // An odd step, or the sample would favour some colourings.
    const std::size_t step = header_.page_count() / 8192 | 1;
    for (std::size_t page = 0; page < header_.page_count(); page += step) {
      pages.push_back(wins_of(page));
    }
    return pages;
  }

  void write_batch(const PageEncoder& encoder, std::size_t batch) {
    std::vector<std::uint8_t> bytes;
    std::vector<std::size_t> ends;
    const std::size_t last = std::min((batch + 1) * batch_pages, header_.page_count());
    for (std::size_t page = batch * batch_pages; page < last; ++page) {
      const std::size_t start = bytes.size() + sizeof(std::uint32_t);
      bytes.resize(start);
      encoder.encode(wins_of(page), slow_wins_of(page), bytes);
      const std::uint32_t checksum =
          header_.checksum_of_page(page, std::span(bytes).subspan(start));
      std::memcpy(&bytes[start - sizeof checksum], &checksum, sizeof checksum);
      ends.push_back(bytes.size());
    }

    // Batches take their places in order, and can then be written in any.
    for (std::size_t turn = placed_; turn != batch; turn = placed_) placed_.wait(turn);
    const std::uint32_t place = offsets_.back();
    for (const std::size_t end : ends) offsets_.push_back(place + static_cast<std::uint32_t>(end));
    ++placed_;
    placed_.notify_all();
    put(place, std::span(bytes));
  }

  File file_;
  const Layer& layer_;
  const SlowWins& slow_;
  LayerHeader header_;
  std::vector<std::uint32_t> offsets_;
  std::atomic<std::size_t> placed_ = 0;
  std::atomic<int> failure_ = 0;
};

}  // namespace

Result<> write_layer(const std::filesystem::path& location, const Geometry& geometry,
                     const Layer& layer, const SlowWins& slow, const std::stop_token& stop) {
  const std::filesystem::path unfinished = unfinished_path(location);
  File file = File::create(unfinished);
  const int code = file ? LayerWriter(std::move(file), geometry, layer, slow).write(stop) : errno;
  std::error_code failure(code, std::generic_category());
  if (!failure && !stop.stop_requested()) {
    // No fsync: what a power cut tears, the checksums catch and the next build mends.
    std::filesystem::rename(unfinished, layer_path(location, std::popcount(layer.shapes().front())),
                            failure);
  }
  std::error_code ignored;
  std::filesystem::remove(unfinished, ignored);
  if (!failure) return {};
  return Error{ErrorKind::unavailable,
               fmt::format("cannot write the table: {}", failure.message())};
}

}  // namespace slidestop::slide5
