#include "games/bubbles/view/debris.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/specials.hpp"
#include "stage/motion.hpp"

namespace quintet::bubbles {
namespace {

constexpr float kSwellSeconds = 0.09F;
constexpr float kGravity = 42;

/// Below the bottom of the tallest screen.
constexpr float kOutOfSight = -14;

/// Falling bubbles pass in front of the cannon, in layers, so that one covers another's paint.
constexpr float kFallDepth = 3.3F;
constexpr float kLayerDepth = 0.52F;
constexpr int kLayers = 7;

/// A freed chick dips, finds its wings and climbs: diameters a second, and a second squared.
constexpr float kFlightDip = -4.5F;
constexpr float kLift = 11;
constexpr float kEscapeSeconds = 1.25F;

/// It flies towards the player, and then dwindles into the distance.
void draw_escape(Frame& frame, const Stage& stage, glm::vec3 place, float progress) {
  constexpr float kWingBeats = 7;
  const float size = (1 + overshoot(phase(progress, 0, 0.25F))) * (1 - phase(progress, 0.75F, 1));
  const float beat = stage.calm ? 0 : std::sin(2 * kPi * kWingBeats * progress);
  draw_chick(frame, Pose{.position = place, .scale = glm::vec3(size)}.matrix(),
             progress > 0 ? 0.55F + 0.45F * beat : 0);
}

}  // namespace

Debris::Debris(Effects& effects) : effects_(effects) {
  pieces_.reserve(kMostDebris);
}

int Debris::scatter(const Event& shot) {
  const Board& board = shot.board;
  int rings = 0;
  Cells left = shot.outcome.match.popped;
  for (Cells ring(shot.flight.cell); !ring.empty(); ++rings) {
    for (const Cell cell : ring) {
      add({.hue = cell == shot.flight.cell ? shot.hue : board.hue_at(cell),
           .fate = Fate::Pops,
           .start = on_stage(board.centre(cell)),
           .age = -kRippleSeconds * static_cast<float>(rings)});
    }
    left -= ring;
    // A bomb's blast also crosses gaps.
    const Cells touched = ring.neighbours() & left;
    ring = touched.empty() ? left : touched;
  }
  drop(shot);
  for (const Cell cell : shot.outcome.match.freed) {
    const glm::vec2 start = on_stage(board.centre(cell));
    add({.fate = Fate::Flies,
         .start = start,
         .age = -kSwellSeconds,
         .velocity = {random_.between(-1, 1) - 0.3F * start.x, kFlightDip},
         .depth = kFallDepth + kLayerDepth * kLayers});
  }
  return rings;
}

void Debris::drop(const Event& shot) {
  const Board& board = shot.board;
  const Outcome& outcome = shot.outcome;
  const glm::vec2 origin = on_stage(board.centre(shot.flight.cell));
  for (const Cell cell : outcome.match.fallen | outcome.swept) {
    Piece piece{.hue = board.hue_at(cell),
                .frozen = (board.ice() - outcome.match.thawed).has(cell),
                .anchor = board.anchors().has(cell),
                .start = on_stage(board.centre(cell))};
    // Each lets go as the ripple passes, whether or not it is next to a pop.
    piece.age = -kSwellSeconds - 0.6F * kRippleSeconds * glm::distance(piece.start, origin);
    piece.velocity.x = 0.3F * (piece.start.x - origin.x) + random_.between(-1.4F, 1.4F);
    piece.velocity.y = piece.hue == Hue::Stone ? 0 : random_.between(1, 4.5F);
    piece.depth = kFallDepth + kLayerDepth * static_cast<float>(cell % kLayers);
    add(piece);
  }
}

/// When there is no room, the oldest makes way.
void Debris::add(const Piece& piece) {
  if (std::ssize(pieces_) == kMostDebris) {
    pieces_.erase(pieces_.begin());
  }
  pieces_.push_back(piece);
}

void Debris::advance(float seconds) {
  for (Piece& piece : pieces_) {
    piece.age += seconds;
    if (piece.fate == Fate::Pops && piece.gone()) {
      const Colour colour = colour_of(piece.hue);
      effects_.ring(piece.start, 2, mix(colour, kWhite, 0.5F));
      effects_.burst({.origin = piece.start,
                      .colour = colour,
                      .count = 10,
                      .speed = 7,
                      .size = 0.26F,
                      .seconds = 0.55F,
                      .gravity = 16,
                      .spread = glm::vec2(0.5F),
                      .sparks = true});
    }
  }
  std::erase_if(pieces_, [](const Piece& piece) { return piece.gone(); });
}

void Debris::draw(Frame& frame, const Stage& stage) const {
  for (const Piece& piece : pieces_) {
    if (piece.fate == Fate::Flies) {
      draw_escape(frame, stage, {piece.place(), piece.depth}, piece.age / kEscapeSeconds);
      continue;
    }
    const float swell = piece.fate == Fate::Pops ? phase(piece.age, 0, kSwellSeconds) : 0;
    draw_bubble(frame, stage,
                {.hue = piece.hue,
                 .frozen = piece.frozen,
                 .anchor = piece.anchor,
                 .centre = {piece.place(), piece.age > 0 ? piece.depth : 0},
                 .diameter = 1 + 0.3F * swell,
                 .radians = -3 * piece.velocity.x * std::max(piece.age, 0.F),
                 .flash = 0.6F * swell});
  }
}

glm::vec2 Debris::Piece::place() const {
  const float seconds = fate == Fate::Pops ? 0 : std::max(age, 0.F);
  const float pull = fate == Fate::Flies ? kLift : -kGravity;
  return start + (velocity + glm::vec2(0, pull * seconds / 2)) * seconds;
}

bool Debris::Piece::gone() const {
  if (fate == Fate::Falls) {
    return place().y < kOutOfSight;
  }
  return age >= (fate == Fate::Pops ? kSwellSeconds : kEscapeSeconds);
}

}  // namespace quintet::bubbles
