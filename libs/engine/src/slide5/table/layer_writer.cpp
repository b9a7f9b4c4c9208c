#include "slide5/table/layer_writer.hpp"

#include <atomic>
#include <bit>
#include <cerrno>
#include <cstring>
#include <new>

#include "os/files.hpp"
#include "os/parallel.hpp"
#include "slide5/table/format.hpp"

namespace slidestop::slide5 {
namespace {

class LayerWriter {
 public:
  LayerWriter(os::Descriptor file, const Geometry& geometry, const Layer& layer,
              const SlowWins& slow)
      : file_(std::move(file)),
        layer_(layer),
        slow_(slow),
        header_(blank_header(geometry, std::popcount(layer.shapes().front()))) {
    header_.shape_count = static_cast<std::uint32_t>(layer.shapes().size());
    offsets_.reserve(header_.page_count() + 1);
    offsets_.push_back(static_cast<std::uint32_t>(header_.pages_at()));
  }

  /// Returns the `errno` of a write that failed, or 0.
  int write(const std::stop_token& stop) {
    const Ranking ranking = learn_ranking(sample_pages());
    const PageEncoder encoder(ranking);
    header_.directory_checksum = checksum_of_directory(ranking, layer_.shapes());
    os::parallel_for((header_.page_count() + batch_pages - 1) / batch_pages, stop,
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
    if (failure_ == 0 && !os::write_at(file_, offset, std::as_bytes(items))) failure_ = errno;
  }

  ConstPlane wins_of(std::size_t page) const {
    const std::size_t per_shape = pages_per_shape(header_.chips);
    return page_of(layer_.wins(page / per_shape), page % per_shape);
  }

  std::span<const SlowWin> slow_wins_of(std::size_t page) const {
    const std::size_t per_shape = pages_per_shape(header_.chips);
    const std::vector<SlowWin>& all = slow_[page / per_shape];
    const auto start_of = [&](std::size_t page_in_shape) {
      return std::partition_point(all.begin(), all.end(), [=](SlowWin win) {
        return win.colouring >> page_bits < page_in_shape;
      });
    };
    return {start_of(page % per_shape), start_of(page % per_shape + 1)};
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

  struct Encoded {
    std::vector<std::uint8_t> bytes;
    std::vector<std::size_t> ends;  ///< Of each page.
  };

  Encoded encode_batch(const PageEncoder& encoder, std::size_t batch) const {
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
    return {std::move(bytes), std::move(ends)};
  }

  void write_batch(const PageEncoder& encoder, std::size_t batch) {
    Encoded encoded;
    try {
      encoded = encode_batch(encoder, batch);
    } catch (const std::bad_alloc&) {
      // The batch must still take its turn below, or the later ones would wait for ever.
      failure_ = ENOMEM;
    }

    // A batch's offset depends on the sizes of the earlier batches, so it waits for them.
    for (std::size_t turn = placed_; turn != batch; turn = placed_) placed_.wait(turn);
    const std::uint32_t place = offsets_.back();
    for (const std::size_t end : encoded.ends)
      offsets_.push_back(place + static_cast<std::uint32_t>(end));
    ++placed_;
    placed_.notify_all();
    put(place, std::span(encoded.bytes));
  }

  os::Descriptor file_;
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
  os::Descriptor file = os::open_to_write(unfinished);
  const int code = file ? LayerWriter(std::move(file), geometry, layer, slow).write(stop) : errno;
  std::error_code error(code, std::generic_category());
  if (!error && !stop.stop_requested()) {
    // There is no fsync. If a power cut damages the file, its checksums show that, and the next
    // build makes it again.
    std::filesystem::rename(unfinished, layer_path(location, std::popcount(layer.shapes().front())),
                            error);
  }
  std::error_code ignored;
  std::filesystem::remove(unfinished, ignored);
  if (!error) return {};
  return failure(ErrorKind::unavailable,
                 phrase("cannot write the table: {cause}", {{"cause", error.message()}}));
}

}  // namespace slidestop::slide5
