#include "stage/effects.hpp"

#include <cmath>

#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet {
namespace {

constexpr float kRingSeconds = 0.38F;
constexpr float kAirDragPerSecond = 2.6F;

/// When there is no room, the oldest makes way.
template <class Item>
void add_within_capacity(std::vector<Item>& items, const Item& item) {
  if (items.size() == items.capacity()) {
    items.erase(items.begin());
  }
  items.push_back(item);
}

template <class Item>
void grow_older(std::vector<Item>& items, float seconds) {
  for (Item& item : items) {
    item.life.age += seconds;
  }
  std::erase_if(items, [](const Item& item) { return item.life.progress() >= 1; });
}

}  // namespace

Caption Voice::headline(const Text& text, float y, float height, Colour colour, int channel,
                        float delay_seconds) const {
  return {.text = text,
          .origin = {middle, y},
          .style = {.height = height, .max_width = max_width, .colour = colour, .outline = outline},
          .seconds = seconds,
          .rise = rise,
          .channel = channel,
          .delay_seconds = delay_seconds};
}

Effects::Effects() {
  particles_.reserve(kMostParticles);
  rings_.reserve(kMostRings);
  captions_.reserve(kMostCaptions);
}

void Effects::burst(const Burst& burst) {
  for (int index = 0; index < burst.count; ++index) {
    const float angle = random_.between(0, 2 * kPi);
    const glm::vec2 outward{std::cos(angle), std::sin(angle)};
    Particle particle{.life = {.age = -burst.delay_seconds}, .gravity = burst.gravity};
    particle.life.seconds = burst.seconds * random_.between(0.7F, 1.2F);
    particle.position = burst.origin + outward * burst.spread * random_.between(0.3F, 1);
    particle.velocity = (outward + glm::vec2(0, 0.45F)) * burst.speed * random_.between(0.45F, 1);
    particle.colour = mix(burst.colour, kWhite, ease_in(random_.between(0, 0.85F)));
    particle.size = burst.size * random_.between(0.7F, 1.3F);
    particle.spin = burst.sparks ? 0 : std::copysign(random_.between(5, 14), outward.x);
    add_within_capacity(particles_, particle);
  }
}

void Effects::stream(const Stream& stream) {
  constexpr float kFlightSeconds = 0.5F;
  constexpr float kSecondsApart = 0.009F;
  // The air slows a spark, which must set out this much faster to arrive.
  const float haste = kAirDragPerSecond / (1 - std::exp(-kAirDragPerSecond * kFlightSeconds));
  for (int index = stream.count - 1; index >= 0; --index) {
    const float lag = static_cast<float>(index) / static_cast<float>(stream.count);
    const float angle = random_.between(0, 2 * kPi);
    const glm::vec2 stray = lag * stream.size * glm::vec2(std::cos(angle), std::sin(angle));
    add_within_capacity(
        particles_,
        {.life = {.age = -kSecondsApart * static_cast<float>(index), .seconds = kFlightSeconds},
         .position = stream.from + stray,
         .velocity = (stream.to - stream.from) * haste,
         .colour = index == 0 ? kWhite : stream.colour.faded(1 - 0.6F * lag),
         .size = stream.size * (1 - 0.7F * lag)});
  }
}

void Effects::ring(glm::vec2 centre, float diameter, Colour colour) {
  add_within_capacity(rings_, {.life = {.seconds = kRingSeconds},
                               .centre = centre,
                               .diameter = diameter,
                               .colour = colour});
}

void Effects::say(const Caption& caption) {
  if (caption.text.empty()) {
    return;
  }
  std::erase_if(captions_, [&](const LiveCaption& live) {
    return caption.channel != 0 && live.caption.channel == caption.channel;
  });
  add_within_capacity(
      captions_,
      {.life = {.age = -caption.delay_seconds, .seconds = caption.seconds}, .caption = caption});
}

void Effects::advance(float seconds) {
  const float drag = std::exp(-kAirDragPerSecond * seconds);
  for (Particle& particle : particles_) {
    if (particle.life.age < 0) {
      continue;
    }
    particle.velocity.y -= particle.gravity * seconds;
    particle.velocity *= drag;
    particle.position += particle.velocity * seconds;
  }
  grow_older(particles_, seconds);
  grow_older(rings_, seconds);
  grow_older(captions_, seconds);
}

bool Effects::running() const {
  return !particles_.empty() || !rings_.empty() || !captions_.empty();
}

void Effects::draw_bits(Frame& frame, int shape_batch) const {
  for (const Ring& ring : rings_) {
    const float progress = ring.life.progress();
    const float diameter = ring.diameter * (0.45F + 0.55F * ease_out(progress));
    draw_shape(frame, shape_batch,
               {.centre = {ring.centre, 0},
                .size = glm::vec2(diameter),
                .colour = ring.colour.faded(1 - progress),
                .corner = diameter / 2,
                .stroke = ring.diameter * 0.06F * (1.1F - progress)});
  }

  for (const Particle& particle : particles_) {
    if (particle.life.age < 0) {
      continue;
    }
    const float size = particle.size * (1 - phase(particle.life.progress(), 0.6F, 1));
    const float turn = particle.spin * (particle.life.age + particle.life.seconds);
    const bool spark = particle.spin == 0;
    const float flutter = spark ? 1 : 0.35F + 0.4F * std::abs(std::cos(turn * 1.3F));
    draw_shape(frame, shape_batch,
               {.centre = {particle.position, 0},
                .size = {size, size * flutter},
                .colour = particle.colour,
                .corner = size * (spark ? 0.5F : 0.15F),
                .radians = turn});
  }
}

void Effects::draw(Frame& frame, const Stage& stage, int shape_batch, int glyph_batch) const {
  if (!stage.calm) {
    draw_bits(frame, shape_batch);
  }
  for (const auto& [life, caption] : captions_) {
    if (life.age < 0) {
      continue;
    }
    constexpr float kPopSeconds = 0.2F;
    const float opacity = 1 - phase(life.progress(), 0.75F, 1);
    const glm::vec2 lift{0, caption.rise * ease_out(life.progress())};
    const Pose pose{.position = {caption.origin + lift, 0},
                    .scale = glm::vec3(overshoot(phase(life.age, 0, kPopSeconds)))};
    TextStyle style = caption.style;
    style.colour = style.colour.faded(opacity);
    style.outline = style.outline.faded(opacity * opacity);
    stage.font.draw(frame, glyph_batch, caption.text, pose.matrix(), style);
  }
}

}  // namespace quintet
