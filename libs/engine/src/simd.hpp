#pragma once

#include <cstdint>

// Chooses vector instructions at run time, for both engines.

namespace slidestop {

/// Which instructions the inner loops use. All give the same results.
enum class Simd : std::uint8_t { portable, avx2 };

// Tags that select the overloads written for one kind of processor.
struct PortableCode {};
struct Avx2Code {};

/// Marks a kernel and its callees. Inlining compiles them for each caller's instruction set.
#define SIMD_KERNEL __attribute__((always_inline))

#ifdef __x86_64__

#define SIMD_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

inline Simd best_simd() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Simd::avx2
                                                                          : Simd::portable;
}

template <typename Kernel>
[[gnu::flatten]] SIMD_AVX2 auto run_with_avx2(const Kernel& kernel) {
  return kernel(Avx2Code{});
}

#else

inline Simd best_simd() { return Simd::portable; }

template <typename Kernel>
auto run_with_avx2(const Kernel& kernel) {
  return kernel(PortableCode{});
}

#endif

/// Compiles the kernel once for each kind of processor, and runs the chosen copy with its tag.
template <typename Kernel>
auto run_with(Simd simd, const Kernel& kernel) {
  return simd == Simd::avx2 ? run_with_avx2(kernel) : kernel(PortableCode{});
}

}  // namespace slidestop
