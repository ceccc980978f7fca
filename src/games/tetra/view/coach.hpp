#pragma once

#include "core/text.hpp"
#include "games/tetra/rules/advice.hpp"
#include "games/tetra/view/layout.hpp"
#include "stage/hint.hpp"
#include "stage/scene.hpp"

namespace quintet::tetra {

/// Shows the bot's advice for as long as it can still be followed.
class Coach {
 public:
  explicit Coach(const Rules& rules) : rules_(rules) {}

  void suggest(Command advice);

  /// Call it after anything has happened.
  void drop_if_stale();

  void advance(float seconds) { hint_.advance(seconds); }
  bool running() const { return hint_.running(); }
  void draw(Frame& frame, const Stage& stage, const Layout& layout) const;

  /// For a screen reader. It is empty when there is no advice.
  Text words() const;

 private:
  bool can_follow(const Advice& advice) const;
  bool must_hold(const Advice& advice) const;

  const Rules& rules_;
  Hint<Advice> hint_;
};

}  // namespace quintet::tetra
