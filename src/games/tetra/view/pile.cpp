#include "games/tetra/view/pile.hpp"

#include <bit>
#include <utility>

#include "games/tetra/rules/tuning.hpp"
#include "games/tetra/view/cubes.hpp"
#include "games/tetra/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::tetra {
namespace {

constexpr float kFlashSeconds = 0.22F;
constexpr float kRiseSeconds = 0.3F;
constexpr float kShardSeconds = 0.75F;
constexpr float kShardGravity = 42;

/// Calm cubes shrink where they stand, and are gone before the rows above them sink.
constexpr float kCalmShardSeconds = 0.18F;

constexpr Colour kGloom = rgb(0x4d5270);

/// In radians, at most, about each axis.
constexpr glm::vec3 kRockTilt{0.08F, 0.18F, 0.06F};

/// A player's cube that plugs a row of garbage keeps its own look.
bool is_rock(char paint, bool in_garbage) {
  return in_garbage && (paint == '#' || paint == kGem);
}

/// It stands on a corner, half out of its rock.
void draw_gem(Frame& frame, glm::vec3 rock) {
  frame.add_solid(Cubes,
                  {.position = rock + glm::vec3(0, 0, 0.45F),
                   .scale = glm::vec3(0.72F),
                   .radians = {0.3F, 0.3F, kPi / 4}},
                  kGemColour);
}

/// Each rock sits a little askew, and keeps its tilt and its shade as it rises. `depth` is as from
/// `depth_of_garbage`.
void draw_rock(Frame& frame, glm::vec3 centre, int x, int depth, float stone) {
  Random grain(depth * kColumns + x);
  glm::vec3 radians{0};
  for (int axis = 0; axis < 3; ++axis) {
    radians[axis] = grain.between(-kRockTilt[axis], kRockTilt[axis]);
  }
  const Colour colour =
      mix(colour_of_garbage(depth), kGloom, grain.between(0, 0.14F) + 0.7F * stone);
  // What is still under the floor is left out, so that a row seems to come up through it.
  if (const float hidden = std::max(0.5F - centre.y, 0.F); hidden < 1) {
    frame.add_solid(Rocks,
                    {.position = centre + glm::vec3(0, hidden / 2, (1 - kRockDepth) / 2),
                     .scale = {1, 1 - hidden, kRockDepth},
                     .radians = radians},
                    colour);
  }
}

/// Where a row was, until those rows went from under it.
int before_clearing(int row, RowSet cleared) {
  for (; cleared != 0 && std::countr_zero(cleared) <= row; cleared &= cleared - 1) {
    ++row;
  }
  return row;
}

}  // namespace

Pile::Pile() {
  shards_.reserve(kMostShards);
}

void Pile::follow(const Event& event, const Rules::State& state) {
  const Tuning& tuning = state.tuning();
  if (event.type == Event::Type::RowCleared) {
    clearing_ |= RowSet{1} << event.row;
    burst(event, depth_of_garbage(state, event.row));
  } else if (event.type == Event::Type::Locked) {
    cleared_ = std::exchange(clearing_, 0);
    last_locked_ = event.to;
    flash_.start(kFlashSeconds);
    // The rows have sunk by the time that the next piece enters.
    sink_.start(static_cast<float>(tuning.entry_ticks + state.clear_ticks() - 2) / 60.F);
  } else if (event.type == Event::Type::GarbageRose) {
    risen_ = event.garbage;
    last_locked_ = last_locked_.moved({0, risen_});
    rise_.start(kRiseSeconds);
  } else if (event.type == Event::Type::Entered) {
    sink_ = {};
  }
}

void Pile::burst(const Event& cleared, int depth) {
  if (std::ssize(shards_) + kColumns > kMostShards) {
    shards_.erase(shards_.begin(), shards_.begin() + kColumns);
  }
  for (int x = 0; x < kColumns; ++x) {
    Shard shard{.start = {centre_of({x, cleared.row}), -0.5F},
                .colour = colour_of(cleared.paint[x])};
    shard.velocity.x = (shard.start.x - kColumns / 2.F) * random_.between(0.7F, 1.7F);
    shard.velocity.y = random_.between(4, 13);
    shard.velocity.z = random_.between(7, 14);
    shard.spin.x = random_.between(-9, 9);
    shard.spin.y = random_.between(-9, 9);
    if (is_rock(cleared.paint[x], cleared.garbage > 0)) {
      // Rock is heavy: it tumbles out of the wall, where a cube would fly.
      shard.velocity *= glm::vec3(0.3F, 0.3F, 0.6F);
      shard.colour = colour_of_garbage(depth);
      shard.layer = Rocks;
    }
    if (cleared.paint[x] == kGem) {
      shard = {
          .start = shard.start, .velocity = {0, 22, 9}, .spin = shard.spin, .colour = kGemColour};
    }
    shards_.push_back(shard);
  }
}

void Pile::advance(float seconds) {
  sink_.advance(seconds);
  rise_.advance(seconds);
  flash_.advance(seconds);
  for (Shard& shard : shards_) {
    shard.age += seconds;
  }
  std::erase_if(shards_, [](const Shard& shard) { return shard.age >= kShardSeconds; });
}

bool Pile::running() const {
  return sink_.running() || rise_.running() || flash_.running() || !shards_.empty();
}

float Pile::lift_of(int row) const {
  const float still_up = 1 - ease_in(phase(sink_.progress(), 0.45F, 1));
  const float still_down = static_cast<float>(risen_) * (1 - ease_out(rise_.progress()));
  return static_cast<float>(before_clearing(row, cleared_) - row) * still_up - still_down;
}

// From the top right, which is nearest to the eye, so that the faces that are hidden are not
// shaded.
void Pile::draw(Frame& frame, const Rules::State& state, float gloom, bool calm) const {
  const Cells fresh = last_locked_.cells();
  for (int y = state.well.height() - 1; y >= 0; --y) {
    const int was_at = before_clearing(y, cleared_);
    const float reaches = 0.7F * static_cast<float>(std::min(y, kWellRows)) / kWellRows;
    const float stone = phase(gloom, reaches, reaches + 0.3F);
    const glm::vec3 offset{0, lift_of(y), (calm ? 0 : 0.9F * wobble(stone, 1)) - 0.5F};
    for (int x = kColumns - 1; x >= 0; --x) {
      if (state.paint[y][x] == '.') {
        continue;
      }
      const glm::vec3 centre = glm::vec3(centre_of({x, y}), 0) + offset;
      if (is_rock(state.paint[y][x], y < state.garbage.in_well)) {
        draw_rock(frame, centre, x, depth_of_garbage(state, y), stone);
        if (state.paint[y][x] == kGem) {
          draw_gem(frame, centre);
        }
        continue;
      }
      const float flash =
          !calm && std::ranges::contains(fresh, Cell{x, was_at}) ? 1 - flash_.progress() : 0;
      const Colour colour = mix(colour_of(state.paint[y][x]), kWhite, 0.7F * flash);
      frame.add_solid(Cubes, {.position = centre}, mix(colour, kGloom, 0.82F * stone));
    }
  }
  draw_shards(frame, calm);
  draw_shadows(frame, state);
  draw_gleams(frame, state, gloom);
}

void Pile::draw_shadows(Frame& frame, const Rules::State& state) const {
  for (int y = 0; y < kWellRows; ++y) {
    for (int x = 0; x < kColumns; ++x) {
      // Bit 0 is this cell, and bit 1 the one above it.
      const RowSet upwards = state.well.column(x) >> y;
      if ((upwards & 3U) == 1 && upwards > 1 && lift_of(y) + static_cast<float>(y) >= 0) {
        draw_on_top(frame, centre_of({x, y}) + glm::vec2(0, lift_of(y)), kShadow,
                    is_rock(state.paint[y][x], y < state.garbage.in_well) ? kRockDepth : 1);
      }
    }
  }
}

void Pile::draw_gleams(Frame& frame, const Rules::State& state, float gloom) {
  constexpr float kLength = 1.3F;
  const glm::mat4 floor = Pose{.radians = {-kPi / 2, 0, 0}}.matrix();
  for (int x = 0; x < kColumns; ++x) {
    if (const char paint = state.paint[0][x]; paint != '.' && gloom < 1) {
      const Colour colour = is_rock(paint, state.garbage.in_well > 0)
                                ? colour_of_garbage(depth_of_garbage(state, 0))
                                : colour_of(paint);
      draw_shape(frame, Marks,
                 {.centre = {centre_of({x, 0}).x, -kLength / 2, 0},
                  .size = {kCubeSize, kLength},
                  .colour = colour.faded(0.55F * (1 - gloom)),
                  .fade = 1},
                 floor);
    }
  }
}

void Pile::draw_shards(Frame& frame, bool calm) const {
  for (const Shard& shard : shards_) {
    const float life = shard.age / (calm ? kCalmShardSeconds : kShardSeconds);
    const float flown = calm ? 0 : shard.age;
    const glm::vec3 fall{0, -kShardGravity * flown * flown / 2, 0};
    frame.add_solid(shard.layer,
                    {.position = shard.start + shard.velocity * flown + fall,
                     .scale = glm::vec3(1 - life),
                     .radians = shard.spin * flown},
                    calm || shard.layer == Rocks
                        ? shard.colour
                        : mix(kWhite, shard.colour, phase(life, 0, 0.25F)));
  }
}

}  // namespace quintet::tetra
