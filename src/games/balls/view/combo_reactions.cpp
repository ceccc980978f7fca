#include "games/balls/view/combo_reactions.hpp"

#include "game/meter.hpp"
#include "games/balls/view/captions.hpp"
#include "games/balls/view/sounds.hpp"
#include "stage/flourishes.hpp"

namespace quintet::balls {
namespace {

constexpr float kUsualWidth = 2 * radius_of(4);

void announce(TextId reward, Effects& effects, Feedback& feedback) {
  effects.say(kVoice.headline(reward, 8.6F, 0.62F, kGold, Reward));
  feedback.play({.sound = kRecordSound, .delay_seconds = 0.2F});
}

void react_to(const Event& event, Effects& effects, Feedback& feedback) {
  using enum Event::Kind;
  if (event.kind == Merged && event.special == Special::Wild) {
    throw_petals(effects, event.place, kPetals, kUsualWidth);
    feedback.play({.sound = kShimmerSound});
  } else if (event.kind == Exploded) {
    throw_blast(effects, event.place, 2 * kBlastReach, kUsualWidth);
    feedback.play({.sound = kBlastSound});
    feedback.vibrate({{80}});
  } else if (event.kind == Broken) {
    throw_shards(effects, event.place, colour_of(event.piece()), kUsualWidth);
    if (event.special == Special::Stone) {
      feedback.play({.sound = kRattleSound, .gain = 0.8F, .rate = 1.5F});
    }
  } else if (event.kind == Freed) {
    effects.ring(event.place, 2 * radius_of(event.exponent) + 1.2F, kGold);
  } else if (event.kind == Shaken) {
    feedback.play({.sound = kRattleSound});
    feedback.vibrate({{40, 40, 60}});
  } else if (event.kind == Earned) {
    announce(event.special == Special::Wild ? "combo.wild-earned" : "combo.bomb-earned", effects,
             feedback);
  } else if (event.kind == Charged) {
    announce("balls.shake-ready", effects, feedback);
  } else if (event.kind == Lapsed) {
    feedback.play({.sound = kLapseSound});
  } else if (event.kind == Lowered) {
    feedback.play({.sound = kAlarmSound, .rate = 0.5F});
  }
}

}  // namespace

void react_in_combo(std::span<const Event> events, const ComboPlay& combo, Effects& effects,
                    Feedback& feedback) {
  // What a blast or a shake takes is shown as one sum, over the highest of it.
  std::int64_t haul = 0;
  glm::vec2 place{0};
  for (const Event& event : events) {
    react_to(event, effects, feedback);
    if (event.hit) {
      feedback.play(
          {.sound = kStreakSound, .rate = Meter::of(combo.streak, combo.tuning.streak).pitch()});
    }
    if (event.points > 0 && event.kind != Event::Kind::Merged) {
      haul += event.points;
      place = event.place.y > place.y ? event.place : place;
    }
  }
  if (haul > 0) {
    Caption caption = points_caption(haul, place, 1.2F, kGold);
    caption.channel = 0;
    effects.say(caption);
  }
}

}  // namespace quintet::balls
