// What the bots are good for: a person's pace, digging, and showing that each feat can be done.

#include <gtest/gtest.h>

#include "games/tetra/view/feats.hpp"
#include "support/played.hpp"

namespace quintet::tetra {
namespace {

Standing after_a_game(std::string_view mode, Skill skill, std::uint64_t seed) {
  const Slot slot = slot_of("tetra", mode);
  const auto game = slot.game().start(slot.terms(seed));
  play_out(*game, game->make_bot(skill, seed), 1000);
  return game->standing();
}

/// It stops as soon as the feat is done.
bool achieves(const Feat& feat, Skill skill, std::uint64_t seed) {
  const Slot slot = slot_of("tetra", feat.mode.empty() ? "marathon" : feat.mode);
  Terms terms = slot.terms(seed);
  terms.objective.goals = {{.tally = std::string(feat.tally), .amount = feat.amount}};
  const auto game = slot.game().start(terms);
  play_out(*game, game->make_bot(skill, seed), 1000);
  return game->standing().why == kGoalsMet;
}

}  // namespace

TEST(TetraSkill, CasualFinishesAtAPersonsPace) {
  for (const std::string_view mode : {"sprint", "ultra", "dig"}) {
    const Standing standing = after_a_game(mode, Skill::Casual, 1);
    const std::int64_t pieces_a_minute =
        standing.tally(kMovesTally).value_or(0) * 3600 / standing.tally(kTicksTally).value_or(1);
    EXPECT_TRUE(standing.won()) << mode;
    EXPECT_GE(pieces_a_minute, 42) << mode;
    EXPECT_LE(pieces_a_minute, 60) << mode;
  }
}

TEST(TetraSkill, CasualIsOutrunByMarathonsGravity) {
  const Standing standing = after_a_game("marathon", Skill::Casual, 1);
  EXPECT_EQ(standing.verdict, Verdict::Lost);
  EXPECT_GE(standing.tally("level"), 5);
}

TEST(TetraSkill, LookAheadDigsARowWithUnderFourPieces) {
  const Standing standing = after_a_game("dig18", Skill::LookAhead, 1);
  EXPECT_TRUE(standing.won());
  EXPECT_LT(standing.tally(kMovesTally), 4 * 18);
}

TEST(TetraSkill, CasualDoesEachMissionInAGameOrTwo) {
  for (const Feat& feat : kMissions) {
    EXPECT_TRUE(achieves(feat, Skill::Casual, 1) || achieves(feat, Skill::Casual, 2)) << feat.id;
  }
}

TEST(TetraSkill, LookAheadEarnsEachBadge) {
  for (const Feat& feat : kBadges) {
    EXPECT_TRUE(achieves(feat, Skill::LookAhead, 1)) << feat.id;
  }
}

}  // namespace quintet::tetra
