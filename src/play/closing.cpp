#include "play/closing.hpp"

#include <algorithm>

#include "core/tick_clock.hpp"

namespace quintet {
namespace {

/// The first three characters of UTF-8 text, leaving out spaces and control codes.
std::string initials_in(std::string_view text) {
  constexpr int kMostCharacters = 3;
  std::string initials;
  int characters = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_a_character = (byte & 0xc0U) == 0x80U;
    characters += byte > ' ' && !continues_a_character ? 1 : 0;
    if (byte > ' ' && characters <= kMostCharacters) {
      initials += letter;
    }
  }
  return initials;
}

Table table_for(const Run& run) {
  return run.assisted ? Table::Assisted : Table::Unaided;
}

std::string note_for(const Run& run, const Standing& standing, const Settings& settings) {
  const GameInfo& game = run.slot().info();
  if (game.asks_for_initials) {
    return settings.initials;
  }
  const std::optional<std::int64_t> count = standing.tally(game.note.tally);
  return count ? game.note.write(*count) : "";
}

std::optional<int> rank(Profile& profile, const Run& run) {
  const Slot slot = run.slot();
  const Standing standing = run.game->standing();
  const bool by_time = slot.mode_info().by_time;
  const Score score{.run = run.seed(),
                    .points = run.game->score(),
                    .date_milliseconds = profile.now_milliseconds(),
                    .note = note_for(run, standing, profile.settings()),
                    .milliseconds = by_time ? milliseconds_taken(standing) : 0,
                    .version = run.terms().version};
  Scores table = profile.scores(slot, table_for(run));
  if (by_time ? standing.won() : standing.over()) {
    table.add_finished(score);
  } else if (!by_time) {
    table.add_abandoned(score);
  }
  profile.save_scores(slot, table_for(run), table);
  return table.place_of(run.seed());
}

int pay(Profile& profile, const Run& run) {
  const int coins = coins_for(run.slot().info(), run.game->moves(), run.game->over());
  Wallet purse = profile.wallet();
  purse.earn(coins);
  profile.save_wallet(purse);
  return coins;
}

void keep_replay(Profile& profile, KeptReplay kept, const Run& run) {
  profile.replay(run.slot(), kept);
  profile.save_replay(kept, run.replay(profile.now_milliseconds()));
}

}  // namespace

std::int64_t milliseconds_taken(const Standing& standing) {
  return standing.tally(kTicksTally).value_or(0) * 1000 / TickClock::kTicksPerSecond;
}

Receipt close_run(Profile& profile, Contest& contest, const Run& run) {
  // First, so that nearly full storage has room for the score; and the replays last.
  profile.erase_run(run.slot());
  Receipt receipt{.table = table_for(run)};
  const bool begun = run.game->moves() > 0 || run.game->over() || run.assisted;
  if (!begun) {
    return receipt;
  }
  if (contest.ranks(run)) {
    receipt.place = rank(profile, run);
    receipt.coins = pay(profile, run);
    contest.count(run);
  }
  if (receipt.place == 0 && !run.assisted) {
    keep_replay(profile, KeptReplay::Best, run);
  }
  keep_replay(profile, KeptReplay::Latest, run);
  return receipt;
}

void sign(Profile& profile, const Run& run, std::string_view text) {
  const Slot slot = run.slot();
  profile.change_settings([&](Settings& settings) { settings.initials = initials_in(text); });
  Scores table = profile.scores(slot, table_for(run));
  for (std::vector<Score>* list : {&table.top, &table.recent}) {
    if (const auto score = std::ranges::find(*list, run.seed(), &Score::run);
        score != list->end()) {
      score->note = profile.settings().initials;
    }
  }
  profile.save_scores(slot, table_for(run), table);
}

}  // namespace quintet
