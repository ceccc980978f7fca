#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coach/reviewer.hpp"

namespace quintet {

/// What the worker runs. It remembers nothing between questions but the review that it last began.
class Thinker {
 public:
  explicit Thinker(Games games) : games_(games) {}

  /// Answers a `Question`; or with nothing if it cannot, as when a replay does not play.
  std::string think(std::string_view question);

 private:
  Json answer(const Field& asked);
  Json work_on_review(const Field& job);

  Games games_;
  std::optional<Reviewer> reviewer_;
  int job_ = 0;
};

}  // namespace quintet
