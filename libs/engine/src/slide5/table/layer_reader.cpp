#include "slide5/table/layer_reader.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "os/parallel.hpp"
#include "slide5/table/bit_stream.hpp"

namespace slidestop::slide5 {
namespace {

template <typename Items>
bool read_into(const os::Descriptor& file, std::uint64_t offset, Items items) {
  return os::read_at(file, offset, std::as_writable_bytes(items));
}

}  // namespace

std::optional<LayerHeader> read_header(const os::Descriptor& file, const Geometry& geometry,
                                       unsigned chips) {
  LayerHeader found;
  if (!read_into(file, 0, std::span(&found, 1))) return std::nullopt;
  LayerHeader expected = blank_header(geometry, chips);
  expected.shape_count = found.shape_count;
  expected.file_size = found.file_size;
  expected.directory_checksum = found.directory_checksum;
  expected.checksum = expected.checksum_of_fields();
  const bool valid = found == expected && found.file_size == os::size_of(file);
  return valid && found.pages_at() < found.file_size ? std::optional(found) : std::nullopt;
}

std::unique_ptr<LayerReader> LayerReader::open(const std::filesystem::path& location,
                                               const Geometry& geometry, unsigned chips) {
  os::Descriptor file = os::open_to_read(layer_path(location, chips));
  const auto header = read_header(file, geometry, chips);
  if (!header) return nullptr;
  auto reader = std::make_unique<LayerReader>();
  reader->header_ = *header;
  reader->shapes_.resize(header->shape_count);
  const bool valid =
      read_into(file, LayerHeader::ranking_at, std::span(reader->ranking_)) &&
      read_into(file, LayerHeader::shapes_at, std::span(reader->shapes_)) &&
      checksum_of_directory(reader->ranking_, reader->shapes_) == header->directory_checksum;
  reader->file_ = std::move(file);
  return valid ? std::move(reader) : nullptr;
}

std::size_t LayerReader::page_number(Shape shape, std::uint32_t colouring) const {
  const auto number = std::ranges::lower_bound(shapes_, shape) - shapes_.begin();
  return number * pages_per_shape(chips()) + (colouring >> page_bits);
}

template <typename Use>
bool LayerReader::read_pages(std::size_t first, std::size_t count, Use use) const {
  constexpr std::size_t checksum_size = sizeof(std::uint32_t);
  constexpr std::size_t largest_page = 1 << 16;  // More than even a page of nothing but slow wins.
  std::vector<std::uint32_t> offsets(count + 1);
  if (!read_into(file_, header_.offsets_at() + 4 * first, std::span(offsets))) return false;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t size = std::uint64_t{offsets[i + 1]} - offsets[i];
    if (size <= checksum_size || size > largest_page) return false;
  }

  const std::size_t total = offsets.back() - offsets.front();
  std::vector<std::uint8_t> bytes(total + stream_slack);
  if (!read_into(file_, offsets.front(), std::span(bytes).first(total))) return false;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t start = offsets[i] - offsets.front() + checksum_size;
    const std::size_t size = offsets[i + 1] - offsets[i] - checksum_size;
    std::uint32_t checksum = 0;
    std::memcpy(&checksum, &bytes[start - checksum_size], checksum_size);
    if (checksum != header_.checksum_of_page(first + i, std::span(bytes).subspan(start, size))) {
      return false;
    }
    use(first + i, std::span(bytes).subspan(start, size + stream_slack));
  }
  return true;
}

std::optional<std::vector<SlowWin>> LayerReader::read_page(std::size_t page, Plane wins) const {
  std::optional<std::vector<SlowWin>> slow;
  read_pages(page, 1, [&](std::size_t, std::span<const std::uint8_t> bytes) {
    slow = decode_page(ranking_, bytes, wins.first(std::min(page_blocks, plane_blocks(chips()))));
  });
  return slow;
}

bool LayerReader::read_all(Layer* layer, const std::stop_token& stop) const {
  constexpr std::size_t run = 1024;
  const std::size_t pages = header_.page_count();
  const std::size_t per_shape = pages_per_shape(chips());
  if (layer != nullptr && !std::ranges::equal(layer->shapes(), shapes_)) return false;
  for (std::size_t number = 0; layer != nullptr && number < shapes_.size(); ++number)
    layer->allocate_wins(number);
  const auto decode = [&](std::size_t page, std::span<const std::uint8_t> bytes) {
    if (layer == nullptr) return;
    decode_page(ranking_, bytes, page_of(layer->wins(page / per_shape), page % per_shape));
  };
  std::atomic<bool> valid = true;
  os::parallel_for((pages + run - 1) / run, stop, [&] {
    return [&](std::size_t number) {
      if (!read_pages(number * run, std::min(run, pages - number * run), decode)) valid = false;
    };
  });
  return valid;
}

}  // namespace slidestop::slide5
