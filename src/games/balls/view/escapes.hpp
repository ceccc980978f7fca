#pragma once

#include <span>
#include <vector>

#include "games/balls/rules/event.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::balls {

/// The balls that the last shake freed, as they leap out of the box.
class Escapes {
 public:
  Escapes() { freed_.reserve(kMostFreed); }

  /// The events of a shake.
  void begin(std::span<const Event> events);

  void advance(float seconds) { leap_.advance(seconds); }
  bool running() const { return leap_.running(); }
  void draw(Frame& frame, const Stage& stage) const;

 private:
  std::vector<Event> freed_;
  Tween leap_;
};

}  // namespace quintet::balls
