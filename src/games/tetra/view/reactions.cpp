#include "games/tetra/view/reactions.hpp"

#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/sounds.hpp"
#include "games/tetra/view/words.hpp"
#include "sound/synth.hpp"
#include "stage/strike.hpp"

namespace quintet::tetra {
namespace {

using Type = Event::Type;

/// Captions that replace their own kind.
enum Channel : std::uint8_t { Name = 1, Chain, Points, Milestone, Parry };

/// Words stand just above where they were won, clear of the piece that enters, and leave quickly.
constexpr float kHighestPoints = 11.6F;
constexpr float kMilestoneHeight = 15.7F;
constexpr Colour kSpinColour = rgb(0x5df2ff);
constexpr Voice kVoice{.middle = kColumns / 2.F,
                       .max_width = kColumns - 1.4F,
                       .outline = kCaptionOutline,
                       .seconds = 1.1F,
                       .rise = 0.5F};

Colour colour_for(const Clear& clear) {
  if (clear.lines >= 4 || clear.perfect) {
    return kGold;
  }
  return clear.spin == Spin::None ? kWhite : kSpinColour;
}

void kick_up_dust(const Piece& piece, Effects& effects) {
  for (const Cell cell : piece.cells()) {
    if (cell.y == piece.bottom()) {
      effects.burst({.origin = centre_of(cell) - glm::vec2(0, 0.5F),
                     .colour = colour_of(piece.kind),
                     .count = 6,
                     .speed = 7,
                     .size = 0.22F,
                     .seconds = 0.35F,
                     .gravity = 20,
                     .spread = {0.6F, 0.05F},
                     .sparks = true});
    }
  }
}

void burst_row(int row, Effects& effects) {
  effects.burst({.origin = {kColumns / 2.F, centre_of({0, row}).y},
                 .colour = kGold,
                 .count = 24,
                 .speed = 13,
                 .size = 0.3F,
                 .gravity = 18,
                 .spread = {kColumns / 2.F, 0.4F}});
}

/// Grit, along the whole width of the well.
void shed_grit(float y, Colour colour, Effects& effects) {
  effects.burst({.origin = {kColumns / 2.F, y},
                 .colour = mix(colour, kWhite, 0.35F),
                 .count = 36,
                 .speed = 7,
                 .size = 0.26F,
                 .seconds = 0.55F,
                 .gravity = 26,
                 .spread = {kColumns / 2.F, 0.3F},
                 .sparks = true});
}

void show_digging(const Rules::State& state, Effects& effects, Feedback& feedback) {
  const Garbage& garbage = state.garbage;
  feedback.play({.sound = kCrumbleSound});
  if (garbage.left() == 1 && state.digging() && !state.setup) {
    effects.say(kVoice.headline("tetra.last-row", kMilestoneHeight, 0.9F, kGold, Milestone));
  }
}

void show_level(const Rules::State& state, Effects& effects, Feedback& feedback) {
  // The row that finishes a run brings a level that will never be played.
  if (state.phase == Phase::Finished || state.setup) {
    return;
  }
  effects.say(kVoice.headline(Text("tetra.level-up", state.level), kMilestoneHeight, 0.8F,
                              colour_of(Kind::O), Milestone));
  feedback.play({.sound = kLevelSound, .rate = tempo_at(state.level), .delay_seconds = 0.25F});
}

void show_attack(const Event& lock, float words_height, Effects& effects, Feedback& feedback) {
  const glm::vec2 origin{kColumns / 2.F, centre_of({0, lock.to.bottom()}).y};
  show_strike(
      effects,
      {.sent = lock.sent,
       .cancelled = lock.cancelled,
       .origin = origin,
       .meter = {-kPostWidth, 1},
       .away = {origin.x, kUsualTop + 3},
       .words = {origin.x, words_height},
       .style = {.height = 0.75F, .max_width = kVoice.max_width, .outline = kCaptionOutline},
       .sent_channel = Points,
       .cancelled_channel = Parry});
  if (lock.sent > 0) {
    feedback.play({.sound = kSendSound, .delay_seconds = 0.08F});
  }
  if (lock.cancelled > 0) {
    feedback.play({.sound = kParrySound, .delay_seconds = 0.2F});
  }
}

void show_lock(const Event& event, const Rules::State& state, Effects& effects,
               Feedback& feedback) {
  const Clear& clear = event.clear;
  const float tempo = tempo_at(state.level);
  feedback.play({.sound = kLockSound, .rate = tempo});
  if (clear.points == 0) {
    return;
  }
  const float above = std::min(static_cast<float>(event.to.top()) + 2.2F, kHighestPoints);
  // In Versus points count for nothing, and the attack is told in their place.
  if (state.versus()) {
    show_attack(event, above, effects, feedback);
  } else {
    effects.say(
        kVoice.headline(gain_of(std::to_string(clear.points)), above, 0.62F, kWhite, Points));
  }
  effects.say(kVoice.headline(streak_of(clear), above + 1.2F, 0.55F, kGold, Chain));
  effects.say(kVoice.headline(name_of(clear), above + 2.5F, 0.95F, colour_for(clear), Name));

  if (clear.lines > 0) {
    const int step = std::min(clear.lines - 1 + clear.combo, 8);
    feedback.play({.sound = kClearSound, .rate = tempo * pentatonic_rate(step)});
    feedback.vibrate({{15 + 10 * std::min(clear.lines, 4)}});
  }
  if (clear.spin != Spin::None) {
    for (const float diameter : {6.F, 10.F}) {
      effects.ring(centre_of(event.to.corner) + 1.F, diameter, kSpinColour);
    }
    feedback.play({.sound = kSpinSound, .rate = tempo});
  }
  if (clear.lines >= 4 || clear.perfect) {
    feedback.play({.sound = kQuadSound, .rate = tempo});
    feedback.vibrate({{40, 40, 70}});
  }
}

void end(const Rules::State& state, Effects& effects, Feedback& feedback) {
  const bool won = state.phase == Phase::Finished;
  feedback.play({.sound = won ? kFinishSound : kLostSound, .rate = tempo_at(state.level)});
  feedback.vibrate({{120}});
  for (int kind = 0; won && kind < kKindCount; ++kind) {
    effects.burst({.origin = centre_of({1 + kind, kWellRows - 4}),
                   .colour = colour_of(static_cast<Kind>(kind)),
                   .count = 24,
                   .speed = 18,
                   .size = 0.45F,
                   .seconds = 1.5F,
                   .gravity = 16});
  }
}

}  // namespace

void react(const Event& event, const Rules::State& state, Effects& effects, Feedback& feedback) {
  // Effects rise with the music, and so stay in its key.
  const float tempo = tempo_at(state.level);
  const auto play = [&](std::string_view sound) { feedback.play({.sound = sound, .rate = tempo}); };
  // A long slide makes many of these at once; one is enough, and leaves room for the rest.
  const auto play_once = [&](std::string_view sound) {
    if (feedback.cues().empty() || feedback.cues().back().sound != sound) {
      play(sound);
    }
  };
  switch (event.type) {
    case Type::Shifted:
      play_once(kShiftSound);
      break;
    case Type::Stepped:
      play_once(kStepSound);
      break;
    case Type::Turned:
      play(kTurnSound);
      break;
    case Type::Held:
      play(kHoldSound);
      break;
    case Type::Dropped:
      kick_up_dust(event.to, effects);
      play(kSlamSound);
      feedback.vibrate({{12}});
      break;
    case Type::RowCleared:
      if (event.garbage > 0) {
        shed_grit(centre_of({0, event.row}).y,
                  colour_of_garbage(depth_of_garbage(state, event.row)), effects);
      } else {
        burst_row(event.row, effects);
      }
      break;
    case Type::GarbageRose:
      shed_grit(0, colour_of_garbage(depth_of_garbage(state, 0)), effects);
      play(kRumbleSound);
      break;
    case Type::Locked:
      show_lock(event, state, effects, feedback);
      if (event.garbage > 0) {
        show_digging(state, effects, feedback);
      }
      break;
    case Type::LevelledUp:
      show_level(state, effects, feedback);
      break;
    case Type::Ended:
      end(state, effects, feedback);
      break;
    case Type::AttackCame:
    case Type::Entered:
    case Type::Fell:
      break;
  }
}

}  // namespace quintet::tetra
