#pragma once

#include "processor.hpp"

namespace slidestop::slide5 {

/// Which instructions the hot loops use. Both give the same results.
enum class Simd { portable, avx2 };

inline Simd best_simd() { return has_avx2() ? Simd::avx2 : Simd::portable; }

#if defined(__x86_64__)
#define SLIDE5_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define SLIDE5_AVX2
#endif

/// Marks the lambda that is given to run_with(), and the functions that it calls.
#define SLIDE5_KERNEL __attribute__((always_inline))

template <typename Kernel>
SLIDE5_AVX2 auto run_with_avx2(const Kernel& kernel) {
  return kernel();
}

/// Compiles `kernel` twice, once into a function that may use AVX2, and runs the chosen copy.
template <typename Kernel>
auto run_with(Simd simd, const Kernel& kernel) {
  return simd == Simd::avx2 ? run_with_avx2(kernel) : kernel();
}

}  // namespace slidestop::slide5
