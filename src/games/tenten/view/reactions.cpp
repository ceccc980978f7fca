#include "games/tenten/view/reactions.hpp"

#include <algorithm>
#include <array>

#include <glm/common.hpp>

#include "games/tenten/view/layout.hpp"
#include "games/tenten/view/sounds.hpp"
#include "games/tenten/view/special_effects.hpp"
#include "sound/synth.hpp"
#include "stage/flourishes.hpp"

namespace quintet::tenten {
namespace {

/// Captions that replace their own kind.
enum Channel : std::uint8_t { Points = 1, Praise };

constexpr Colour kOutline = rgb(0x2c2160);
constexpr Voice kVoice{.max_width = kSide - 1, .outline = kOutline, .seconds = 1.15F, .rise = 0.7F};

/// For two lines and more.
constexpr std::array kPraise{"tenten.double", "tenten.triple", "praise.superb", "praise.dazzling",
                             "praise.legendary"};
constexpr int kMostLines = kPraise.size() + 1;

/// The chime waits for the piece to slide home.
constexpr float kChimeDelaySeconds = 0.07F;

/// Words wait for the lines to begin to go, and "tenten.all-clear" until they have gone.
constexpr float kWordsDelaySeconds = 0.16F;
constexpr float kSweptDelaySeconds = 0.45F;

Text praise_for(const Outcome& outcome, const Streak& streak) {
  const Lines& cleared = outcome.cleared;
  if (outcome.swept()) {
    return "tenten.all-clear";
  }
  if (cleared.count() == 2 && cleared.crossings() > 0) {
    return "tenten.cross";
  }
  if (cleared.count() > 1) {
    return kPraise[std::min(cleared.count(), kMostLines) - 2];
  }
  if (streak.meter) {
    return outcome.multiplier > 1 ? Text("tenten.combo", outcome.multiplier) : Text();
  }
  return streak.moves > 1 ? Text("tenten.in-a-row", streak.moves) : Text();
}

void sound_placing(const Event& placed, const Streak& streak, Feedback& feedback) {
  // A heavy piece lands lower than a light one.
  const int weight = std::min(placed.piece.cells.count() / 2, 3);
  feedback.play({.sound = kPlaceSound, .rate = pentatonic_rate(1 - weight)});
  if (placed.outcome.lapsed) {
    feedback.play({.sound = kLapseSound, .delay_seconds = kWordsDelaySeconds});
  }
  const int lines = std::min(placed.outcome.cleared.count(), kMostLines);
  if (lines == 0) {
    feedback.vibrate({{10}});
    return;
  }
  feedback.vibrate({{30, 50, 30}});
  feedback.play({.sound = streak.meter ? kStreakSound : kChimeSound,
                 .rate = streak.meter ? streak.meter->pitch() : pentatonic_rate(lines - 1),
                 .delay_seconds = kChimeDelaySeconds});
  sound_specials(placed, feedback);
}

/// A few sparks puff out from under each block.
void throw_dust(const Event& placed, const Look& look, Effects& effects) {
  for (const Cell cell : placed.outcome.covered) {
    effects.burst({.origin = centre_of(cell),
                   .colour = look.colour_of(placed.piece.family),
                   .count = 1 + 8 / placed.piece.cells.count(),
                   .speed = 5,
                   .size = 0.2F,
                   .seconds = 0.4F,
                   .gravity = 0,
                   .spread = glm::vec2(0.8F),
                   .sparks = true,
                   .delay_seconds = kChimeDelaySeconds});
  }
}

}  // namespace

void react_to_placing(const Event& placed, const Streak& streak, const Look& look, Effects& effects,
                      Feedback& feedback) {
  sound_placing(placed, streak, feedback);
  const Outcome& outcome = placed.outcome;
  const int lines = std::min(outcome.cleared.count(), kMostLines);
  if (lines == 0) {
    throw_dust(placed, look, effects);
    return;
  }

  // Far enough in from the edges that the words stay over the tray.
  constexpr glm::vec2 kLowest{-3.4F, -4.2F};
  constexpr glm::vec2 kHighest{3.4F, 2.6F};
  const glm::vec2 origin = glm::clamp(centre_of(placed.piece, placed.corner), kLowest, kHighest);
  const auto fervour = static_cast<float>(lines);
  effects.say({.text = gain_of(std::to_string(outcome.points)),
               .origin = origin,
               .style = {.height = 0.55F + 0.05F * fervour, .outline = kOutline},
               .seconds = 1,
               .rise = 0.7F,
               .channel = Points,
               .delay_seconds = kWordsDelaySeconds});

  const bool swept = outcome.swept();
  if (const Text praise = praise_for(outcome, streak); !praise.empty()) {
    effects.say(kVoice.headline(praise, origin.y + 1.3F, 0.65F + 0.07F * fervour, kGold, Praise,
                                swept ? kSweptDelaySeconds : kWordsDelaySeconds));
    feedback.play({.sound = kBloomSound,
                   .gain = 0.5F + 0.08F * fervour,
                   .delay_seconds = kChimeDelaySeconds});
  }
  if (swept) {
    std::array<Colour, kSide> colours;
    std::ranges::transform(std::span(look.palette).first<kSide>(), colours.begin(),
                           [](std::uint32_t hex) { return rgb(hex); });
    throw_confetti(effects, {0, 2}, kSide, colours, kSweptDelaySeconds);
    feedback.play({.sound = kFanfareSound, .delay_seconds = kSweptDelaySeconds});
  }
}

}  // namespace quintet::tenten
