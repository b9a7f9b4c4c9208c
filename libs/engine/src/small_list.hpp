#pragma once

#include <array>
#include <cstddef>

namespace slidestop {

/// A fixed-capacity vector, for inner loops that cannot afford to allocate.
template <class T, std::size_t Capacity>
class SmallList {
 public:
  constexpr void push_back(const T& item) { items_[size_++] = item; }
  constexpr void clear() { size_ = 0; }
  constexpr void truncate(std::size_t size) { size_ = size; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }
  constexpr T& operator[](std::size_t index) { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  constexpr T& back() { return items_[size_ - 1]; }
  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace slidestop
