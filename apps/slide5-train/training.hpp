#pragma once

#include <cstddef>
#include <memory>

#include "slide5/search/network.hpp"
#include "solution.hpp"

namespace slidestop::slide5 {

/// Trains on `draws` random draws from the samples, on one core, and prints the error as it falls.
std::unique_ptr<net::Weights> train(std::span<const Sample> samples, std::size_t draws);

}  // namespace slidestop::slide5
