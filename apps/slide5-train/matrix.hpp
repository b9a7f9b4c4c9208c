#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "simd.hpp"

namespace slidestop::slide5 {

using Floats = Vector<float, 32>;
inline constexpr int floats_per_vector = 8;

/// Rows of floats. Both sizes are fixed, so that every loop over them unrolls and vectorises.
template <int Rows, int Columns>
struct alignas(64) Matrix {
  static_assert(Columns % (2 * floats_per_vector) == 0);
  std::array<float, std::size_t{Rows} * Columns> values{};

  float* operator[](int row) { return &values[row * Columns]; }
  const float* operator[](int row) const { return &values[row * Columns]; }
  Floats* vectors(int row) { return reinterpret_cast<Floats*>((*this)[row]); }
  const Floats* vectors(int row) const { return reinterpret_cast<const Floats*>((*this)[row]); }
};

/// out += left * right, where `left(row, inner)` reads the left matrix, and so may transpose it.
/// Each tile of 4 by 16 sums stays in registers.
template <int Rows, int Inner, int Columns, typename Left>
void add_product(Left left, const Matrix<Inner, Columns>& right, Matrix<Rows, Columns>& out) {
  constexpr int tile_rows = 4;
  for (int column = 0; column < Columns / floats_per_vector; column += 2) {
    for (int row = 0; row < Rows; row += tile_rows) {
      std::array<std::array<Floats, 2>, tile_rows> sums{};
      for (int inner = 0; inner < Inner; ++inner) {
        for (int r = 0; r < tile_rows; ++r) {
          const float factor = left(row + r, inner);
          for (int c = 0; c < 2; ++c) sums[r][c] += factor * right.vectors(inner)[column + c];
        }
      }
      for (int r = 0; r < tile_rows; ++r) {
        for (int c = 0; c < 2; ++c) out.vectors(row + r)[column + c] += sums[r][c];
      }
    }
  }
}

}  // namespace slidestop::slide5
