#pragma once

#include <vector>

#include "games/tetra/view/layout.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::tetra {

/// The locked cubes: how they flash as they lock, burst as they clear, and sink into the gap; and
/// the garbage, which rises from the floor and crumbles.
class Pile {
 public:
  Pile();

  void follow(const Event& event, const Rules::State& state);
  void advance(float seconds);
  bool running() const;

  /// `gloom`, from 0 to 1, turns the cubes to stone from the floor up. `calm` ones neither flash,
  /// heave nor fly.
  void draw(Frame& frame, const Rules::State& state, float gloom, bool calm) const;

 private:
  /// A cube of a cleared row, on its way out.
  struct Shard {
    glm::vec3 start{0};
    glm::vec3 velocity{0};
    glm::vec3 spin{0};
    Colour colour;
    Layer layer = Cubes;
    float age = 0;
  };

  void burst(const Event& cleared, int depth);

  /// How far a row still is from its place, as it sinks or rises.
  float lift_of(int row) const;

  /// On each top that has something over it, so that a hole is dark at a glance.
  void draw_shadows(Frame& frame, const Rules::State& state) const;

  /// The lowest row, as the floor in front of it reflects it.
  static void draw_gleams(Frame& frame, const Rules::State& state, float gloom);
  void draw_shards(Frame& frame, bool calm) const;

  Random random_{0};
  std::vector<Shard> shards_;

  /// The rows that the last lock cleared, by where they were; and those of the lock under way.
  RowSet cleared_ = 0;
  RowSet clearing_ = 0;
  Tween sink_;

  /// The rows of garbage that the last lock brought up.
  int risen_ = 0;
  Tween rise_;

  Piece last_locked_;
  Tween flash_;
};

}  // namespace quintet::tetra
