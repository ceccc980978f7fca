#include "games/bubbles/view/debris.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"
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

}  // namespace

Debris::Debris(Effects& effects) : effects_(effects) {
  pieces_.reserve(kMostDebris);
}

int Debris::scatter(const Event& shot) {
  const Board& board = shot.board;
  int rings = 0;
  Cells left = shot.match.popped;
  for (Cells ring(shot.flight.cell); !ring.empty(); ring = ring.neighbours() & left) {
    for (const Cell cell : ring) {
      add({.hue = shot.hue,
           .pops = true,
           .start = on_stage(board.centre(cell)),
           .age = -kRippleSeconds * static_cast<float>(rings)});
    }
    left -= ring;
    ++rings;
  }

  const glm::vec2 origin = on_stage(board.centre(shot.flight.cell));
  for (const Cell cell : shot.match.fallen) {
    Piece piece{.hue = board.hue_at(cell), .start = on_stage(board.centre(cell))};
    // Each lets go as the ripple passes, whether or not it is next to a pop.
    piece.age = -kSwellSeconds - 0.6F * kRippleSeconds * glm::distance(piece.start, origin);
    piece.velocity.x = 0.3F * (piece.start.x - origin.x) + random_.between(-1.4F, 1.4F);
    piece.velocity.y = random_.between(1, 4.5F);
    piece.depth = kFallDepth + kLayerDepth * static_cast<float>(cell % kLayers);
    add(piece);
  }
  return rings;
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
    if (piece.pops && piece.gone()) {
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
    const float swell = piece.pops ? phase(piece.age, 0, kSwellSeconds) : 0;
    draw_bubble(frame, stage,
                {.hue = piece.hue,
                 .centre = {piece.place(), piece.age > 0 ? piece.depth : 0},
                 .diameter = 1 + 0.3F * swell,
                 .radians = -3 * piece.velocity.x * std::max(piece.age, 0.F),
                 .flash = 0.6F * swell});
  }
}

glm::vec2 Debris::Piece::place() const {
  const float seconds = pops ? 0 : std::max(age, 0.F);
  return start + (velocity - glm::vec2(0, kGravity * seconds / 2)) * seconds;
}

bool Debris::Piece::gone() const {
  return pops ? age >= kSwellSeconds : place().y < kOutOfSight;
}

}  // namespace quintet::bubbles
