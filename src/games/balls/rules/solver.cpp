#include "games/balls/rules/solver.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

namespace quintet::balls {
namespace {

/// A disc's moment of inertia is m r² / 2, so a sideways impulse changes the speed of its rim twice
/// as much as that of its centre. A contact therefore gives way three times as easily along its
/// tangent as along its normal.
constexpr float kSpinMobility = 2;
constexpr float kTangentMassShare = 1 / (1 + kSpinMobility);

/// What one body gains at a contact the other loses, but for spin: friction turns both alike.
constexpr Lanes kMirror{1, 1, -1, 0};

/// The box is a body that nothing moves. It has several, taken by turns, so that a pack need not
/// wait to read what the last one wrote.
constexpr int kStandIns = 8;

/// Contacts of one colour share no body. Those left over have a pack each.
constexpr int kColours = 32;

}  // namespace

void Solver::reserve(int bodies) {
  const int contacts = kUsualContactsPerBody * bodies;
  collisions_.reserve(bodies);
  contacts_.reserve(contacts);
  lanes_.reserve(contacts);
  packs_.reserve(contacts / kLanes + kColours);
  motions_.reserve(bodies + kStandIns);
  colours_used_.reserve(bodies);
}

void Solver::step(Pile& pile, int ticks) {
  const int bodies = static_cast<int>(pile.bodies.size());
  collisions_.find(pile, kTickSeconds * static_cast<float>(ticks), contacts_);
  load_bodies(pile);
  assign_lanes(bodies);
  fill_packs(bodies);
  run_substeps(bodies, ticks);
  store_contacts(pile);
  bounce();
  store_bodies(pile);
}

void Solver::load_bodies(const Pile& pile) {
  motions_.clear();
  for (const Body& body : pile.bodies) {
    const Lanes velocity{body.velocity.x, body.velocity.y, body.spin, 0};
    motions_.push_back({.velocity = velocity,
                        .coasting = velocity,
                        .mobility = Lanes{1, 1, kSpinMobility, 0} / (body.radius * body.radius)});
  }
  motions_.resize(motions_.size() + kStandIns);
}

/// Gives each contact the first colour that both its bodies have free, and then lays the colours
/// end to end, each from the start of a pack.
void Solver::assign_lanes(int bodies) {
  colours_used_.assign(bodies, 0);
  lanes_.clear();
  std::array<int, kColours + 1> counts{};
  for (const Contact& contact : contacts_) {
    std::uint32_t box = 0;
    std::uint32_t& first = contact.load.first < 0 ? box : colours_used_[contact.load.first];
    std::uint32_t& second = colours_used_[contact.load.second];
    const int colour = std::countr_one(first | second);
    const std::uint32_t bit = colour < kColours ? 1U << colour : 0;
    first |= bit;
    second |= bit;
    lanes_.push_back(colour);
    ++counts[colour];
  }

  std::array<int, kColours + 1> next_lane{};
  int packs = 0;
  for (int colour = 0; colour <= kColours; ++colour) {
    next_lane[colour] = packs * kLanes;
    packs += colour < kColours ? (counts[colour] + kLanes - 1) / kLanes : counts[colour];
  }
  for (int& lane : lanes_) {
    const int colour = lane;
    lane = next_lane[colour];
    next_lane[colour] += colour < kColours ? 1 : kLanes;
  }
  packs_.resize(packs);
}

/// A lane that is left empty joins the box to itself, with no mass, and so does nothing.
void Solver::fill_packs(int bodies) {
  for (int index = 0; index < std::ssize(packs_); ++index) {
    Motion* box = &motions_[bodies + index % kStandIns];
    packs_[index] = {.first = {box, box, box, box}, .second = {box, box, box, box}};
  }
  for (std::size_t index = 0; index < contacts_.size(); ++index) {
    const Contact& contact = contacts_[index];
    Pack& pack = packs_[lanes_[index] / kLanes];
    const int lane = lanes_[index] % kLanes;
    if (contact.load.first >= 0) {
      pack.first[lane] = &motions_[contact.load.first];
    }
    pack.second[lane] = &motions_[contact.load.second];
    pack.normal_x[lane] = contact.normal.x;
    pack.normal_y[lane] = contact.normal.y;
    pack.gap[lane] = contact.gap;
    pack.mass[lane] = 1 / (pack.first[lane]->mobility[0] + pack.second[lane]->mobility[0]);
    pack.push[lane] = contact.load.push;
    pack.friction[lane] = contact.load.friction;
  }
}

[[gnu::always_inline]] inline void Solver::Pack::apply(Lanes more_push, Lanes more_friction) const {
  // The tangent is the normal turned anticlockwise: (-y, x).
  const std::array<Lanes, kLanes> impulses =
      transposed(more_push * normal_x - more_friction * normal_y,
                 more_push * normal_y + more_friction * normal_x, -more_friction, Lanes{});
  for (int lane = 0; lane < kLanes; ++lane) {
    Motion& a = *first[lane];
    Motion& b = *second[lane];
    a.velocity -= impulses[lane] * kMirror * a.mobility;
    b.velocity += impulses[lane] * b.mobility;
  }
}

/// A circle's normal passes through its centre, so a push causes no slip and friction no approach.
/// Both are therefore solved from one reading of the bodies.
[[gnu::always_inline]] inline void Solver::Pack::solve(const Physics& physics, float seconds) {
  const auto velocity = [&](int lane) {
    return second[lane]->velocity - first[lane]->velocity * kMirror;
  };
  const auto travel = [&](int lane) { return second[lane]->travel - first[lane]->travel; };
  const auto [speed_x, speed_y, spin, unused] =
      transposed(velocity(0), velocity(1), velocity(2), velocity(3));
  const std::array<Lanes, kLanes> moved = transposed(travel(0), travel(1), travel(2), travel(3));

  // A gap may close entirely in this substep. An overlap opens by a small share, and never fast.
  const Lanes closing_speed = (gap + moved[0] * normal_x + moved[1] * normal_y) * (1 / seconds);
  const Lanes allowed = greater(greater(closing_speed, closing_speed * physics.recovery),
                                splat(-kPhysics.fastest_recovery));
  const Lanes parting = speed_x * normal_x + speed_y * normal_y;
  const Lanes new_push = greater((push - mass * (parting + allowed)) * (1 - physics.leak), Lanes{});

  const Lanes slip = speed_y * normal_x - speed_x * normal_y - spin;
  const Lanes new_friction =
      within(friction - mass * kTangentMassShare * slip, new_push * kPhysics.friction);

  const Lanes more_push = new_push - push;
  const Lanes more_friction = new_friction - friction;
  push = new_push;
  friction = new_friction;
  hardest_push = greater(hardest_push, new_push);
  apply(more_push, more_friction);
}

/// Each substep starts by giving every contact's last impulse again. Normals stand still within a
/// step, so for any one body those add up to just what its contacts did to it last time: its
/// velocity less its coasting velocity. That spares a second pass over the contacts.
void Solver::run_substeps(int bodies, int ticks) {
  const Physics physics = ticks == 1 ? kPhysics : kRoughPhysics;
  const float seconds =
      kTickSeconds * static_cast<float>(ticks) / static_cast<float>(physics.substeps);
  const Lanes fall{0, -kPhysics.gravity * seconds, 0, 0};
  const Lanes drag{0, 0, kPhysics.rolling_drag * seconds, 0};
  const std::span<Motion> moving(motions_.data(), bodies);
  const auto coast = [&](Motion& motion, Lanes from) {
    const Lanes from_contacts = motion.velocity - motion.coasting;
    motion.coasting = from + fall - within(from, drag);
    motion.velocity = motion.coasting + from_contacts;
  };

  for (const Pack& pack : packs_) {
    pack.apply(pack.push, pack.friction);
  }
  for (Motion& motion : moving) {
    coast(motion, motion.coasting);
  }
  for (int left = physics.substeps - 1; left >= 0; --left) {
    for (Pack& pack : packs_) {
      pack.solve(physics, seconds);
    }
    for (Motion& motion : moving) {
      motion.travel += motion.velocity * seconds;
      if (left > 0) {
        coast(motion, motion.velocity);
      }
    }
  }
}

void Solver::store_contacts(Pile& pile) {
  constexpr float kMost = kPhysics.greatest_impulse;
  pile.loads.clear();
  for (std::size_t index = 0; index < contacts_.size(); ++index) {
    Contact& contact = contacts_[index];
    const Pack& pack = packs_[lanes_[index] / kLanes];
    const int lane = lanes_[index] % kLanes;
    contact.pressed = pack.hardest_push[lane] > 0;
    contact.load.push = std::min(float{pack.push[lane]}, kMost);
    contact.load.friction = std::clamp(float{pack.friction[lane]}, -kMost, kMost);
    if (contact.load.push > 0) {
      pile.loads.push_back(contact.load);
    }
  }
}

/// The substeps stop a collision dead. This gives some of its speed back.
void Solver::bounce() {
  for (std::size_t index = 0; index < contacts_.size(); ++index) {
    const Contact& contact = contacts_[index];
    if (contact.approach < kPhysics.least_bounce || !contact.pressed) {
      continue;
    }
    const Pack& pack = packs_[lanes_[index] / kLanes];
    const int lane = lanes_[index] % kLanes;
    const Lanes velocity = pack.second[lane]->velocity - pack.first[lane]->velocity;
    const float parting = velocity[0] * contact.normal.x + velocity[1] * contact.normal.y;
    Lanes push{};
    push[lane] = pack.mass[lane] * std::max(kPhysics.restitution * contact.approach - parting, 0.F);
    pack.apply(push, Lanes{});
  }
}

void Solver::store_bodies(Pile& pile) const {
  for (std::size_t index = 0; index < pile.bodies.size(); ++index) {
    Body& body = pile.bodies[index];
    const Lanes travel = motions_[index].travel;
    const Lanes velocity = within(motions_[index].velocity, splat(kPhysics.top_speed));
    const float nearest = body.radius * (1 - kPhysics.deepest_dent);
    body.position = {std::clamp(body.position.x + travel[0], nearest, pile.width - nearest),
                     std::max(body.position.y + travel[1], nearest)};
    body.velocity = {velocity[0], std::min(float{velocity[1]}, kPhysics.fastest_rise)};
    body.spin = velocity[2];
    body.angle += travel[2] / (2 * std::numbers::pi_v<float> * body.radius);
    body.angle -= std::trunc(body.angle);
  }
}

}  // namespace quintet::balls
