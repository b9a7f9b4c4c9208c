#include "slide5/table/table_reader.hpp"

#include <algorithm>
#include <bit>

#include "slide5/table/builder.hpp"

namespace slidestop::slide5 {

TableReader::TableReader(std::filesystem::path location, Geometry geometry)
    : location_(std::move(location)), geometry_(std::move(geometry)) {}

bool TableReader::ready() {
  // The empty board's layer is the last to be written and the first to be removed.
  std::error_code ignored;
  const bool there = !location_.empty() && exists(layer_path(location_, 0), ignored);
  if (there && intact_) return true;
  layers_ = {};
  intact_ = there && status_of_layers(location_, geometry_).stage == TableStatus::Stage::complete;
  constexpr std::size_t cached_pages = 2039;
  pages_ = std::vector<Page>(intact_ ? cached_pages : 0);
  return intact_;
}

bool TableReader::wins(Shape mine, Shape theirs) {
  const PageBit place = find(mine, theirs);
  return place.page != nullptr && test_bit(place.page->wins, place.bit);
}

unsigned TableReader::slow_rounds(Shape mine, Shape theirs) {
  const PageBit place = find(mine, theirs);
  if (place.page == nullptr) return 0;
  const auto found = std::ranges::find(place.page->slow, place.bit, &SlowWin::colouring);
  return found == place.page->slow.end() ? 0 : found->rounds;
}

TableReader::PageBit TableReader::find(Shape mine, Shape theirs) {
  if (!intact_) return {};
  Shape shape = mine | theirs;
  if (const Shape image = geometry_.mirror(shape); image < shape) {
    shape = image;
    mine = geometry_.mirror(mine);
  }
  const auto chips = static_cast<unsigned>(std::popcount(shape));
  std::unique_ptr<LayerReader>& layer = layers_[chips % layers_.size()];
  if (!layer || layer->chips() != chips) layer = LayerReader::open(location_, geometry_, chips);
  if (!layer) return note_damage();

  const std::uint32_t colouring = colouring_of(mine, geometry_.cell_order(shape));
  const std::size_t number = layer->page_number(shape, colouring);
  const std::size_t key = number << 5 | chips;
  Page& page = pages_[key % pages_.size()];
  if (page.key != key) {
    auto slow = layer->read_page(number, page.wins);
    if (!slow) return note_damage();
    page.key = key;
    page.slow = std::move(*slow);
  }
  return {&page, colouring % (1U << page_bits)};
}

TableReader::PageBit TableReader::note_damage() {
  intact_ = false;
  // A table that is just being removed is not damaged.
  if (os::open_to_read(layer_path(location_, 0))) os::open_to_write(damage_mark_path(location_));
  return {};
}

}  // namespace slidestop::slide5
