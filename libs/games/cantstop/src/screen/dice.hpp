#pragma once

#include <optional>

#include "layout.hpp"
#include "rules/cantstop/pairing.hpp"
#include "view/brush.hpp"
#include "view/picture.hpp"

namespace slidestop::cantstop::ui {

/// A die with a lip of shade under it. A face of 0 is blank.
view::Picture die_picture(int face, int side, const view::Ramp& ramp, view::Ink pip);

/// The place for four dice in a row, and for their sums under them.
class DiceTray {
 public:
  /// The largest that leaves most of the room to the choices.
  DiceTray(const view::Brush& brush, Rect area);

  int rows() const { return die_rows_ + sum_rows_; }
  Rect place_of(int index, bool is_paired) const;

  /// In the order rolled. A face of 0 has not been rolled yet.
  void draw_unpaired(const Dice& dice) const;

  /// The faces depend on nothing but the seed, so they give nothing away.
  void draw_tumbling(int seed, double progress) const;

  /// On their way from the order rolled into the two pairs.
  void draw_regrouping(const Dice& dice, const Pairing& pairing, double progress) const;
  void draw_paired(const Pairing& pairing) const;

 private:
  /// A picture can be drawn lower by so many pixels.
  void draw_die(Rect rect, int face, int pair, int drop = 0) const;

  const view::Brush& brush_;
  Rect area_;
  bool is_picture_ = false;
  int side_ = 7;
  int die_rows_ = 3;
  int sum_rows_ = 1;
};

}  // namespace slidestop::cantstop::ui
