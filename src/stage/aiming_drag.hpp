#pragma once

#include <string_view>

#include <glm/common.hpp>

#include "core/text.hpp"
#include "stage/rect.hpp"

namespace quintet {

/// The status line while letting go would call a move off.
constexpr TextId kLetGoToCancel = "hud.let-go";

/// A drag that makes a move as it ends, unless it has been withdrawn from the board.
class AimingDrag {
 public:
  /// A thumb may aim from beside the board, so as not to hide it. The room within `slack` of its
  /// press therefore counts as board too.
  AimingDrag(Rect board, glm::vec2 press, float slack)
      : area_{.low = glm::min(board.low, press - slack),
              .high = glm::max(board.high, press + slack)} {}

  void move_to(glm::vec2 point) { withdrawn_ = !area_.contains(point); }
  bool withdrawn() const { return withdrawn_; }

 private:
  Rect area_;
  bool withdrawn_ = false;
};

}  // namespace quintet
