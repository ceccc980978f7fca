#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "games/tetra/play.hpp"
#include "support/played.hpp"

namespace quintet::tetra {
namespace {

TEST(TetraCounts, AMarathonCountsItsSpins) {
  Rules rules = position(R"({"rows": ["####......", "###...####", "####.#####"], "queue": "TO"})");
  play(rules, "cw");
  lower_to_rest(rules);
  play(rules, "cw hard");
  EXPECT_EQ(rules.standing().tally(kSpinsTally), 1);
  EXPECT_EQ(rules.standing().tally(kFoursTally), 0);
}

TEST(TetraCounts, TheyAreSavedWithARunButAreNoPartOfItsSnapshot) {
  const Slot slot = slot_of("tetra", "marathon");
  quintet::Run run(slot, slot.terms(1));
  play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, 1), 30);
  const std::optional<std::int64_t> fours = run.game->standing().tally(kFoursTally);
  ASSERT_GT(fours, 0);

  Json record = run.write();
  record.set("format", 3);
  EXPECT_EQ(quintet::Run::read(slot, Field(record)).game->standing().tally(kFoursTally), fours);
  EXPECT_FALSE(run.game->snapshot().dump().contains("fours"));
}

}  // namespace
}  // namespace quintet::tetra
