#include "games/bubbles/view/reactions.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "games/bubbles/view/captions.hpp"
#include "games/bubbles/view/cluster.hpp"
#include "games/bubbles/view/debris.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "sound/synth.hpp"
#include "stage/strike.hpp"

namespace quintet::bubbles {
namespace {

constexpr int kMatchVibration = 50;

/// Each ring of pops sounds a note higher, for as many as there is room to cue.
constexpr int kMostPopsHeard = 4;

struct Praise {
  int fallen = 0;
  TextId word;
};

constexpr std::array kPraise{Praise{25, "praise.genius"}, Praise{15, "praise.brilliant"},
                             Praise{8, "praise.clever"}, Praise{4, "praise.smart"}};

}  // namespace

void Reactions::fired(const Event& shot) {
  constexpr double kSmokeDistance = 1.9;
  feedback_.play({.sound = kThumpSound});
  effects_.burst({.origin = on_stage(shot.flight.point_at(kSmokeDistance)),
                  .colour = kWhite.faded(0.7F),
                  .count = 7,
                  .speed = 3.5F,
                  .size = 0.32F,
                  .seconds = 0.3F,
                  .gravity = 0,
                  .sparks = true});
}

void Reactions::bounced(glm::vec2 place) {
  feedback_.play({.sound = kClackSound, .gain = 0.4F, .rate = pentatonic_rate(3)});
  effects_.ring({std::copysign(kHalfWidth, place.x), place.y}, 1.3F, kWhite);
}

void Reactions::landed(const Event& shot, int rings) {
  feedback_.play({.sound = kClackSound});
  if (!shot.outcome.match.made()) {
    return;
  }
  const int pops = std::min(std::max(rings, kSmallestMatch), kMostPopsHeard);
  for (int pop = 0; pop < pops; ++pop) {
    feedback_.play({.sound = kPopSound,
                    .rate = pentatonic_rate(pop),
                    .delay_seconds = Debris::kRippleSeconds * static_cast<float>(pop + 1)});
  }
  if (const int fallen = shot.outcome.match.fallen.count(); fallen > 0) {
    feedback_.play({.sound = kTumbleSound,
                    .gain = tumble_gain(fallen),
                    .delay_seconds = Debris::kRippleSeconds * static_cast<float>(pops)});
  }
}

void Reactions::scored(const Event& shot) {
  const int fallen = shot.outcome.match.fallen.count();
  effects_.say({.text = gain_of(std::to_string(shot.outcome.points)),
                .origin = place_of_points(shot),
                .style = {.height = fallen > 0 ? 0.75F : 0.55F,
                          .max_width = 3.8F,
                          .colour = fallen > 0 ? kGold : kWhite,
                          .outline = kInk},
                .seconds = kPointsSeconds,
                .rise = kPointsRise,
                .channel = Points});
  praise(shot);
}

void Reactions::attacked(const Event& shot) {
  const int cancelled = shot.outcome.cancelled;
  const int sent = shot.outcome.attack - cancelled;
  const glm::vec2 place = place_of_points(shot);
  show_strike(effects_, {.sent = sent,
                         .cancelled = cancelled,
                         .origin = place,
                         .meter = kRack.centre(),
                         .away = {place.x, kTop + 3},
                         .words = {std::clamp(place.x, -2.F, 2.F), place.y - 1.6F},
                         .style = {.height = 0.66F, .max_width = 6, .outline = kInk},
                         .sent_channel = Points,
                         .cancelled_channel = CancelRemark});
  if (sent > 0) {
    feedback_.play({.sound = kSendSound, .gain = tumble_gain(sent), .delay_seconds = 0.1F});
  }
  if (cancelled > 0) {
    feedback_.play({.sound = kParrySound, .delay_seconds = 0.25F});
  }
  praise(shot);
}

void Reactions::threatened() {
  feedback_.play({.sound = kThreatSound});
  effects_.ring(kRack.centre(), 5, kDanger);
}

void Reactions::pelted(int bubbles) {
  feedback_.play({.sound = kVolleySound,
                  .gain = tumble_gain(bubbles),
                  .delay_seconds = Cluster::kVolleySeconds});
  feedback_.vibrate({{20, 40, 20}});
}

void Reactions::praise(const Event& shot) {
  const int fallen = shot.outcome.match.fallen.count();
  feedback_.vibrate({{kMatchVibration}});
  const auto* earned =
      std::ranges::find_if(kPraise, [&](const Praise& step) { return fallen >= step.fallen; });
  if (earned != kPraise.end()) {
    effects_.say(kVoice.headline(earned->word, 4.2F, 0.95F, kWhite, Subtitle));
  }
}

void Reactions::swapped() {
  feedback_.play({.sound = kSwapSound});
}

void Reactions::recoloured(Hue hue) {
  effects_.ring({0, 0}, 3.2F, colour_of(hue));
  effects_.burst({.colour = colour_of(hue), .count = 12, .speed = 6, .size = 0.2F, .sparks = true});
}

void Reactions::cleared(int points, int next_round) {
  // First the last bubbles burst and fall; then the bonus; then the new board, under its number.
  constexpr float kRoundSeconds = 1.15F;
  effects_.say(
      kVoice.headline({"bubbles.clear", points}, 6.6F, 0.95F, kGold, Subtitle, kBonusSeconds));
  effects_.say(kVoice.headline({"bubbles.new-round", next_round}, 4.3F, 1.1F, kWhite, Headline,
                               kRoundSeconds));
  celebrate(kBonusSeconds);
}

void Reactions::cleared_in_versus() {
  effects_.say(kVoice.headline("bubbles.all-clear", 6.6F, 1.1F, kGold, Subtitle));
  celebrate(0);
}

void Reactions::celebrate(float delay_seconds) {
  float x = 1 - static_cast<float>(kHues.size());
  for (const Hue hue : kHues) {
    effects_.burst({.origin = {0.8F * x, 8},
                    .colour = colour_of(hue),
                    .count = 26,
                    .speed = 14,
                    .size = 0.34F,
                    .seconds = 1.6F,
                    .delay_seconds = delay_seconds});
    x += 2;
  }
  feedback_.play({.sound = kFanfareSound, .delay_seconds = delay_seconds});
}

void Reactions::warned() {
  feedback_.play({.sound = kWarningSound});
}

void Reactions::lowered(const Board& board) {
  feedback_.play({.sound = kGrindSound});
  feedback_.vibrate({{20, 40, 20}});
  const float height = kTop - static_cast<float>(board.drops()) * kRowStep;
  for (const float side : {-1.F, 1.F}) {
    effects_.burst({.origin = {side * kHalfWidth, height + kRowStep},
                    .colour = kGold,
                    .count = 16,
                    .speed = 5,
                    .size = 0.16F,
                    .gravity = 18,
                    .sparks = true});
  }
}

void Reactions::ended() {
  feedback_.play({.sound = kDeflateSound, .delay_seconds = 0.2F});
  feedback_.vibrate({{120}});
}

}  // namespace quintet::bubbles
