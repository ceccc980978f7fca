#include "arcade/flow/closing.hpp"

#include <algorithm>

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

std::optional<int> rank(Profile& profile, Slot slot, const Run& run, const Outcome& outcome) {
  const bool by_time = slot.mode_info().by_time;
  const Score score{
      .run = run.seed(),
      .points = run.game->score(),
      .date_milliseconds = profile.now_milliseconds(),
      .note = slot.info().asks_for_initials ? profile.settings().initials : outcome.note,
      .milliseconds = by_time ? outcome.milliseconds : 0};
  Scores table = profile.scores(slot, table_for(run));
  if (by_time ? outcome.won : run.game->over()) {
    table.add_finished(score);
  } else if (!by_time) {
    table.add_abandoned(score);
  }
  profile.save_scores(slot, table_for(run), table);
  return table.place_of(run.seed());
}

int pay(Profile& profile, Slot slot, const Run& run) {
  const int coins = coins_for(slot.info(), run.game->moves(), run.game->over());
  Wallet purse = profile.wallet();
  purse.earn(coins);
  profile.save_wallet(purse);
  return coins;
}

void use_up_the_day(Profile& profile, Slot slot, int day) {
  Scores table = profile.scores(slot);
  table.days.add(day);
  profile.save_scores(slot, Table::Unaided, table);
}

void keep_replay(Profile& profile, Slot slot, Kept kept, const Run& run) {
  profile.replay(slot, kept);
  profile.save_replay(kept, run.replay(profile.now_milliseconds()));
}

}  // namespace

bool is_rankable(Profile& profile, Slot slot, const Run& run) {
  return slot.is_daily() ? !profile.days(*slot.game).contains(run.day) : !slot.is_challenge();
}

Receipt close_run(Profile& profile, Slot slot, const Run& run, const Outcome& outcome) {
  // First, so that nearly full storage has room for the score; and the replays last.
  profile.erase_run(slot);
  Receipt receipt{.table = table_for(run)};
  const bool begun = run.game->moves() > 0 || run.game->over() || run.assisted;
  if (!begun) {
    return receipt;
  }
  if (outcome.ranked && is_rankable(profile, slot, run)) {
    receipt.place = rank(profile, slot, run, outcome);
    receipt.coins = pay(profile, slot, run);
    if (slot.is_daily()) {
      use_up_the_day(profile, slot, run.day);
    }
  }
  if (receipt.place == 0 && !run.assisted) {
    keep_replay(profile, slot, Kept::Best, run);
  }
  keep_replay(profile, slot, Kept::Latest, run);
  return receipt;
}

void sign(Profile& profile, Slot slot, const Run& run, std::string_view text) {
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
