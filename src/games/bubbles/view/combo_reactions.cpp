#include "games/bubbles/view/combo_reactions.hpp"

#include "games/bubbles/view/captions.hpp"
#include "games/bubbles/view/debris.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "sound/synth.hpp"

namespace quintet::bubbles {
namespace {

/// One shot may do all of these, so each waits its turn to be heard.
constexpr float kFallDelaySeconds = 0.16F;
constexpr float kChirpDelaySeconds = 0.26F;
constexpr float kPrizeDelaySeconds = 0.4F;

/// Across the five cells that a bomb reaches, and a little beyond.
constexpr float kBlastDiameter = 6.4F;

Caption remark(const Text& text, glm::vec2 place, Colour colour, Channel channel) {
  return {.text = text,
          .origin = place,
          .style = {.height = 0.44F, .max_width = 3.8F, .colour = colour, .outline = kInk},
          .seconds = kPointsSeconds,
          .rise = kPointsRise,
          .channel = channel};
}

}  // namespace

void ComboReactions::landed(const Event& shot, const Meter& meter) {
  const Outcome& outcome = shot.outcome;
  if (outcome.lapsed) {
    feedback_.play({.sound = kLapseSound, .delay_seconds = kFallDelaySeconds});
  }
  if (!outcome.match.made()) {
    feedback_.play({.sound = kClackSound});
    return;
  }
  if (!outcome.lapsed) {
    feedback_.play({.sound = kChimeSound, .rate = meter.pitch()});
  }
  go_off(shot);
  release(shot);
  name_multipliers(shot);
  if (outcome.prize) {
    award(*outcome.prize);
  }
}

void ComboReactions::go_off(const Event& shot) {
  const glm::vec2 place = on_stage(shot.board.centre(shot.flight.cell));
  if (shot.hue == Hue::Bomb) {
    feedback_.play({.sound = kBoomSound});
    feedback_.vibrate({{90}});
    effects_.ring(place, kBlastDiameter, kGold);
    effects_.ring(place, 0.7F * kBlastDiameter, kWhite);
    effects_.burst({.origin = place,
                    .colour = kFlame,
                    .count = 40,
                    .speed = 11,
                    .size = 0.6F,
                    .seconds = 0.45F,
                    .gravity = 0,
                    .sparks = true});
  } else if (shot.hue == Hue::Rainbow) {
    feedback_.play({.sound = kShimmerSound});
    float diameter = kBlastDiameter;
    for (const Hue hue : kHues) {
      effects_.ring(place, diameter, colour_of(hue));
      effects_.burst(
          {.origin = place, .colour = colour_of(hue), .count = 7, .speed = 9, .size = 0.3F});
      diameter *= 0.87F;
    }
  } else {
    for (const int pop : {1, 2}) {
      feedback_.play({.sound = kPopSound,
                      .rate = pentatonic_rate(pop - 1),
                      .delay_seconds = Debris::kRippleSeconds * static_cast<float>(pop)});
    }
  }
}

/// What the pop has set free: bubbles and stones that fall, ice that breaks, and captives.
void ComboReactions::release(const Event& shot) {
  const Match& match = shot.outcome.match;
  const auto throw_chips = [&](Cells cells, Colour colour) {
    for (const Cell cell : cells) {
      effects_.burst({.origin = on_stage(shot.board.centre(cell)),
                      .colour = colour,
                      .count = 10,
                      .speed = 5,
                      .size = 0.3F,
                      .gravity = 18,
                      .spread = glm::vec2(0.45F)});
    }
  };
  throw_chips(match.thawed, rgb(0xbfeaff));
  throw_chips(match.fallen & shot.board.stones(), colour_of(Hue::Stone));
  if (!match.fallen.empty() || !shot.outcome.swept.empty()) {
    feedback_.play({.sound = match.stones > 0 ? kRumbleSound : kTumbleSound,
                    .gain = tumble_gain(match.fallen.count()),
                    .delay_seconds = kFallDelaySeconds});
  }
  if (!match.thawed.empty()) {
    feedback_.play({.sound = kShatterSound, .delay_seconds = Debris::kRippleSeconds});
  }
  if (!match.freed.empty()) {
    feedback_.play({.sound = kChirpSound, .delay_seconds = kChirpDelaySeconds});
  }
}

/// They stand under the points, and rise with them.
void ComboReactions::name_multipliers(const Event& shot) {
  constexpr float kFirstLine = 0.9F;
  constexpr float kLinePitch = 0.7F;
  const Outcome& outcome = shot.outcome;
  glm::vec2 place = place_of_points(shot) - glm::vec2(0, kFirstLine);
  if (outcome.bank_multiplier > 1) {
    effects_.say(remark({"bubbles.bank", outcome.bank_multiplier}, place, kWhite, BankRemark));
    place.y -= kLinePitch;
  }
  if (outcome.fall_multiplier > 1) {
    effects_.say(remark({"bubbles.big-fall", outcome.fall_multiplier}, place, kWhite, FallRemark));
  }
}

void ComboReactions::award(Hue prize) {
  feedback_.play({.sound = kPrizeSound, .delay_seconds = kPrizeDelaySeconds});
  effects_.ring(kNextPlace, 3.2F, kGold);
  effects_.burst({.origin = kNextPlace,
                  .colour = kGold,
                  .count = 14,
                  .speed = 6,
                  .size = 0.2F,
                  .sparks = true});
  effects_.say(remark(prize == Hue::Bomb ? "combo.bomb-earned" : "bubbles.won-rainbow",
                      {kNextPlace.x - 0.4F, 0}, kGold, PrizeRemark));
}

void ComboReactions::cleared(int spare_shots) {
  if (spare_shots > 0) {
    effects_.say(kVoice.headline({"bubbles.spare-shots", spare_shots}, 5.6F, 0.5F, kWhite,
                                 SpareRemark, kBonusSeconds));
  }
}

}  // namespace quintet::bubbles
