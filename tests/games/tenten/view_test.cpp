#include "games/tenten/view/view.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "games/tenten/play.hpp"
#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/sounds.hpp"
#include "games/tenten/view/title.hpp"
#include "support/english.hpp"

namespace quintet::tenten {
namespace {

using Step = Gesture::Phase;

constexpr const char* kSingles = R"([["#"],["#"],["#"]])";

/// The stage of a 360×640 phone, which has little height to spare.
constexpr glm::vec2 kRoom{344, 518};

/// A position, its view, and a player's hands.
struct Player {
  explicit Player(Rules start) : rules(std::move(start)), view(rules, feedback) { view.fit(kRoom); }

  void point(Step phase, glm::vec2 at, bool touch = false) {
    view.gesture({.phase = phase, .point = at, .touch = touch}, commands);
    obey();
  }

  /// Takes a piece by its middle with the mouse, and holds it over `to`.
  void hold(int slot, glm::vec2 to) {
    point(Step::Press, layout.slot_centre(slot));
    point(Step::Drag, to);
  }

  void drag(int slot, glm::vec2 to) {
    hold(slot, to);
    point(Step::Release, to);
  }

  bool key(std::string_view code, bool down) {
    const bool used = view.key({.code = code, .down = down}, commands);
    obey();
    return used;
  }

  void type(std::initializer_list<std::string_view> codes) {
    for (const std::string_view code : codes) {
      key(code, true);
      key(code, false);
    }
  }

  void obey() {
    for (const Command command : std::exchange(commands, {})) {
      std::vector<Event> events;
      ASSERT_TRUE(rules.apply(command, events));
      view.show(events);
    }
  }

  void settle() {
    for (int frame = 0; frame < 200 && !view.at_rest(); ++frame) {
      view.advance(0.05F);
    }
    ASSERT_TRUE(view.at_rest());
  }

  std::vector<Instance> drawn(Layer layer, int theme = 0) const {
    const Camera camera(view.framing(), {.canvas_size = kRoom, .board = {.high = kRoom}});
    Frame frame(themes()[theme].batches);
    frame.add_pane(camera);
    view.draw(frame, {.camera = camera, .theme = theme});
    EXPECT_FALSE(frame.overflowed());
    return {std::from_range, frame.instances(layer)};
  }

  /// The rate at which a sound was last cued, or 0.
  float heard(std::string_view sound) const {
    float rate = 0;
    for (const Cue& cue : feedback.cues()) {
      rate = cue.sound == sound ? cue.rate : rate;
    }
    return rate;
  }

  bool only(Cell cell) const { return rules.board().filled() == Cells(cell); }
  std::string description() const { return english(view.hud().description); }

  Rules rules;
  Feedback feedback;
  View view;
  Layout layout{kRoom};
  Commands commands;
};

TEST(TenTenLayout, OnAPhoneTheGridIsInTheMiddleAndTheDockInTheBottomQuarter) {
  for (const glm::vec2 screen : {glm::vec2(360, 640), glm::vec2(390, 844), glm::vec2(430, 932)}) {
    const Rect stage{.low = {8, 112}, .high = screen - glm::vec2(8, 10)};
    const Layout layout(stage.size());
    const Camera camera({.bounds = layout.bounds()}, {.canvas_size = screen, .board = stage});
    EXPECT_GT(camera.pixel_at({0, kHalfGrid}).y, 0.15F * screen.y);
    EXPECT_LT(camera.pixel_at({0, -kHalfGrid}).y, 0.75F * screen.y);
    EXPECT_GT(camera.pixel_at(layout.slot_centre(1) + kSlotSide / 2).y, 0.75F * screen.y);
  }
}

TEST(TenTenLayout, TheWholeOfASlotIsItsHandleInBothLayouts) {
  for (const Layout& layout : {Layout({390, 700}), Layout({700, 390})}) {
    for (int slot = 0; slot < kSlots; ++slot) {
      EXPECT_EQ(layout.slot_at(layout.slot_centre(slot) + kSlotSide / 2), slot);
      EXPECT_EQ(layout.slot_at(layout.slot_centre(slot) - kSlotSide / 2), slot);
    }
    EXPECT_EQ(layout.slot_at(centre_of({9, 9})), std::nullopt);
  }
}

TEST(TenTenView, APieceRidesAboveAFinger) {
  Player player(position({}, kSingles));
  player.point(Step::Press, player.layout.slot_centre(0), true);
  player.point(Step::Release, centre_of({3, 6}), true);
  EXPECT_TRUE(player.only({3, 4}));
}

TEST(TenTenView, OnAPhoneOnItsSideAFingerReachesTheLastRowWithoutLeavingTheGrid) {
  Player player(position({}, kSingles));
  player.view.fit({440, 372});
  player.point(Step::Press, Layout({440, 372}).slot_centre(0), true);
  player.point(Step::Release, {0.5F, -kHalfGrid}, true);
  EXPECT_TRUE(player.only({5, 9}));
}

TEST(TenTenView, AMouseKeepsTheCellThatItGrabbed) {
  Player player(position({}, R"([["###"],["#"],null])"));
  player.point(Step::Press, player.layout.slot_centre(0) + glm::vec2(dock_scale(kPieces[3]), 0));
  player.point(Step::Release, centre_of({6, 2}));
  EXPECT_EQ(player.rules.board().filled().first(), Cell(4, 2));
}

TEST(TenTenView, ANearMissSnapsAndAFarOneGlidesBack) {
  Player player(position({"###.......", "###.......", "###......."}, kSingles));
  const std::vector<Instance> before = player.drawn(Blocks);
  player.hold(0, centre_of({1, 1}));
  player.settle();
  player.point(Step::Release, centre_of({1, 1}));
  EXPECT_NE(player.drawn(Blocks), before);
  player.settle();
  EXPECT_EQ(player.drawn(Blocks), before);

  player.drag(0, centre_of({2, 1}));
  EXPECT_TRUE(player.rules.board().filled().has({3, 1}));
}

TEST(TenTenView, NeitherATapNorACancelledDragPlacesAnything) {
  Player player(position({}, kSingles));
  const glm::vec2 top_of_slot = player.layout.slot_centre(1) + glm::vec2(0, kSlotSide / 2);
  player.point(Step::Press, top_of_slot, true);
  player.point(Step::Release, top_of_slot + 0.1F, true);
  player.hold(0, {0.5F, 0.5F});
  player.point(Step::Cancel, {0.5F, 0.5F});
  player.hold(0, {0.5F, 0.5F});
  EXPECT_TRUE(player.key("Escape", true));
  player.point(Step::Release, {0.5F, 0.5F});
  EXPECT_EQ(player.rules.moves(), 0);
}

TEST(TenTenView, TheGhostLightsThePlaceAndTheLineThatItWouldClear) {
  Player player(position({"#########."}, kSingles));
  const auto lit_at = [&](glm::vec2 point) {
    return std::ranges::any_of(player.drawn(Ghost), [&](const Instance& shape) {
      return glm::vec2(shape.transform[3]) == point;
    });
  };
  const glm::vec2 middle_of_row{0, centre_of({0, 0}).y};
  player.hold(0, centre_of({9, 1}) + 0.3F);
  EXPECT_TRUE(lit_at(centre_of({9, 1})));
  EXPECT_FALSE(lit_at(middle_of_row));
  player.point(Step::Drag, centre_of({9, 0}) + 0.3F);
  EXPECT_TRUE(lit_at(centre_of({9, 0})));
  EXPECT_TRUE(lit_at(middle_of_row));
}

TEST(TenTenView, APieceIsDimmedUntilThereIsRoomForIt) {
  std::vector<std::string> rows = chequered();
  rows[4] = "####.#####";
  Player player(position(rows, R"([["#"],null,["#####"]])"));
  const Colour red = look_of(0).colour_of(Family::Bar5);
  EXPECT_NE(player.drawn(Blocks).back().colour, red);
  player.drag(0, centre_of({4, 4}));
  player.settle();
  EXPECT_TRUE(std::ranges::contains(player.drawn(Blocks), red, &Instance::colour));
}

TEST(TenTenView, AClearVibratesHarderAndMoreLinesChimeHigher) {
  Player none(position({}, kSingles));
  none.drag(0, centre_of({0, 0}));
  EXPECT_EQ(none.feedback.vibration().pattern, (std::array{10, 0, 0}));
  EXPECT_EQ(none.heard(kChimeSound), 0);

  float last_rate = 0;
  for (std::size_t lines = 1; lines <= 3; ++lines) {
    Player player(position({lines, ".#########"}, R"([["#","#","#"],["#"],null])"));
    player.drag(0, centre_of({0, 1}));
    EXPECT_EQ(player.feedback.vibration().pattern, (std::array{30, 50, 30}));
    EXPECT_GT(player.heard(kChimeSound), last_rate);
    last_rate = player.heard(kChimeSound);
  }
}

TEST(TenTenView, ALineCanBeRefilledWhileItIsStillVanishing) {
  Player player(position({"#########."}, kSingles));
  player.drag(0, centre_of({9, 0}));
  player.drag(1, centre_of({0, 0}));
  EXPECT_TRUE(player.only({0, 0}));
  player.settle();
  EXPECT_EQ(player.drawn(Blocks), Player(player.rules).drawn(Blocks));
}

TEST(TenTenView, KeysPickMoveAndPlaceButNeverOntoABlock) {
  Player player(position({"..........", "..........", "..........", "....#....."}, kSingles));
  player.type({"Digit2", "ArrowUp", "Space"});
  EXPECT_EQ(player.description(), "The single is blocked at row 4, column 5.");
  EXPECT_FALSE(player.drawn(Sparkle).empty());
  player.type({"ArrowUp", "Enter"});
  EXPECT_TRUE(player.rules.board().filled().has({4, 2}));
  EXPECT_EQ(player.description(), "Pieces: single, none, single.");
  EXPECT_FALSE(player.key("Escape", true)) << "with nothing in hand, it is the arcade's to pause";
}

TEST(TenTenView, AHeldArrowRepeatsAsFarAsTheEdge) {
  Player player(position({}, kSingles));
  player.type({"Space"});
  player.key("ArrowRight", true);
  player.settle();
  player.type({"Space"});
  EXPECT_TRUE(player.only({9, 4}));
}

TEST(TenTenView, WhenTimeRunsOutThePieceInHandGoesBack) {
  Rules::State state = position({}, kSingles, Mode::Blitz).state();
  state.ticks_left = 1;
  Player player{Rules(state)};
  EXPECT_EQ(english(player.view.hud().stats[1].value), "0:01");
  player.hold(0, {0.5F, 0.5F});
  std::vector<Event> events;
  player.rules.tick(events);
  player.view.show(events);
  player.point(Step::Release, {0.5F, 0.5F});
  EXPECT_EQ(player.rules.moves(), 0);
  EXPECT_EQ(english(player.view.explain_ending()), "Time is up.");
  EXPECT_GT(player.heard(kEndSound), 0);
}

TEST(TenTenThemes, EachHasItsOwnMaterialBackdropAndClear) {
  std::set<std::tuple<Mesh, Texture, float, float>> materials;
  std::set<Backdrop> backdrops;
  std::vector<std::vector<Instance>> clears;
  // The journey's prizes come last, and borrow their blocks.
  const auto own = static_cast<std::size_t>(std::ranges::count(themes(), 0, &Theme::chapter));
  for (int theme = 0; std::cmp_less(theme, own); ++theme) {
    const Batch& solid = themes()[theme].batches[Blocks];
    materials.emplace(solid.mesh, solid.material.texture, solid.material.metal,
                      solid.material.glow);
    backdrops.insert(look_of(theme).backdrop);

    // The largest clear there can be, which must also fit the batches.
    std::vector<std::string> rows(kSide, "##########");
    rows[0] = ".#########";
    Player player(position(rows, kSingles));
    player.view.suit({.theme = theme});
    player.drag(0, centre_of({0, 0}));
    player.view.advance(0.3F);
    std::vector<Instance> blocks = player.drawn(Blocks, theme);
    std::ranges::for_each(blocks, [](Instance& block) { block.colour = {}; });
    EXPECT_FALSE(std::ranges::contains(clears, blocks));
    clears.push_back(blocks);
  }
  EXPECT_GE(own, 6U);
  EXPECT_EQ(materials.size(), own);
  EXPECT_EQ(backdrops.size(), own);
}

TEST(TenTenThemes, TheTitleShowsAClearInEachThemeThatIsTriedOnAndComesToRest) {
  Title title;
  Frame frame(scenery().batches);
  for (const int theme : {0, 3}) {
    title.suit({.theme = theme});
    bool threw_particles = false;
    for (int step = 0; step < 100 && !title.at_rest(); ++step) {
      title.advance(0.1F);
      frame.clear();
      title.draw(frame, {});
      threw_particles = threw_particles || !frame.instances(Sparkle).empty();
    }
    EXPECT_TRUE(threw_particles);
    EXPECT_TRUE(title.at_rest());
  }
}

}  // namespace
}  // namespace quintet::tenten
