#include "games/blocks/view/view.hpp"

#include "games/blocks/rules/rescue.hpp"
#include "games/blocks/view/combo_reactions.hpp"
#include "games/blocks/view/guides.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/reactions.hpp"
#include "games/blocks/view/sounds.hpp"
#include "games/blocks/view/tray.hpp"
#include "games/blocks/view/words.hpp"

namespace quintet::blocks {
namespace {

using Response = Controls::Response;

constexpr float kGloomSeconds = 1.1F;

/// Where the block waits between moves: over the played column, or over the one that stops it.
int resting_column(const Position& position) {
  if (position.stuck() && !position.blocked(position.played_column)) {
    for (int column = 0; column < kColumns; ++column) {
      if (position.blocked(column)) {
        return column;
      }
    }
  }
  return position.played_column;
}

/// In Combo any full column is a danger, since the rows fill columns that were never played.
bool is_alarming(const Position& position) {
  return position.is_combo() ? position.has_rows() && position.board.full(position.board.tallest())
                             : position.board.height(position.played_column) >= kDangerHeight;
}

}  // namespace

View::View(const Rules& rules, Feedback& feedback)
    : rules_(rules),
      feedback_(feedback),
      controls_(rules),
      playback_(rules.position()),
      queue_(resting_column(rules.position())),
      predicament_(predicament(rules)),
      fatal_(fatal_drops(rules)) {
  controls_.set_column(resting_column(rules.position()));
}

void View::show(std::span<const Event> events) {
  hint_.clear();
  catch_up();
  fatal_ = fatal_drops(rules_);
  // A swap leaves the aim where the player put it.
  if (events.empty() || events.front().kind != Event::Kind::Swapped ||
      playback_.position().stuck()) {
    controls_.set_column(rules_.position().played_column);
  }
  playback_.start(events);
  if (events.empty()) {
    on_settled();
    return;
  }
  momentum_.note_move(std::ranges::contains(events, Event::Kind::Merged, &Event::kind));
  queue_.follow(events.front());
  react_to_move(events.front(), effects_, feedback_);
}

void View::gesture(const Gesture& gesture, Commands& commands) {
  answer(controls_.gesture(gesture, commands));
}

bool View::key(const Key& key, Commands& commands) {
  const Response response = controls_.key(key, commands);
  answer(response);
  return response != Response::Ignored;
}

void View::press(int button, Commands& commands) {
  answer(controls_.press(button, commands));
}

void View::suggest(Command advice) {
  if (rules_.allows(advice)) {
    settle_now();  // The advice is about the board as it really is.
    hint_.show(advice);
    controls_.offer_aim(advice);
    swap_was_useless_ = false;
  }
}

void View::run_out_of_moves() {
  out_of_moves_ = true;
  fatal_ = {};
}

void View::answer(Response response) {
  if (response != Response::Ignored) {
    swap_was_useless_ = response == Response::NoUseToSwap;
  }
  if (response == Response::Aimed) {
    feedback_.play({.sound = kAimSound});
  } else if (response == Response::Asked) {
    settle_now();  // The button that asks is shown only then.
    feedback_.play({.sound = kAimSound});
  } else if (response == Response::PickedUp) {
    settle_now();  // The player must aim at the board as it really is.
    if (const std::optional<Command>& move = hint_.move()) {
      controls_.offer_aim(*move);
    }
    feedback_.play({.sound = kAimSound, .gain = 2, .rate = 0.75F});
  } else if (response == Response::Refused || response == Response::NoUseToSwap) {
    settle_now();
    queue_.refuse();
    feedback_.play({.sound = kRefuseSound});
  }
}

void View::advance(float seconds) {
  gloom_.advance(seconds);
  hint_.advance(seconds);
  stacks_.advance(seconds);
  effects_.advance(seconds);
  showcase_.advance(seconds);
  if (!settled()) {
    playback_.advance(seconds, [&](const Event& step, const Position& before) {
      take_effect(step, before, feedback_);
    });
    if (settled()) {
      on_settled();
    }
  }
  queue_.glide_to(controls_.column());
  queue_.advance(seconds);
}

void View::take_effect(const Event& step, const Position& before, Feedback& feedback) {
  stacks_.follow(step, before.board);
  if (earns_a_piece(step, before)) {
    queue_.present_prize();
  }
  if (crowns_a_block(step, before)) {
    showcase_.start(step.after.highest, centre_of(step.cell));
  }
  react_to_step(step, before, effects_, feedback);
}

/// The steps that are skipped still leave their confetti. Only the last is heard, and any that
/// makes a new highest block. Combo's count of a drop is heard with the step before it.
void View::catch_up() {
  constexpr float kForEverSeconds = 3600;
  if (settled()) {
    return;
  }
  Feedback last_step;
  playback_.advance(kForEverSeconds, [&](const Event& step, const Position& before) {
    if (step.kind != Event::Kind::Counted) {
      last_step.clear();
    }
    take_effect(step, before, step.after.highest > before.highest ? feedback_ : last_step);
  });
  for (const Cue& cue : last_step.cues()) {
    feedback_.play(cue);
  }
  feedback_.vibrate(last_step.vibration());
}

void View::settle_now() {
  if (!settled()) {
    catch_up();
    on_settled();
  }
}

void View::on_settled() {
  const Position& position = rules_.position();
  predicament_ = predicament(rules_);
  if (position.stuck()) {
    controls_.set_column(resting_column(position));
    queue_.refuse();
  }
  if (rules_.over()) {
    gloom_.start(kGloomSeconds);
    feedback_.play({.sound = kPowerDownSound});
    feedback_.vibrate({{120}});
  } else if (position.stuck() || is_alarming(position)) {
    feedback_.play({.sound = kWarningSound, .gain = position.stuck() ? 1 : 0.6F});
  }
}

bool View::at_rest() const {
  return settled() && !stacks_.running() && !queue_.running() && !effects_.running() &&
         !showcase_.running() && !hint_.running() && !gloom_.running() &&
         queue_.column() == static_cast<float>(controls_.column());
}

/// With no buttons under the board the status line lies over its top, and must not hide the block.
void View::fit(glm::vec2 room) {
  constexpr float kStatusPixels = 32;
  if (rules_.position().is_combo()) {
    headroom_ = kBounds.size().y * kStatusPixels / std::max(room.y - kStatusPixels, kStatusPixels);
  }
}

Framing View::framing() const {
  const Rect bounds{.low = kBounds.low, .high = kBounds.high + glm::vec2(0, headroom_)};
  return {.bounds = bounds, .eye = kEye - glm::vec3(bounds.centre(), 0)};
}

void View::draw(Frame& frame, const Stage& stage) const {
  const bool ended = stage.trophy || (settled() && rules_.over());
  draw_sky(frame, stage, kBounds.high.x);
  draw_tray(frame, stage);
  if (rules_.position().has_rows()) {
    draw_countdown(frame, playback_.position());
  }
  if (!stage.trophy) {
    draw_warnings(frame, stage, playback_.position(), settled());
  }
  if (!ended && !controls_.tool() && !controls_.withdrawn()) {
    draw_beam(frame, stage, queue_.column());
  }
  stacks_.draw(frame, stage, playback_, ended && !stage.trophy ? gloom_.progress() : 0);
  if (settled() && !ended && !controls_.withdrawn()) {
    draw_aim(frame, stage, rules_, controls_, hint_.move().has_value());
  }
  if (settled()) {
    draw_fatal_drops(frame, rules_.position().board, fatal_);
  }
  queue_.draw(frame, stage, playback_.hand());
  if (const std::optional<Command>& move = hint_.move()) {
    draw_hint(frame, stage, rules_.position().board, queue_.column(), *move, hint_.arrival());
  }
  draw_showcase(frame, stage, showcase_);
  effects_.draw(frame, stage, Sparkle, Captions);
}

std::optional<Lesson> View::lesson() const {
  return Lesson{.by_touch = "blocks.lesson-touch",
                .at_desk = "blocks.lesson-desk",
                .from = {-1, 4.4F},
                .to = {1, 4.4F},
                .label = {0, 2.6F}};
}

Hud View::hud() const {
  Hud hud{.shown_score = playback_.position().score,
          .preview = "hud.next",
          .description = describe(rules_.position())};
  if (rules_.position().is_combo()) {
    write_combo(hud);
  } else {
    write_buttons(hud);
  }
  if (const std::optional<Command>& move = hint_.move()) {
    hud.description = {"text.headed", hint_for(*move, rules_.position()), hud.description};
  }
  const Board& board = rules_.position().board;
  hud.in_danger = board.height(board.tallest()) >= kDangerHeight;
  hud.on_a_streak = momentum_.on_a_streak();
  write_status(hud);
  return hud;
}

void View::write_combo(Hud& hud) const {
  const Position& position = playback_.position();
  const int countdown = position.combo.countdown;
  hud.meter = Meter::of(position.combo.streak, position.combo_tuning().streak);
  if (position.has_rows()) {
    hud.stats[0] = {.label = "blocks.row-in", .value = countdown, .alarm = countdown <= kSoonDrops};
  }
  list_specials(playback_.hand(), hud.specials);
  // Just under the waiting block, in the row that is the last to fill.
  hud.introduction_place = 0.27F;
}

void View::write_buttons(Hud& hud) const {
  const Position& position = playback_.hand();
  for (std::size_t index = 0; index < kPowerups.size(); ++index) {
    const Powerup powerup = kPowerups[index];
    const bool in_hand = controls_.tool() == powerup;
    const bool has_use = powerup == Powerup::Swap ? !(settled() && only_swaps_in_vain(position))
                                                  : rules_.position().board.highest() != kEmpty;
    hud.buttons[index] = {.label = name_of(powerup),
                          .icon = in_hand ? "cancel" : kPowerupIds[index],
                          .count = position.held(powerup),
                          .enabled = position.held(powerup) > 0 && has_use && !rules_.over(),
                          .pressed = in_hand};
  }
  if (settled() && rules_.allows(command(Verb::GiveUp))) {
    hud.buttons[kGiveUpButton] = {
        .label = controls_.about_to_give_up() ? "blocks.sure" : "blocks.give-up", .icon = "flag"};
  }
}

void View::write_status(Hud& hud) const {
  const Position& position = playback_.position();
  if (const std::optional<Powerup> tool = controls_.tool()) {
    hud.status = tool == Powerup::Hammer ? "blocks.pick-to-smash" : "blocks.pick-to-double";
  } else if (controls_.withdrawn()) {
    hud.status = kLetGoToCancel;
  } else if (controls_.about_to_give_up()) {
    hud.status = "blocks.press-again";
    hud.alarm = true;
  } else if (swap_was_useless_ && !only_swaps_in_vain(position)) {
    hud.status = "blocks.swap-saved";
  } else if (const std::optional<Command>& move = hint_.move()) {
    hud.status = hint_for(*move, rules_.position());
  } else if (settled() && (position.stuck() || position.crushed())) {
    hud.status = predicament_;
    hud.alarm = true;
  } else if (position.is_combo()) {
    const bool full = is_alarming(rules_.position());
    const bool fatal = fatal_[controls_.column()];
    if (!out_of_moves_) {
      hud.status = fatal && !full ? "blocks.fatal" : combo_status(rules_.position());
      hud.alarm = fatal || full;
    }
  } else {
    const Text warning = crowding(rules_.position());
    hud.alarm = !warning.empty();
    hud.status = hud.alarm ? warning : next_goal(position);
  }
}

Text View::explain_ending() const {
  return why_stuck(rules_.position());
}

}  // namespace quintet::blocks
