#include "slide5/table/page_codec.hpp"

#include <cstring>

#include "slide5/table/bit_stream.hpp"

namespace slidestop::slide5 {
namespace {

constexpr std::size_t page_words = 4 * page_blocks;

/// Walks through a page's words, each with the OR of the earlier words whose numbers have one 1 bit
/// fewer. `next(number, predicted)` returns the true word, which must then be in `page`.
template <typename Next>
[[gnu::always_inline]] inline void walk_words(ConstPlane page, Next next) {
  for (std::size_t block = 0; block < page.size(); ++block) {
    Block earlier{};
    for (std::size_t bits = block; bits != 0; bits &= bits - 1)
      add_bits<BaselineCode>(earlier, page[block ^ (bits & -bits)]);
    const std::uint64_t first = next(4 * block, earlier.words[0]);
    const std::uint64_t second = next(4 * block + 1, earlier.words[1] | first);
    const std::uint64_t third = next(4 * block + 2, earlier.words[2] | first);
    next(4 * block + 3, earlier.words[3] | second | third);
  }
}

/// The same for the bytes within a word: byte 6 is predicted by bytes 2 and 4.
constexpr std::uint64_t predict_bytes(std::uint64_t word) {
  return (word << 8 & 0xff00ff00ff00ff00) | (word << 16 & 0xffff0000ffff0000) | word << 32;
}

constexpr std::uint8_t byte_of(std::uint64_t word, unsigned byte) {
  return static_cast<std::uint8_t>(word >> 8 * byte);
}

/// The words of a page that are not as predicted. Listing them first spares the encoder a branch
/// that the processor cannot foresee.
class Surprises {
 public:
  struct Word {
    std::size_t number;
    std::uint64_t bits;
    std::uint64_t contexts;  ///< The prediction for each byte.
  };

  explicit Surprises(ConstPlane page) {
    std::size_t count = 0;
    walk_words(page, [&](std::size_t number, std::uint64_t predicted) {
      const std::uint64_t word = page[number / 4].words[number % 4];
      words_[count] = {number, word, predicted | predict_bytes(word)};
      count += word == predicted ? 0 : 1;
      return word;
    });
    count_ = count;
  }

  const Word* begin() const { return words_.data(); }
  const Word* end() const { return begin() + count_; }

 private:
  std::array<Word, page_words> words_;
  std::size_t count_;
};

}  // namespace

std::uint32_t checksum_of(std::span<const std::byte> bytes, std::uint64_t seed) {
  const auto mix = [](std::uint64_t state) {
    state *= 0x9e3779b97f4a7c15;
    return state ^ state >> 29;
  };
  std::uint64_t state = mix(mix(seed + 1) ^ bytes.size());
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    state = mix(state ^ word);
  }
  for (const std::byte byte : bytes) state = mix(state ^ std::to_integer<std::uint64_t>(byte));
  return static_cast<std::uint32_t>(mix(state) >> 32);
}

Ranking learn_ranking(std::span<const ConstPlane> sample_pages) {
  std::vector<std::array<std::uint32_t, 256>> counts(256);
  for (const ConstPlane page : sample_pages) {
    for (const Surprises::Word& word : Surprises(page)) {
      for (unsigned byte = 0; byte < 8; ++byte)
        ++counts[byte_of(word.contexts, byte)][byte_of(word.bits, byte)];
    }
  }
  Ranking ranking{};
  for (std::size_t context = 0; context < ranking.size(); ++context) {
    // A byte's rank is the number of bytes that are commoner, or as common and smaller.
    const std::array<std::uint32_t, 256>& count = counts[context];
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t rank = 0;
      for (std::uint32_t each = 0; each < 256; ++each) {
        rank += count[each] + (each < byte ? 1 : 0) > count[byte] ? 1 : 0;
      }
      ranking[context][rank] = static_cast<std::uint8_t>(byte);
    }
  }
  return ranking;
}

PageEncoder::PageEncoder(const Ranking& ranking) : codes_(ranking.size()) {
  for (std::size_t context = 0; context < ranking.size(); ++context) {
    for (std::uint32_t rank = 0; rank < 256; ++rank) {
      const Bits code = gamma_code(rank + 1);
      codes_[context][ranking[context][rank]] = {static_cast<std::uint32_t>(code.value) & 0xffffffU,
                                                 code.length & 0xffU};
    }
  }
}

void PageEncoder::encode(ConstPlane page, std::span<const SlowWin> slow,
                         std::vector<std::uint8_t>& out) const {
  const std::size_t start = out.size();
  out.resize(start + 3 * page.size_bytes() + 4 * slow.size() + stream_slack);
  BitWriter writer(&out[start]);
  std::size_t written = 0;
  for (const Surprises::Word word : Surprises(page)) {
    writer.put_zeros(word.number - written);
    written = word.number + 1;
    const auto code = [&](unsigned byte) {
      const Code found = codes_[byte_of(word.contexts, byte)][byte_of(word.bits, byte)];
      return Bits{found.value, found.length};
    };
    // A code has at most 17 bits, so three fit in one write.
    for (const Bits bits : {Bits{1, 1} + code(0) + code(1), code(2) + code(3) + code(4),
                            code(5) + code(6) + code(7)}) {
      writer.put(bits);
    }
  }
  writer.put_zeros(4 * page.size() - written);
  writer.put(gamma_code(static_cast<std::uint32_t>(slow.size()) + 1));
  for (const SlowWin win : slow) {
    writer.put(Bits{win.colouring % (1U << page_bits), page_bits} +
               gamma_code(win.rounds - quick_rounds));
  }
  out.resize(static_cast<std::size_t>(writer.end() - out.data()));
}

std::vector<SlowWin> decode_page(const Ranking& ranking, std::span<const std::uint8_t> with_slack,
                                 Plane page) {
  BitReader reader(with_slack);
  walk_words(page, [&](std::size_t number, std::uint64_t predicted) {
    std::uint64_t word = predicted;
    if (reader.take(1) != 0) {
      word = 0;
      for (unsigned byte = 0; byte < 8; ++byte) {
        const auto rank = static_cast<std::uint8_t>(reader.take_gamma() - 1);
        const std::uint8_t context = byte_of(predicted | predict_bytes(word), byte);
        word |= std::uint64_t{ranking[context][rank]} << 8 * byte;
      }
    }
    page[number / 4].words[number % 4] = word;
    return word;
  });
  std::vector<SlowWin> slow(reader.take_gamma() - 1);
  for (SlowWin& win : slow) {
    win.colouring = reader.take(page_bits);
    win.rounds = reader.take_gamma() + quick_rounds;
  }
  return slow;
}

}  // namespace slidestop::slide5
