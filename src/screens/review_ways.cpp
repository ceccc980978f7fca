#include "screens/review_ways.hpp"

#include "coach/reviewer.hpp"
#include "record/links.hpp"

namespace quintet {
namespace {

bool is_of(const std::optional<Replay>& kept, const Replay& replay) {
  return kept && Notebook::id_of(kept->recording) == Notebook::id_of(replay.recording);
}

void open_study(Context& context, const Replay& replay, Study::Source source) {
  const bool is_latest =
      is_of(latest_replay(context.profile, replay.recording.slot.game()), replay);
  // Made first, since the replay may be that of the theatre which it replaces.
  auto study = std::make_unique<Study>(replay, source, context.profile, context.feedback);
  context.navigation.open(ReviewScreen{.study = std::move(study)});
  if (is_latest) {
    context.navigation.set_link(kReviewLink);
  }
}

}  // namespace

std::optional<Replay> latest_replay(Profile& profile, const GameEntry& game) {
  std::optional<Replay> latest;
  for (const Slot slot : slots_of(game)) {
    std::optional<Replay> kept = profile.replay(slot, KeptReplay::Latest);
    if (kept && can_review(slot) &&
        (!latest || kept->date_milliseconds > latest->date_milliseconds)) {
      latest = std::move(kept);
    }
  }
  return latest;
}

void open_review(Context& context, const Replay& replay) {
  const Slot table = replay.recording.slot.under(replay.recording.terms.version);
  const bool is_own = std::ranges::any_of(kKeptReplays, [&](KeptReplay kept) {
    return is_of(context.profile.replay(table, kept), replay);
  });
  open_study(context, replay, is_own ? Study::Source::OwnGame : Study::Source::OthersGame);
}

void open_practice(Context& context) {
  if (const auto practice = context.profile.practice(context.visit().slot().game())) {
    context.navigation.open(ReviewScreen{
        .study = std::make_unique<Study>(*practice, context.profile, context.feedback)});
  }
}

void add_review_row(Context& context, std::vector<Row>& rows) {
  if (can_review(context.visit().slot())) {
    rows.push_back(button(Row::Kind::Tile, "review", "review.title", "review", [&context] {
      open_study(context, context.visit().run().replay(context.profile.now_milliseconds()),
                 Study::Source::OwnGame);
    }));
  }
}

void add_study_rows(Context& context, std::vector<Row>& rows) {
  const GameEntry& game = context.visit().slot().game();
  if (const std::optional<Replay> latest = latest_replay(context.profile, game)) {
    rows.push_back(button(Row::Kind::Item, "review", "review.latest", "review",
                          [&context, replay = *latest] { open_review(context, replay); }));
  }
  if (context.profile.practice(game)) {
    rows.push_back(button(Row::Kind::Item, "practice", "level.play-on", "play",
                          [&context] { open_practice(context); }));
    rows.back().detail = "hud.practice";
  }
  const std::vector<Notebook::Entry> due =
      context.profile.notebook(game).puzzles_due(context.profile.today().day);
  if (!due.empty()) {
    rows.push_back(
        button(Row::Kind::Item, "puzzle", "review.puzzles", "", [&context, entry = due[0]] {
          if (entry.puzzle) {
            context.navigation.open(
                ReviewScreen{.study = std::make_unique<Study>(*entry.puzzle, entry.id,
                                                              context.profile, context.feedback)});
          }
        }));
    rows.back().detail = static_cast<int>(due.size());
  }
}

}  // namespace quintet
