#include "games/tetra/view/pile.hpp"

#include <utility>

#include "games/tetra/rules/tuning.hpp"
#include "games/tetra/view/cubes.hpp"
#include "games/tetra/view/palette.hpp"

namespace quintet::tetra {
namespace {

constexpr float kFlashSeconds = 0.22F;
constexpr float kShardSeconds = 0.75F;
constexpr float kShardGravity = 42;

/// Calm cubes shrink where they stand, and are gone before the rows above them sink.
constexpr float kCalmShardSeconds = 0.18F;

}  // namespace

Pile::Pile() {
  shards_.reserve(kMostShards);
}

void Pile::follow(const Event& event, const Tuning& tuning) {
  if (event.type == Event::Type::RowCleared) {
    clearing_ |= RowSet{1} << event.row;
    burst(event.row, event.paint);
  } else if (event.type == Event::Type::Locked) {
    cleared_ = std::exchange(clearing_, 0);
    last_locked_ = event.to;
    flash_.start(kFlashSeconds);
    // The rows have sunk by the time that the next piece enters.
    sink_.start(static_cast<float>(tuning.entry_ticks + tuning.clear_ticks - 2) / 60.F);
  } else if (event.type == Event::Type::Entered) {
    sink_ = {};
  }
}

void Pile::burst(int row, const PaintedRow& paint) {
  if (std::ssize(shards_) + kColumns > kMostShards) {
    shards_.erase(shards_.begin(), shards_.begin() + kColumns);
  }
  for (int x = 0; x < kColumns; ++x) {
    Shard shard{.start = {centre_of({x, row}), -0.5F}, .colour = colour_of(paint[x])};
    shard.velocity.x = (shard.start.x - kColumns / 2.F) * random_.between(0.7F, 1.7F);
    shard.velocity.y = random_.between(4, 13);
    shard.velocity.z = random_.between(7, 14);
    shard.spin.x = random_.between(-9, 9);
    shard.spin.y = random_.between(-9, 9);
    shards_.push_back(shard);
  }
}

void Pile::advance(float seconds) {
  sink_.advance(seconds);
  flash_.advance(seconds);
  for (Shard& shard : shards_) {
    shard.age += seconds;
  }
  std::erase_if(shards_, [](const Shard& shard) { return shard.age >= kShardSeconds; });
}

bool Pile::running() const {
  return sink_.running() || flash_.running() || !shards_.empty();
}

void Pile::draw(Frame& frame, const Rules::State& state, float gloom, bool calm) const {
  const float still_up = 1 - ease_in(phase(sink_.progress(), 0.45F, 1));
  const Cells fresh = last_locked_.cells();
  int was_at = 0;
  for (int y = 0; y < state.well.height(); ++y, ++was_at) {
    while (((cleared_ >> was_at) & 1U) != 0) {
      ++was_at;
    }
    const float reaches = 0.7F * static_cast<float>(std::min(y, kWellRows)) / kWellRows;
    const float stone = phase(gloom, reaches, reaches + 0.3F);
    const float heave = calm ? 0 : 0.9F * wobble(stone, 1);
    for (int x = 0; x < kColumns; ++x) {
      if (state.paint[y][x] == '.') {
        continue;
      }
      const float flash =
          !calm && std::ranges::contains(fresh, Cell{x, was_at}) ? 1 - flash_.progress() : 0;
      const Colour colour = mix(colour_of(state.paint[y][x]), kWhite, 0.7F * flash);
      const glm::vec3 shift{0, static_cast<float>(was_at - y) * still_up, heave - 0.5F};
      frame.add_solid(Cubes, {.position = glm::vec3(centre_of({x, y}), 0) + shift},
                      mix(colour, rgb(0x4d5270), 0.82F * stone));
    }
  }

  for (const Shard& shard : shards_) {
    const float life = shard.age / (calm ? kCalmShardSeconds : kShardSeconds);
    const float flown = calm ? 0 : shard.age;
    const glm::vec3 fall{0, -kShardGravity * flown * flown / 2, 0};
    frame.add_solid(Cubes,
                    {.position = shard.start + shard.velocity * flown + fall,
                     .scale = glm::vec3(1 - life),
                     .radians = shard.spin * flown},
                    calm ? shard.colour : mix(kWhite, shard.colour, phase(life, 0, 0.25F)));
  }
}

}  // namespace quintet::tetra
