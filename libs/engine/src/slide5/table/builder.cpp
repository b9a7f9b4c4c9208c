#include "slide5/table/builder.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <mutex>
#include <new>
#include <utility>

#include "slide5/table/layer_reader.hpp"
#include "slide5/table/layer_writer.hpp"

namespace slidestop::slide5 {
namespace {

Error out_of_memory() {
  return failure(ErrorKind::unavailable, phrase("there is not enough memory to build the table"));
}

/// Turns the shapes that are solved into reports of the share done and the time left.
class ProgressMeter {
 public:
  ProgressMeter(const Geometry& geometry, const std::function<void(SolveProgress)>& report)
      : geometry_(geometry), report_(report) {}

  void expect(std::span<const Shape> shapes, bool already_done) {
    for (const Shape shape : shapes) (already_done ? earlier_ : planned_) += effort(shape);
  }

  void add(Shape solved) {
    const std::scoped_lock lock(mutex_);
    done_ += effort(solved);
    const Clock::time_point now = Clock::now();
    if (!report_ || now - reported_ < std::chrono::milliseconds(200)) return;
    reported_ = now;
    // A prior: the typical pace counts as a twentieth of the work, which steadies early estimates.
    const double prior = (earlier_ + planned_) / 20;
    const double elapsed = std::chrono::duration<double>(now - started_).count();
    const double pace = (elapsed + table_cost().seconds / 20.0) / (done_ + prior);
    report_({.done = (earlier_ + done_) / (earlier_ + planned_),
             .seconds_left = static_cast<int>(std::ceil(pace * (planned_ - done_)))});
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Fitted to measured times: full lanes cost most, because their moves are played in every round.
  double effort(Shape shape) const {
    const auto full =
        std::ranges::count_if(std::span(geometry_.lines()).first(geometry_.lanes().size()),
                              [&](Shape lane) { return (lane & ~shape) == 0; });
    return static_cast<double>((plane_blocks(std::popcount(shape)) + 64) * (16 + full * full));
  }

  const Geometry& geometry_;
  const std::function<void(SolveProgress)>& report_;
  std::mutex mutex_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point reported_;
  double earlier_ = 0;
  double planned_ = 0;
  double done_ = 0;
};

/// Works from the full board down. Each layer grows into the memory of the one above.
class Builder {
 public:
  Builder(std::filesystem::path location, const LayerSolver& solver)
      : location_(std::move(location)), solver_(solver), shapes_(solver.geometry.shapes()) {}

  /// Verifies every existing layer, and lists the layers to build, the fullest first.
  std::vector<unsigned> missing_layers(ProgressMeter& meter) const {
    std::vector<unsigned> wanted;
    for (auto chips = static_cast<unsigned>(shapes_.size()); chips-- > 0;) {
      const bool valid = read(chips, nullptr);
      meter.expect(shapes_[chips], valid);
      if (!valid) wanted.push_back(chips);
    }
    return wanted;
  }

  Result<> make(unsigned chips) {
    if (chips + 1 != latest_chips_ && !restore(chips + 1)) {
      return failure(ErrorKind::unavailable,
                     phrase("the table's files changed while it was being built"));
    }
    if (solver_.stop.stop_requested()) return {};
    Layer above = std::exchange(latest_, empty_layer(chips));
    latest_chips_ = chips;
    const SlowWins slow = solver_.solve(latest_, std::move(above));
    if (solver_.stop.stop_requested()) return {};
    return write_layer(location_, solver_.geometry, latest_, slow, solver_.stop);
  }

 private:
  Layer empty_layer(unsigned chips) {
    return chips < shapes_.size() ? Layer(shapes_[chips], pool_) : Layer();
  }

  bool read(unsigned chips, Layer* into) const {
    if (chips >= shapes_.size()) return true;
    const auto reader = LayerReader::open(location_, solver_.geometry, chips);
    return reader && reader->read_all(into, solver_.stop);
  }

  /// Loads a layer that an earlier build wrote.
  bool restore(unsigned chips) {
    for (std::size_t number = 0; number < latest_.shapes().size(); ++number)
      latest_.release(number);
    latest_ = empty_layer(chips);
    Layer above = empty_layer(chips + 1);
    if (!read(chips, &latest_) || !read(chips + 1, &above)) return false;
    solver_.restore_losses(latest_, std::move(above));
    return true;
  }

  std::filesystem::path location_;
  const LayerSolver& solver_;
  std::vector<std::vector<Shape>> shapes_;
  PlanePool pool_;
  Layer latest_;
  std::size_t latest_chips_ = shapes_.size();
};

}  // namespace

Result<> build_layers(const std::filesystem::path& location, const Geometry& geometry, Simd simd,
                      const std::function<void(SolveProgress)>& report,
                      const std::stop_token& stop) {
  ProgressMeter meter(geometry, report);
  const LayerSolver solver{geometry, simd, stop, [&](Shape shape) { meter.add(shape); }};
  try {
    Builder builder(location, solver);
    for (const unsigned chips : builder.missing_layers(meter)) {
      if (stop.stop_requested()) break;
      if (Result<> made = builder.make(chips); !made) return made;
    }
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  }
  if (stop.stop_requested()) {
    return failure(ErrorKind::cancelled, phrase("stopped; the next build goes on from here"));
  }
  std::error_code ignored;
  std::filesystem::remove(damage_mark_path(location), ignored);
  if (report) report({.done = 1, .seconds_left = 0});
  return {};
}

TableStatus verify_layers(const std::filesystem::path& location, const Geometry& geometry,
                          const std::stop_token& stop) {
  TableStatus status = status_of_layers(location, geometry);
  for (unsigned chips = 0;
       status.stage == TableStatus::Stage::complete && chips <= geometry.cells(); ++chips) {
    const auto reader = LayerReader::open(location, geometry, chips);
    if (reader && reader->read_all(nullptr, stop)) continue;
    // A table that is just being removed is not damaged.
    if (!os::open_to_read(layer_path(location, 0))) return status_of_layers(location, geometry);
    os::open_to_write(damage_mark_path(location));
    status.stage = TableStatus::Stage::damaged;
  }
  return status;
}

TableStatus status_of_layers(const std::filesystem::path& location, const Geometry& geometry) {
  using Stage = TableStatus::Stage;
  TableStatus status{.location = location,
                     .bytes = os::size_of(os::open_to_read(unfinished_path(location)))};
  bool damaged = static_cast<bool>(os::open_to_read(damage_mark_path(location)));
  bool missing = false;
  for (unsigned chips = geometry.cells() + 1; chips-- > 0;) {
    const os::Descriptor file = os::open_to_read(layer_path(location, chips));
    // Layers are written from the fullest down, so none should follow a gap.
    if (file) damaged = damaged || missing || !read_header(file, geometry, chips);
    missing = missing || !file;
    status.bytes += os::size_of(file);
  }
  if (damaged) {
    status.stage = Stage::damaged;
  } else if (status.bytes > 0) {
    status.stage = missing ? Stage::partial : Stage::complete;
  }
  return status;
}

}  // namespace slidestop::slide5
