#include "engine/slide5/claim.hpp"

namespace slidestop::slide5 {

Phrase explain(const Claim&, const Cast&) {
  return phrase("The coach has no simple reason for it.");
}

bool names_best(const Claim& claim) { return claim.kind != Claim::Kind::unexplained; }

}  // namespace slidestop::slide5
