#include "games/balls/view/reactions.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "games/balls/view/captions.hpp"
#include "games/balls/view/guides.hpp"
#include "games/balls/view/palette.hpp"
#include "games/balls/view/sounds.hpp"
#include "sound/synth.hpp"
#include "stage/flourishes.hpp"

namespace quintet::balls {
namespace {

using Kind = Event::Kind;

constexpr int kChainTicks = 45;

/// From this exponent (128) a merge has a chord under it, and the first of its kind is announced.
constexpr Exponent kGrandExponent = 7;

/// Lesser balls (up to 16) are dealt from the start, and so are no discovery.
constexpr Exponent kFirstDiscovered = 5;

/// In units a second: the speed of a fall from the hand to the floor.
constexpr float kLoudestImpact = 28;

/// The next impact must be this many times as fast to be heard at once, and the bar then falls by
/// `kUnmasking` a tick. An even rattle is thinned to about ten clacks a second.
constexpr float kMasking = 3;
constexpr float kUnmasking = 0.82F;

}  // namespace

void Reactions::recall(Collection collection) {
  collected_ = std::bit_width(static_cast<std::uint64_t>(collection.highest) / 2);
  discovering_ = collection.grows;
}

bool Reactions::react(std::span<const Event> events) {
  const Exponent highest_before = highest_;
  ticks_since_merge_ = std::min(ticks_since_merge_ + 1, kChainTicks);
  for (const Event& event : events) {
    if (event.kind == Kind::Dropped) {
      feedback_.play({.sound = kWhooshSound,
                      .rate = 1.25F - 0.35F * std::min(radius_of(event.exponent), 1.F)});
    } else if (event.kind == Kind::Merged) {
      merge(event);
    } else if (event.kind == Kind::Ended) {
      end(event);
    }
  }
  sound_loudest_impact(events);
  sound_alarm();
  highest_ = box_.highest();
  return highest_ > highest_before;
}

void Reactions::merge(const Event& event) {
  chain_ = std::exchange(ticks_since_merge_, 0) < kChainTicks ? chain_ + 1 : 1;
  const float radius = radius_of(event.exponent);
  const Colour colour = glow_of(event.exponent);
  effects_.ring(event.place, 2 * radius + 1.9F, colour);
  effects_.burst({.origin = event.place,
                  .colour = colour,
                  .count = 12 + 2 * std::min(event.exponent, kGoal),
                  .speed = 7 + 2.5F * radius,
                  .size = 0.28F + 0.06F * radius,
                  .gravity = 16,
                  .spread = glm::vec2(1.3F * radius)});
  const std::int64_t value = value_of(event.exponent);
  effects_.say(points_caption(std::max(event.points, value), event.place, radius,
                              event.points > value ? kGold : kWhite));

  // A discovery has the top of the box to itself.
  if (!showcase_.running()) {
    praise(event);
  }

  constexpr int kHighestStep = 12;
  feedback_.play({.sound = kDingSound,
                  .rate = pentatonic_rate(std::min(event.exponent - 2, kHighestStep) - 3)});
  if (event.exponent >= kGrandExponent) {
    feedback_.play({.sound = kGrandSound});
  }
  feedback_.vibrate({{8 + 2 * std::min(event.exponent, kGoal)}});
  if (event.exponent > highest_) {
    celebrate(event);
  }
}

void Reactions::praise(const Event& event) {
  constexpr std::array kPraise{"praise.nice", "praise.juicy", "praise.wild", "praise.crazy",
                               "praise.unreal"};
  constexpr int kFirstPraised = 3;
  // Only in Combo do the rules count a chain, and pay for it.
  const bool paid = event.points > 0;
  if (paid && event.link > 1) {
    const float height = 0.55F + 0.07F * static_cast<float>(std::min(event.link, 6));
    effects_.say(kVoice.headline({"combo.chain", event.link}, 11.4F, height, kWhite, Praise));
  } else if (!paid && chain_ >= kFirstPraised) {
    const TextId word = kPraise[std::min<std::size_t>(chain_ - kFirstPraised, kPraise.size() - 1)];
    effects_.say(kVoice.headline({"balls.chain", word, chain_}, 11.4F, 0.85F, kWhite, Praise));
  }
}

void Reactions::celebrate(const Event& event) {
  const bool discovery =
      discovering_ && event.exponent > std::max(collected_, kFirstDiscovered - 1);
  if (discovery) {
    showcase_.start(event.exponent, event.place);
    Caption caption = kVoice.headline("balls.discovery", 12.1F, 0.85F, kGold, Praise);
    caption.seconds = Showcase::kSeconds;
    effects_.say(caption);
  } else if (event.exponent >= kGoal) {
    Caption caption =
        kVoice.headline(Text::verbatim(label_of(event.exponent) + "!"), 9.2F, 2, kGold, Record);
    caption.seconds = 2.6F;
    effects_.say(caption);
  } else if (event.exponent >= kGrandExponent) {
    effects_.say(
        kVoice.headline({"balls.first", text_of(event.exponent)}, 9.8F, 0.8F, kGold, Record));
  } else {
    return;
  }
  if (event.exponent < kGoal) {
    feedback_.play({.sound = kRecordSound, .delay_seconds = 0.12F});
    return;
  }
  throw_confetti(effects_, {kMiddle, 9}, kBoxWidth, kPetals);
  feedback_.play({.sound = kFanfareSound});
  feedback_.vibrate({{60, 60, 140}});
}

void Reactions::end(const Event& event) {
  effects_.ring(event.place, 2 * radius_of(event.exponent) + 4, kDanger);
  feedback_.play({.sound = kWhistleSound});
  feedback_.vibrate({{120}});
}

void Reactions::sound_loudest_impact(std::span<const Event> events) {
  masking_speed_ *= kUnmasking;
  const auto loudest = std::ranges::max_element(events, {}, &Event::speed);
  if (loudest == events.end() || loudest->speed <= masking_speed_) {
    return;
  }
  masking_speed_ = kMasking * loudest->speed;
  // A larger ball rings lower. Loudness follows a root of the speed, so that a nudge is still
  // heard.
  feedback_.play({.sound = loudest->kind == Kind::Knocked ? kKnockSound : kClackSound,
                  .gain = std::pow(std::min(loudest->speed / kLoudestImpact, 1.F), 0.7F),
                  .rate = pentatonic_rate(3 - std::min(loudest->exponent, kGoal))});
}

void Reactions::sound_alarm() {
  const int ticks = box_.ticks_over();
  if (ticks == kTicksBeforeAlarm) {
    Caption warning = kVoice.headline("balls.over-the-line", 10.6F, 0.85F, kGold, Praise);
    warning.seconds = static_cast<float>(box_.tuning().grace_ticks - ticks) * kTickSeconds;
    effects_.say(warning);
  }
  if (ticks % kTicksBetweenBeeps == kTicksBeforeAlarm) {
    feedback_.play({.sound = kAlarmSound, .rate = pentatonic_rate(ticks / kTicksBetweenBeeps)});
  }
}

}  // namespace quintet::balls
