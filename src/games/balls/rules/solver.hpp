#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/balls/rules/collisions.hpp"
#include "games/balls/rules/lanes.hpp"
#include "games/balls/rules/physics.hpp"
#include "games/balls/rules/pile.hpp"

namespace quintet::balls {

/// Moves a pile through time, by warm-started soft impulses in many short substeps, four contacts
/// at once. docs/physics.md derives the method.
///
/// It keeps only working space: the result of a step depends on the pile alone.
class Solver {
 public:
  /// Makes room, so that stepping allocates nothing.
  void reserve(int bodies);

  /// Play takes one tick at a step. A step of more is by `kRoughPhysics`.
  void step(Pile& pile, int ticks = 1);

  /// What touched, or nearly did, in the last step.
  std::span<const Contact> contacts() const { return contacts_; }

 private:
  /// A body during a step, in one cache line. The lanes of each member are x, y, spin and nothing.
  struct alignas(64) Motion {
    Lanes velocity{};

    /// What its velocity would be in this substep if nothing touched it.
    Lanes coasting{};

    /// How far it has come since the step began.
    Lanes travel{};

    /// The velocity that it gains from a unit of impulse. The box gains none.
    Lanes mobility{};
  };

  /// Up to four contacts that share no body, one in each lane.
  struct Pack {
    std::array<Motion*, kLanes> first{};
    std::array<Motion*, kLanes> second{};
    Lanes normal_x{};
    Lanes normal_y{};
    Lanes gap{};

    /// The impulse that changes the speed of approach by one.
    Lanes mass{};

    Lanes push{};
    Lanes friction{};
    Lanes hardest_push{};

    void solve(const Physics& physics, float seconds);
    void apply(Lanes more_push, Lanes more_friction) const;
  };

  void load_bodies(const Pile& pile);
  void assign_lanes(int bodies);
  void fill_packs(int bodies);
  void run_substeps(int bodies, int ticks);
  void store_contacts(Pile& pile);
  void bounce();
  void store_bodies(Pile& pile) const;

  Collisions collisions_;
  std::vector<Contact> contacts_;
  std::vector<Motion> motions_;
  std::vector<Pack> packs_;

  /// For each body, the colours of its contacts as bits.
  std::vector<std::uint32_t> colours_used_;

  /// For each contact, its lane, counting through all the packs.
  std::vector<int> lanes_;
};

}  // namespace quintet::balls
