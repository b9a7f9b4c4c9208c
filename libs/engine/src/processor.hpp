#pragma once

namespace slidestop {

/// Whether this processor has AVX2 and BMI2, and the system lets programs use them.
bool has_avx2();

}  // namespace slidestop
