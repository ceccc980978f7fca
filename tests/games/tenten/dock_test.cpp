#include <gtest/gtest.h>

#include "games/seated.hpp"
#include "games/tenten/play.hpp"
#include "games/tenten/view/layout.hpp"

namespace quintet::tenten {
namespace {

/// A phone of the given size, with a single in the dock's middle.
class TenTenDock : public testing::TestWithParam<glm::vec2> {
 public:
  const glm::vec2 room = GetParam() - glm::vec2(16, 122);
  const Layout layout{room};
  Seated player{slot_of("tenten"), Notation::write_snapshot(position({}, R"([["#"],["#"],["#"]])")),
                room};
  const glm::vec2 slot = player.pixel_at(layout.slot_centre(1));
};

INSTANTIATE_TEST_SUITE_P(Phones, TenTenDock,
                         testing::Values(glm::vec2(320, 568), glm::vec2(360, 640),
                                         glm::vec2(375, 553), glm::vec2(390, 664),
                                         glm::vec2(390, 844), glm::vec2(430, 739)));

TEST_P(TenTenDock, APieceThatIsBroughtBackToItsSlotGoesBack) {
  for (const float pixels_above : {0.F, 15.F, 20.F}) {
    player.finger(Pointer::Action::Down, slot);
    player.finger(Pointer::Action::Move, player.pixel_at({0, 0}));
    player.finger(Pointer::Action::Up, slot - glm::vec2(0, pixels_above));
    EXPECT_EQ(player.game().moves(), 0) << pixels_above;
  }
}

TEST_P(TenTenDock, ATapThatRollsAtTheTopOfASlotPlacesNothing) {
  const glm::vec2 top = player.pixel_at(layout.slot_centre(1) + glm::vec2(0, kSlotSide / 2));
  player.drag(top, top + glm::vec2(15, 0));
  EXPECT_EQ(player.game().moves(), 0);
}

TEST_P(TenTenDock, APieceThatRidesOverTheLastRowLandsThere) {
  for (const auto& [index, error] : {std::pair(0, -0.25F), {1, 0.F}, {2, 0.45F}}) {
    const glm::vec2 finger = centre_of({index, kSide - 1}) + glm::vec2(0, error - 1.75F);
    player.drag(player.pixel_at(layout.slot_centre(index)), player.pixel_at(finger));
  }
  const Json state = player.game().snapshot();
  const std::string_view last_row = Field(state)["rows"].items(kSide, kSide).back().text();
  EXPECT_EQ(last_row.find('.'), 3U) << last_row;
}

}  // namespace
}  // namespace quintet::tenten
