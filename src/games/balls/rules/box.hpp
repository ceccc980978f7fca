#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/balls/rules/pile.hpp"
#include "games/balls/rules/solver.hpp"
#include "games/balls/rules/tuning.hpp"

namespace quintet::balls {

/// More of the smallest balls than fit under the line.
constexpr int kMostBalls = 200;

/// What the rules know about a body of the pile.
struct Ball {
  Exponent exponent = 1;

  /// Its first fall is over: it has touched the floor, or a ball that had landed.
  bool landed = false;

  /// For how long its top has been above the dead line, without a break.
  int ticks_over = 0;

  /// Tells a view which ball is which from tick to tick. Later balls have higher ones.
  std::int64_t id = 0;
};

struct Event {
  enum class Kind : std::uint8_t {
    Dropped,  ///< A ball of `exponent` was let go at `place`.
    Knocked,  ///< A ball of `exponent` struck the box, at `speed`.
    Clacked,  ///< Two balls met at `speed`, the larger being of `exponent`.
    Merged,   ///< A ball of `exponent` was made at `place`.
    Ended,    ///< The ball of `exponent` at `place` stayed too long over the line.
  };

  Kind kind = Kind::Dropped;
  Exponent exponent = 1;
  glm::vec2 place{0};
  float speed = 0;
};

/// Where a ball that is dropped would first touch.
struct Landing {
  glm::vec2 centre{0};

  /// The index of the ball that it touches, or `kFloor`.
  int on = kFloor;
};

/// The balls in play, which fall, merge and are timed over the line. It knows nothing of the deal,
/// so a bot may try its drops on a copy.
class Box {
 public:
  /// Under that version of the rules.
  explicit Box(int version);

  /// A ball at the end of the list. It wakes the pile.
  void add(Ball ball, const Body& body);

  /// Lets a ball go from the height of the hand, as near to `x` as the walls allow.
  void drop(Exponent exponent, float x);

  /// What `drop` would come to, if the balls that have landed stood still.
  Landing landing(Exponent exponent, float x) const;

  /// Appends what happened, and returns the points that it made.
  std::int64_t tick(std::vector<Event>& events);

  /// Puts back the rest of what a save holds, once its balls have been added.
  void restore(std::span<const Load> loads, int calm_ticks);

  bool asleep() const { return calm_ticks_ >= kTicksToSleep; }
  int calm_ticks() const { return calm_ticks_; }

  /// The ball that has been over the line for longest, if any is.
  std::optional<int> offender() const;

  /// For how long it has, or 0.
  int ticks_over() const;
  bool overflowed() const { return ticks_over() > tuning().grace_ticks; }

  /// 0 in an empty box.
  Exponent highest() const;

  const Tuning& tuning() const { return tuning_of(version_); }

  int count() const { return static_cast<int>(balls_.size()); }
  const Ball& ball(int index) const { return balls_[index]; }
  const Body& body(int index) const { return pile_.bodies[index]; }
  const Pile& pile() const { return pile_; }

 private:
  void grow();
  void note_touches(std::vector<Event>& events);
  std::int64_t merge_equals(std::vector<Event>& events);
  void watch_for_calm();
  void watch_line();

  int version_;

  /// In the order of the pile's bodies.
  std::vector<Ball> balls_;
  Pile pile_{.width = kBoxWidth};
  Solver solver_;
  int calm_ticks_ = kTicksToSleep;
  std::int64_t next_id_ = 0;
};

}  // namespace quintet::balls
