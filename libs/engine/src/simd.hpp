#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// Vector code for both engines. A kernel is a template over a `Code`, which gives it vectors as
// wide as the processor's registers, and the few operations that have no C++ operator:
//
//     run_with(simd, [&]<class Code>(Code) SIMD_KERNEL {
//       using Floats = typename Code::Floats;
//       for (std::size_t i = 0; i < size; i += lanes_in<Floats>) {
//         store(&out[i], larger(load<Floats>(&a[i]), load<Floats>(&b[i])) * 2);
//       }
//     });
//
// Every `Code` gives the same results to the bit. Nothing is left to the auto-vectoriser, so the
// speed does not depend on -O3.

/// Marks a kernel and all that it calls: inlining compiles them for the caller's instruction set.
/// A function that takes or returns a vector by value must have it, as AVX2 passes those its own
/// way.
#define SIMD_KERNEL __attribute__((always_inline))

/// Unrolls a loop of fixed length, so that the arrays which it indexes can stay in registers.
#define SIMD_UNROLL _Pragma("GCC unroll 64")

namespace slidestop {

template <class Lane, std::size_t Bytes>
struct VectorType {
  using Type [[gnu::vector_size(Bytes)]] = Lane;
};

/// Has C++'s operators, lane by lane. A comparison gives -1 where it holds, and 0 elsewhere.
template <class Lane, std::size_t Bytes>
using Vector = typename VectorType<Lane, Bytes>::Type;

template <class V>
inline constexpr std::size_t lanes_in = sizeof(V) / sizeof(std::declval<V>()[0]);

/// The address need not be aligned.
template <class V>
SIMD_KERNEL inline V load(const void* from) {
  V vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class V>
SIMD_KERNEL inline void store(void* to, const V& vector) {
  std::memcpy(to, &vector, sizeof vector);
}

/// A vector with `value` in every lane. An operator would spread a plain number too, but unless
/// that is a constant, GCC then fills AVX2's lanes one by one.
template <class V, class Lane>
SIMD_KERNEL inline V broadcast(Lane value) {
  const V first{value};
  return [&]<std::size_t... Lanes>(std::index_sequence<Lanes...>) SIMD_KERNEL {
    return __builtin_shufflevector(first, first, (0 * Lanes)...);
  }
  (std::make_index_sequence<lanes_in<V>>{});
}

/// These two take plain numbers too.
template <class V>
SIMD_KERNEL inline V larger(V a, V b) {
  return a > b ? a : b;
}

template <class V>
SIMD_KERNEL inline V smaller(V a, V b) {
  return a < b ? a : b;
}

template <std::size_t Bytes>
struct VectorsOf {
  using Shorts = Vector<std::int16_t, Bytes>;
  using UnsignedShorts = Vector<std::uint16_t, Bytes>;
  using Ints = Vector<std::int32_t, Bytes>;
  using UnsignedInts = Vector<std::uint32_t, Bytes>;
  using Words = Vector<std::uint64_t, Bytes>;
  using Floats = Vector<float, Bytes>;

  /// Running sums for `add_products`. Start from `Products{}`.
  using Products = Ints;
  /// Lane i is the sum of the products of lanes 2i and 2i + 1.
  SIMD_KERNEL static Ints pair_sums(const Products& products) { return products; }
};

/// Defines the operations, and serves the processors that have no `Code` of their own. Results go
/// through references, because AVX2 functions cannot be inlined until their callers have been.
struct PortableCode : VectorsOf<16> {
  static constexpr std::string_view name = "portable";

  /// Adds two vectors' worth of bytes, each widened to 16 bits.
  static void add_bytes(Shorts& first, Shorts& second, const std::int8_t* bytes) {
    using Bytes = Vector<std::int8_t, lanes_in<Shorts>>;
    first += __builtin_convertvector(load<Bytes>(bytes), Shorts);
    second += __builtin_convertvector(load<Bytes>(bytes + sizeof(Bytes)), Shorts);
  }

  /// Subtracts, stopping at 0.
  static void subtract_saturating(UnsignedShorts& from, const UnsignedShorts& amounts) {
    from = larger(from, amounts) - amounts;
  }

  static void add_products(Products& sums, const Shorts& a, const Shorts& b) {
    for (std::size_t i = 0; i < lanes_in<Shorts>; ++i) sums[i / 2] += a[i] * b[i];
  }

  /// The sums of neighbouring lanes: those of `a`, and then those of `b`.
  static void add_neighbours(Ints& sums, const Ints& a, const Ints& b) {
    sums = __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
  }

  /// The lanes of `a` and then those of `b`, each clamped to 16 bits.
  static void narrow(Shorts& narrowed, const Ints& a, const Ints& b) {
    for (std::size_t i = 0; i < lanes_in<Shorts>; ++i) {
      const std::int32_t lane = i < lanes_in<Ints> ? a[i] : b[i - lanes_in<Ints>];
      narrowed[i] = static_cast<std::int16_t>(smaller(larger(lane, INT16_MIN), INT16_MAX));
    }
  }

  /// Bit i is set where a comparison holds in lane i.
  static unsigned true_lanes(const Ints& comparison) {
    const Ints bits = comparison & Ints{1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
  }
};

#if defined(__x86_64__)

struct Sse2Code : PortableCode {
  static constexpr std::string_view name = "SSE2";

  static void add_bytes(Shorts& first, Shorts& second, const std::int8_t* bytes) {
    const auto loaded = load<__m128i>(bytes);
    const __m128i signs = _mm_cmpgt_epi8(__m128i{}, loaded);
    first += Shorts(_mm_unpacklo_epi8(loaded, signs));
    second += Shorts(_mm_unpackhi_epi8(loaded, signs));
  }
  static void subtract_saturating(UnsignedShorts& from, const UnsignedShorts& amounts) {
    from = UnsignedShorts(_mm_subs_epu16(__m128i(from), __m128i(amounts)));
  }
  static void add_products(Products& sums, const Shorts& a, const Shorts& b) {
    sums += Ints(_mm_madd_epi16(__m128i(a), __m128i(b)));
  }
  static void narrow(Shorts& narrowed, const Ints& a, const Ints& b) {
    narrowed = Shorts(_mm_packs_epi32(__m128i(a), __m128i(b)));
  }
  static unsigned true_lanes(const Ints& comparison) { return _mm_movemask_ps(__m128(comparison)); }
};

#define SIMD_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

struct Avx2Code : VectorsOf<32> {
  static constexpr std::string_view name = "AVX2";

  SIMD_AVX2 static void add_bytes(Shorts& first, Shorts& second, const std::int8_t* bytes) {
    first += Shorts(_mm256_cvtepi8_epi16(load<__m128i>(bytes)));
    second += Shorts(_mm256_cvtepi8_epi16(load<__m128i>(bytes + sizeof(__m128i))));
  }
  SIMD_AVX2 static void subtract_saturating(UnsignedShorts& from, const UnsignedShorts& amounts) {
    from = UnsignedShorts(_mm256_subs_epu16(__m256i(from), __m256i(amounts)));
  }
  SIMD_AVX2 static void add_products(Products& sums, const Shorts& a, const Shorts& b) {
    sums += Ints(_mm256_madd_epi16(__m256i(a), __m256i(b)));
  }
  SIMD_AVX2 static void add_neighbours(Ints& sums, const Ints& a, const Ints& b) {
    sums = Ints(in_order(_mm256_hadd_epi32(__m256i(a), __m256i(b))));
  }
  SIMD_AVX2 static void narrow(Shorts& narrowed, const Ints& a, const Ints& b) {
    narrowed = Shorts(in_order(_mm256_packs_epi32(__m256i(a), __m256i(b))));
  }
  SIMD_AVX2 static unsigned true_lanes(const Ints& comparison) {
    return _mm256_movemask_ps(__m256(comparison));
  }

 private:
  /// AVX2 joins two vectors half by half, and leaves their quarters as `a b a b`.
  SIMD_AVX2 static __m256i in_order(__m256i joined) {
    return _mm256_permute4x64_epi64(joined, _MM_SHUFFLE(3, 1, 2, 0));
  }
};

using BaselineCode = Sse2Code;

#elif defined(__aarch64__)

struct NeonCode : VectorsOf<16> {
  static constexpr std::string_view name = "NEON";

  /// NEON multiplies and adds in one instruction, but not in pairs. So those are summed at the end.
  struct Products {
    Ints low, high;
  };
  static Ints pair_sums(const Products& products) {
    return vpaddq_s32(products.low, products.high);
  }

  static void add_bytes(Shorts& first, Shorts& second, const std::int8_t* bytes) {
    const int8x16_t loaded = vld1q_s8(bytes);
    first = vaddw_s8(first, vget_low_s8(loaded));
    second = vaddw_high_s8(second, loaded);
  }
  static void subtract_saturating(UnsignedShorts& from, const UnsignedShorts& amounts) {
    from = vqsubq_u16(from, amounts);
  }
  static void add_products(Products& sums, const Shorts& a, const Shorts& b) {
    sums.low = vmlal_s16(sums.low, vget_low_s16(a), vget_low_s16(b));
    sums.high = vmlal_high_s16(sums.high, a, b);
  }
  static void add_neighbours(Ints& sums, const Ints& a, const Ints& b) { sums = vpaddq_s32(a, b); }
  static void narrow(Shorts& narrowed, const Ints& a, const Ints& b) {
    narrowed = vqmovn_high_s32(vqmovn_s32(a), b);
  }
  static unsigned true_lanes(const Ints& comparison) {
    return vaddvq_s32(comparison & Ints{1, 2, 4, 8});
  }
};

using BaselineCode = NeonCode;

#else

using BaselineCode = PortableCode;

#endif

/// The choice at run time. Every processor of its family has the baseline.
enum class Simd : std::uint8_t { baseline, avx2 };

#if defined(__x86_64__)

inline Simd best_simd() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Simd::avx2
                                                                          : Simd::baseline;
}

template <class Kernel>
[[gnu::flatten]] SIMD_AVX2 auto run_with_avx2(const Kernel& kernel) {
  return kernel(Avx2Code{});
}

#else

inline Simd best_simd() { return Simd::baseline; }

#endif

template <class Kernel>
[[gnu::flatten]] auto run_with_baseline(const Kernel& kernel) {
  return kernel(BaselineCode{});
}

/// Compiles the kernel once for each choice, and runs the chosen copy.
template <class Kernel>
auto run_with([[maybe_unused]] Simd simd, const Kernel& kernel) {
#if defined(__x86_64__)
  if (simd == Simd::avx2) return run_with_avx2(kernel);
#endif
  return run_with_baseline(kernel);
}

inline std::string_view name_of(Simd simd) {
  return run_with(simd, []<class Code>(Code) { return Code::name; });
}

}  // namespace slidestop
