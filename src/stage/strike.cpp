#include "stage/strike.hpp"

#include <algorithm>

namespace quintet {
namespace {

constexpr float kSwellSeconds = 0.5F;
constexpr float kHushSeconds = 1.2F;

constexpr Colour kSentColour = rgb(0xffa63d);
constexpr Colour kCancelledColour = rgb(0x7df3ff);

/// The comet of an attack grows with it, up to this many bubbles or rows.
constexpr int kLargestComet = 10;

Stream comet(glm::vec2 from, glm::vec2 to, Colour colour, int amount) {
  const int strength = std::min(amount, kLargestComet);
  return {.from = from,
          .to = to,
          .colour = colour,
          .count = 12 + strength,
          .size = 0.7F + 0.06F * static_cast<float>(strength)};
}

}  // namespace

Text describe_waiting(Waiting waiting) {
  return waiting.all > 0 ? Text("versus.waiting", waiting.all) : Text();
}

bool ThreatMotion::grow() {
  swelling_.start(kSwellSeconds);
  if (hush_.running()) {
    return false;
  }
  hush_.start(kHushSeconds);
  return true;
}

void ThreatMotion::advance(float seconds) {
  swelling_.advance(seconds);
  hush_.advance(seconds);
}

void show_strike(Effects& effects, const Strike& strike) {
  constexpr float kLinePitch = 1.7F;
  Caption caption{.origin = strike.words, .style = strike.style, .seconds = 1.1F, .rise = 0.5F};
  const auto say = [&](const Text& text, Colour colour, int channel) {
    caption.text = text;
    caption.style.colour = colour;
    caption.channel = channel;
    effects.say(caption);
    caption.origin.y -= kLinePitch * strike.style.height;
  };
  if (strike.sent > 0) {
    effects.stream(comet(strike.origin, strike.away, kSentColour, strike.sent));
    say({"versus.sent", strike.sent}, kSentColour, strike.sent_channel);
  }
  if (strike.cancelled > 0) {
    effects.stream(comet(strike.origin, strike.meter, kCancelledColour, strike.cancelled));
    effects.burst({.origin = strike.meter,
                   .colour = kCancelledColour,
                   .speed = 7,
                   .size = 0.26F,
                   .seconds = 0.45F,
                   .sparks = true,
                   .delay_seconds = 0.35F});
    say({"versus.blocked", strike.cancelled}, kCancelledColour, strike.cancelled_channel);
  }
}

}  // namespace quintet
