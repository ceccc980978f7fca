#include "games/tenten/view/title.hpp"

#include <array>
#include <utility>
#include <vector>

#include "games/tenten/view/backdrop.hpp"
#include "games/tenten/view/block.hpp"
#include "games/tenten/view/layers.hpp"

namespace quintet::tenten {
namespace {

constexpr float kApproachSeconds = 0.8F;
constexpr Rect kPicture{.low = {-7.3F, -5.9F}, .high = {7.3F, 5.9F}};

constexpr Piece kPlayed = piece(Family::Corner, ".#/##");
constexpr Cell kGap{8, 8};

struct Laid {
  Piece piece;
  Cell corner;
};

constexpr std::array kLaid{
    // The one.
    Laid{piece(Family::Single, "#"), {1, 3}},
    Laid{piece(Family::Bar5, "#/#/#/#/#"), {2, 2}},
    Laid{piece(Family::Bar3, "###"), {1, 7}},
    // The nought.
    Laid{piece(Family::BigCorner, "###/#../#.."), {5, 2}},
    Laid{piece(Family::Bar4, "#/#/#/#"), {8, 2}},
    Laid{piece(Family::Bar3, "#/#/#"), {5, 5}},
    Laid{piece(Family::Bar2, "##"), {6, 7}},
    Laid{piece(Family::Single, "#"), {8, 6}},
    Laid{piece(Family::Square, "#"), {8, 7}},
    // What is left of the pieces in the two lines.
    Laid{piece(Family::BigSquare, "###"), {0, 9}},
    Laid{piece(Family::Square, "##"), {3, 9}},
    Laid{piece(Family::Tee, "###"), {5, 9}},
    Laid{piece(Family::Skew, "#/#"), {9, 0}},
    Laid{piece(Family::BigSquare, "#/#/#"), {9, 2}},
    Laid{piece(Family::Bar3, "#/#/#"), {9, 5}},
};

/// A piece that floats over the edge of the tray.
struct Loose {
  Piece piece;
  glm::vec2 centre{0};
  float tilt = 0;
};

constexpr std::array kLoose{
    Loose{piece(Family::Square, "##/##"), {-5.7F, 3.1F}, 0.3F},
    Loose{piece(Family::Tee, "###/.#."), {5.6F, 2.4F}, -0.4F},
    Loose{piece(Family::Skew, "#./##/.#"), {-5.7F, -3.7F}, -0.25F},
    Loose{piece(Family::Corner, ".#/##"), {5.5F, -4.2F}, 0.35F},
};

Rules::State position() {
  Rules::State state{.dock = {kPlayed}};
  for (const auto& [laid, corner] : kLaid) {
    state.board.fill(laid.cells.moved(corner), laid.family);
  }
  return state;
}

}  // namespace

Title::Title() : rules_(position()) {
  approach_.start(kApproachSeconds);
}

/// The move is played again in each new theme, so that the shop shows how it clears.
void Title::suit(const Stage& stage) {
  if (std::exchange(theme_, stage.theme) != stage.theme && !stage.calm) {
    has_entered_ = has_entered_ || !approach_.running();
    rules_ = Rules(position());
    grid_ = {};
    approach_.start(kApproachSeconds);
  }
}

Framing Title::framing() const {
  return {.bounds = kPicture, .orthographic = true};
}

void Title::advance(float seconds) {
  approach_.advance(seconds);
  effects_.advance(seconds);
  grid_.advance(seconds, look_of(theme_), effects_);
  if (!approach_.running() && rules_.moves() == 0) {
    std::vector<Event> events;
    rules_.apply(place(0, kGap), events);
    grid_.show(events.front(), centre_of(kPlayed, kGap));
  }
}

bool Title::at_rest() const {
  return !approach_.running() && !grid_.running() && !effects_.running();
}

void Title::draw(Frame& frame, const Stage& stage) const {
  const Look& look = look_of(stage.theme);
  draw_backdrop(frame, stage);
  grid_.draw(frame, look, rules_.board(), {});

  if (approach_.running()) {
    const float away = 1 - ease_out(approach_.progress());
    draw_piece(frame, look, kPlayed,
               {.position = {centre_of(kPlayed, kGap) + glm::vec2(-5, 3) * away, kBlockDepth},
                .radians = {0, 0, 0.6F * away}},
               look.colour_of(kPlayed.family));
  }
  const float arrived = has_entered_ ? 1 : overshoot(phase(approach_.progress(), 0, 0.6F));
  for (const auto& [loose, centre, tilt] : kLoose) {
    draw_piece(frame, look, loose,
               {.position = {centre, 0.2F},
                .scale = glm::vec3(0.95F * arrived),
                .radians = {0, 0, tilt * (3 - 2 * arrived)}},
               look.colour_of(loose.family));
  }
  effects_.draw(frame, stage, Sparkle, Captions);
}

}  // namespace quintet::tenten
