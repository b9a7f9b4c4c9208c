#include "processor.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace slidestop {

// `__builtin_cpu_supports` asks before `main`, which in a virtual machine delays the first frame.
bool has_avx2() {
#ifdef __x86_64__
  static const bool answer = [] {
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    if (__get_cpuid(1, &a, &b, &c, &d) == 0 || (c & bit_OSXSAVE) == 0) return false;
    constexpr unsigned vector_registers = 0b110;
    asm volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & vector_registers) != vector_registers) return false;
    constexpr unsigned wanted = bit_AVX2 | bit_BMI2;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & wanted) == wanted;
  }();
  return answer;
#else
  return false;
#endif
}

}  // namespace slidestop
