#include "games/bubbles/view/title.hpp"

#include <array>
#include <string_view>

#include "games/bubbles/view/cabinet.hpp"
#include "games/bubbles/view/guide.hpp"

namespace quintet::bubbles {
namespace {

/// The low cabinet is the bottom of a whole one, so the shot is traced as in a game.
constexpr int kRowsCutOff = 7;
constexpr float kLowTop = kTop - kRowsCutOff * kRowStep;
constexpr Angle kBankShot = 478;

/// Each digit is a `Hue`.
constexpr std::array<std::string_view, 6> kPicture{
    "33441122500", "3441122500", "5542113...0", "552.334...", "0.2.344....", "....11....",
};

}  // namespace

Title::Title() : cluster_(kLowTop, kRowsCutOff) {
  board_.lower(kRowsCutOff);
  for (int row = 0; row < std::ssize(kPicture); ++row) {
    for (int column = 0; column < columns_in(row); ++column) {
      if (const char digit = kPicture[row][column]; digit != '.') {
        board_.put(cell_at(row, column), kHues[digit - '0']);
      }
    }
  }
  cluster_.enter(0);
  cannon_.turn_to(kBankShot);
}

Framing Title::framing() const {
  return {.bounds = bounds_under(kLowTop), .orthographic = true};
}

void Title::advance(float seconds) {
  cluster_.advance(seconds);
  cannon_.advance(seconds);
}

void Title::draw(Frame& frame, const Stage& stage) const {
  draw_cabinet(frame, stage, kLowTop);
  draw_gauge(frame, stage, {});
  cluster_.draw(frame, stage, board_, false);
  draw_guide(frame, stage, board_, trace(board_, kBankShot), Hue::Red, 1);
  cannon_.draw(frame, stage, Cannon::Mood::Content);
  cannon_.draw_queue(frame, stage, Hue::Red, Hue::Green);
}

}  // namespace quintet::bubbles
