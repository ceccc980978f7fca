#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/balls/rules/event.hpp"
#include "games/balls/rules/pile.hpp"
#include "games/balls/rules/solver.hpp"
#include "games/balls/rules/tuning.hpp"

namespace quintet::balls {

/// More of the smallest balls than fit under the line.
constexpr int kMostBalls = 200;
constexpr int kMostObstacles = 24;

/// Some of a box's balls, by index. A merge adds its ball before it removes the two.
using BallSet = std::bitset<kMostBalls + kMostBalls / 2>;

enum class Mode : std::uint8_t { Classic, Combo };

/// What the rules know about a body of the pile.
struct Ball {
  Exponent exponent = 1;
  Special special = Special::None;

  /// Its first fall is over: it has touched the floor, an obstacle, or a ball that had landed.
  bool landed = false;

  /// For how long its top has been above the dead line, without a break.
  int ticks_over = 0;

  /// In Combo a ball is live for a while once it is dropped or made. `links` counts the merges of
  /// the chain that made it.
  int live_ticks = 0;
  int links = 0;

  /// Tells a view which ball is which from tick to tick. Later balls have higher ones.
  std::int64_t id = 0;

  Piece piece() const { return {.exponent = exponent, .special = special}; }

  /// It was dropped, and has neither merged nor missed yet.
  bool is_shot() const { return live_ticks > 0 && links == 0; }
};

/// Where a ball that is dropped would first touch.
struct Landing {
  glm::vec2 centre{0};

  /// The index of the ball that it touches, or `kFloor` for anything else.
  int on = kFloor;
};

/// The balls in play, which fall, merge and are timed over the line. It knows nothing of the deal,
/// so a bot may try its drops on a copy.
class Box {
 public:
  /// Under that version of the rules.
  explicit Box(int version, Mode mode = Mode::Classic);

  /// A ball at the end of the list. It wakes the pile.
  void add(Ball ball, const Body& body);

  void add(const Obstacle& obstacle) { pile_.obstacles.push_back(obstacle); }

  /// Lets a ball go from the height of the hand, as near to `x` as the walls allow.
  void drop(Piece piece, float x);

  /// What `drop` would come to, if the balls that have landed stood still.
  Landing landing(Exponent exponent, float x) const;

  /// The balls that `piece` merges with or blows up as it lands there.
  BallSet taken_by(Piece piece, const Landing& landing) const;

  /// The small balls that lie under larger ones, which `shake` throws out as it jolts the rest.
  BallSet buried() const;
  void shake(std::vector<Event>& events);

  /// Appends what happened, and returns the points that it made by Classic's scoring. For `ticks`,
  /// see `Solver::step`.
  std::int64_t tick(std::vector<Event>& events, int ticks = 1);

  /// Puts back the rest of what a save holds, once its balls have been added.
  void restore(std::span<const Load> loads, int calm_ticks);

  bool asleep() const { return calm_ticks_ >= kTicksToSleep; }
  int calm_ticks() const { return calm_ticks_; }

  /// The height of the dead line.
  float line() const { return line_; }
  void set_line(float height) { line_ = height; }

  /// The top of the highest ball that has landed.
  float top() const;

  /// The ball that has been over the line for longest, if any is.
  std::optional<int> offender() const;

  /// For how long it has, or 0.
  int ticks_over() const;
  bool overflowed() const { return ticks_over() > tuning().grace_ticks; }

  /// Of the numbered balls, or 0 with none.
  Exponent highest() const;

  const Tuning& tuning() const { return tuning_of(version_); }
  Mode mode() const { return mode_; }

  int count() const { return static_cast<int>(balls_.size()); }
  const Ball& ball(int index) const { return balls_[index]; }
  const Body& body(int index) const { return pile_.bodies[index]; }
  const Pile& pile() const { return pile_; }

 private:
  void grow(int ticks);
  void note_touches(std::vector<Event>& events);
  std::int64_t merge_equals(std::vector<Event>& events);
  void merge(int first, int second, bool hit, BallSet& gone, std::vector<Event>& events);
  void remove(const BallSet& gone);
  void watch_for_calm(int ticks);
  void watch_line(int ticks);

  /// One that tells of this ball.
  Event event_of(Event::Kind kind, int index) const;

  // These are in specials.cpp. They add to `gone`, for their callers to remove.
  BallSet blasted_from(glm::vec2 centre) const;
  void strike(int shot, int ticks, BallSet& gone, std::vector<Event>& events);
  void strike_with_shots(int ticks, std::vector<Event>& events);
  void explode(int bomb, glm::vec2 centre, BallSet& gone, std::vector<Event>& events);
  void break_beside(int made, BallSet& gone, std::vector<Event>& events);
  void age_live_balls(int ticks, std::vector<Event>& events);

  int version_;
  Mode mode_;
  float line_;

  /// In the order of the pile's bodies.
  std::vector<Ball> balls_;
  Pile pile_{.width = kBoxWidth};
  Solver solver_;
  int calm_ticks_ = kTicksToSleep;
  std::int64_t next_id_ = 0;
};

}  // namespace quintet::balls
