#pragma once

#include <vector>

#include "games/balls/rules/pile.hpp"

namespace quintet::balls {

/// Two things that touch, or may before the step is out.
struct Contact {
  Load load;

  /// From the first to the second, and the room between them along it. An overlap is negative.
  glm::vec2 normal{0};
  float gap = 0;

  /// How fast they were closing as the step began.
  float approach = 0;

  /// Whether they pushed each other at any moment of the step. The solver says.
  bool pressed = false;
};

/// Circles of unlike sizes have about three neighbours each, counting each pair once. This leaves
/// room for the walls and for near misses.
constexpr int kUsualContactsPerBody = 6;

/// Finds contacts. It keeps only working space: what it finds depends on the pile alone.
class Collisions {
 public:
  /// Makes room, so that finding allocates nothing.
  void reserve(int bodies);

  /// Replaces `contacts` with those of a step of this length. Each has the load that it bore in the
  /// last step, if it bore one.
  void find(const Pile& pile, float seconds, std::vector<Contact>& contacts);

 private:
  /// A circle that holds a body throughout the step.
  struct Reach {
    float bottom = 0;
    int body = 0;
    glm::vec2 centre{0};
    float radius = 0;
  };

  void sort_upwards(const Pile& pile, float seconds);
  void sweep(const Pile& pile, float seconds, std::vector<Contact>& contacts);
  void recall_loads(const Pile& pile, std::vector<Contact>& contacts);

  std::vector<Reach> reaches_;
  std::vector<int> neighbours_;

  /// The loads of each body, as linked lists of indices.
  std::vector<int> first_load_;
  std::vector<int> next_load_;
};

}  // namespace quintet::balls
