#include <gtest/gtest.h>

#include "games/tetra/player.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/sounds.hpp"
#include "support/english.hpp"

namespace quintet::tetra {
namespace {

std::vector<Instance> drawn_for(const Player& player, Layer layer) {
  Frame frame(kBatches);
  player.view.draw(frame, Stage{});
  EXPECT_FALSE(frame.overflowed());
  return {frame.instances(layer).begin(), frame.instances(layer).end()};
}

void attack_player(Player& player, int rows) {
  player.commands.push_back(incoming(rows));
  player.obey();
}

auto times_heard(const Player& player, std::string_view sound) {
  return std::ranges::count(player.feedback.cues(), sound, &Cue::sound);
}

}  // namespace

TEST(TetraVersusView, TheMeterHasACellForEachWaitingRowWhichIsHollowUntilItIsRipe) {
  Player player(R"({"queue":"OT"})", Mode::Versus);
  attack_player(player, 3);
  player.tick(player.rules.tuning().ripening_ticks);
  attack_player(player, 2);
  const auto cells = [&](Colour colour, bool hollow) {
    return std::ranges::count_if(drawn_for(player, Marks), [&](const Instance& mark) {
      return mark.colour == colour && (mark.detail.z > 0) == hollow;
    });
  };
  EXPECT_EQ(cells(kRipeColour, false), 3);
  EXPECT_EQ(cells(kUnripeColour, true), 2);
  EXPECT_TRUE(english(player.view.hud().description).starts_with("Attack waiting: 5."));
}

TEST(TetraVersusView, AFourIsHeardToCancelAndToGoAcross) {
  Player player(R"({"rows":["#.........","#########.","#########.","#########.","#########."],
                    "queue":"IO"})",
                Mode::Versus);
  attack_player(player, 1);
  EXPECT_EQ(times_heard(player, kThreatSound), 1);
  player.strike({"cw", "right", "right", "right", "right"});
  player.feedback.clear();
  player.strike({"hard"});
  EXPECT_EQ(times_heard(player, kParrySound), 1);
  EXPECT_EQ(times_heard(player, kSendSound), 1);
}

TEST(TetraVersusView, FivePiecesAreShownToComeWhateverTheOptionAndAMiniatureShowsNone) {
  Player player(R"({"queue":"OT"})", Mode::Versus);
  player.set(Previews, 1);
  EXPECT_EQ(drawn_for(player, Cubes).size(), 4 * (1 + Rules::kVersusPreviews));
  player.view.miniaturise(true);
  EXPECT_EQ(drawn_for(player, Cubes).size(), 4);
  EXPECT_TRUE(drawn_for(player, Labels).empty());
}

TEST(TetraVersusView, OnlyTheNarrowLayoutHasANook) {
  Player player("{}", Mode::Versus);
  player.view.fit({370, 570});
  EXPECT_TRUE(player.view.nook());
  player.view.fit({700, 570});
  EXPECT_FALSE(player.view.nook());
}

TEST(TetraVersusView, AWellThatIsBuriedInGarbageIsDrawnWholeWithNoGoldAndNoBanner) {
  Player player("{}", Mode::Versus);
  attack_player(player, kMostIncoming);
  while (!player.rules.over()) {
    player.tick(player.rules.tuning().ripening_ticks);
    player.strike({"hard"});
  }
  player.view.advance(5);
  EXPECT_EQ(drawn_for(player, Rocks).size(), (kColumns - 1) * player.rules.state().garbage.in_well);
  EXPECT_NE(colour_of_garbage(depth_of_garbage(player.rules.state(), 0)), colour_of_garbage(0));
  // The digits of the meter's count, each with its outline.
  EXPECT_EQ(drawn_for(player, Captions).size(), 4);
}

}  // namespace quintet::tetra
