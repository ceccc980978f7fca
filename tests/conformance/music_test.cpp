// What every game's music must hold. These read the scores, and play only single notes.

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "sound/song.hpp"

namespace quintet {
namespace {

std::vector<const GameInfo*> games_with_music() {
  std::vector<const GameInfo*> games;
  for (const GameEntry* game : registered_games()) {
    if (game->info.music != nullptr) {
      games.push_back(&game->info);
    }
  }
  return games;
}

/// A short note from each instrument of a game's band.
std::vector<Wave> band_of(const GameInfo& game) {
  std::set<Instrument> instruments;
  for (const Note& note : write_out(game.music()).notes) {
    instruments.insert(note.musician->instrument);
  }
  std::vector<Wave> notes;
  notes.reserve(instruments.size());
  for (const Instrument instrument : instruments) {
    notes.push_back(instrument(440, 0.1F));
  }
  return notes;
}

}  // namespace

TEST(Music, LastsThreeMinutesAndNoEightBarsComeTwice) {
  using Bar = std::vector<std::tuple<const Musician*, int, int, float>>;
  constexpr int kPhraseBars = 8;
  ASSERT_FALSE(games_with_music().empty());
  for (const GameInfo* game : games_with_music()) {
    const Song song = game->music();
    const Manuscript manuscript = write_out(song);
    EXPECT_GE(static_cast<float>(manuscript.bars) * 4 / song.beats_per_minute, 3) << game->id;

    std::vector<Bar> bars(manuscript.bars);
    for (const Note& note : manuscript.notes) {
      if (note.musician->layer == MusicLayer::Calm) {
        bars[note.start / kSixteenthsInBar].emplace_back(
            note.musician, note.start % kSixteenthsInBar, note.length, note.hertz);
      }
    }
    for (auto first = bars.begin(); bars.end() - first > kPhraseBars; ++first) {
      EXPECT_TRUE(std::search(first + 1, bars.end(), first, first + kPhraseBars) == bars.end())
          << game->id << ", from bar " << first - bars.begin();
    }
  }
}

TEST(Music, EveryLayerHasSomethingToPlayInEveryBar) {
  for (const GameInfo* game : games_with_music()) {
    const Manuscript manuscript = write_out(game->music());
    std::set<std::pair<int, MusicLayer>> heard;
    for (const Note& note : manuscript.notes) {
      heard.emplace(note.start / kSixteenthsInBar, note.musician->layer);
    }
    EXPECT_EQ(std::ssize(heard), manuscript.bars * kMusicLayers) << game->id;
  }
}

TEST(Music, NoInstrumentClicksOrPlaysInTwoGames) {
  std::map<Wave, const GameInfo*> owners;
  for (const GameInfo* game : games_with_music()) {
    for (const Wave& note : band_of(*game)) {
      EXPECT_EQ(note.front(), 0) << game->id;
      EXPECT_EQ(note.back(), 0) << game->id;
      EXPECT_EQ(owners.emplace(note, game).first->second->id, game->id);
    }
  }
}

}  // namespace quintet
