#include "app/messages.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <ranges>

#include "game/keys.hpp"
#include "game/sounds.hpp"
#include "profile/appearance.hpp"
#include "profile/chosen_options.hpp"
#include "record/files.hpp"

namespace quintet {
namespace {

/// The host reads memory in four-byte words.
constexpr int words(std::size_t bytes) {
  return static_cast<int>(bytes / 4);
}

Json write_vector(glm::vec3 vector) {
  return Json::array(std::array{vector.x, vector.y, vector.z});
}

Json write_batch(const Batch& batch) {
  constexpr std::array kMeshIds{"quad", "roundedBox", "sphere", "rim", "trough"};
  constexpr std::array kTextureIds{"plain", "wood", "inset", "stripes", "speckle"};
  constexpr std::array kFinishIds{"candy", "shape", "glyph", "shadows", "face", "hollows", "matte"};
  return Json::object({{"mesh", kMeshIds[static_cast<std::size_t>(batch.mesh)]},
                       {"finish", kFinishIds[static_cast<std::size_t>(batch.finish)]},
                       {"capacity", batch.capacity},
                       {"size", write_vector(batch.size)},
                       {"bevel", batch.bevel},
                       {"corner", batch.corner},
                       {"cushion", batch.cushion},
                       {"texture", kTextureIds[static_cast<std::size_t>(batch.material.texture)]},
                       {"gloss", batch.material.gloss},
                       {"metal", batch.material.metal},
                       {"glow", batch.material.glow},
                       {"transmission", batch.material.transmission},
                       {"overlay", batch.overlay}});
}

Json write_key_tip(const std::vector<Binding>& keys, TextId text) {
  return Json::object({{"caps", Json::array(keys, name_key)}, {"text", Text(text)}});
}

std::vector<Binding> keys_in(std::string_view codes) {
  std::vector<Binding> keys;
  for (const auto code : std::views::split(codes, ' ')) {
    keys.push_back({.code = std::string(code.begin(), code.end())});
  }
  return keys;
}

Json write_keys(const GameInfo& game, const Settings& settings) {
  const Options options = options_for(game, settings);
  const std::span<const ActionInfo> actions = game.options.actions;
  Json keys = Json::array(game.keys, [&](const KeyTip& tip) {
    const auto action = std::ranges::find(actions, tip.keys, &ActionInfo::id);
    return write_key_tip(
        action == actions.end() ? keys_in(tip.keys) : options.keys[action - actions.begin()],
        tip.text);
  });
  // The player may have given either of these keys to an action.
  if (!action_of({.code = "KeyT", .label = "t"}, options)) {
    keys.push(write_key_tip(keys_in("T"), "hud.hint"));
  }
  if (!action_of({.code = "Backspace"}, options)) {
    keys.push(write_key_tip(keys_in("Backspace"), "hud.undo"));
  }
  return keys;
}

Json write_button(const HudButton& button) {
  return Json::object({{"label", Text(button.label)},
                       {"icon", button.icon},
                       {"count", button.count < 0 ? Json() : Json(button.count)},
                       {"charge", button.charge ? Json(*button.charge) : Json()},
                       {"enabled", button.enabled},
                       {"pressed", button.pressed}});
}

Json write_stat(const HudStat& stat) {
  return Json::object({{"label", Text(stat.label)}, {"value", stat.value}, {"alarm", stat.alarm}});
}

Json write_pad_key(const PadKey& key) {
  return Json::object({{"label", Text(key.label)}, {"icon", key.icon}, {"code", key.code}});
}

Json write_lesson(const Lesson& lesson) {
  const auto write_pixel = [](glm::vec2 pixel) {
    return Json::array(std::array{pixel.x, pixel.y});
  };
  return Json::object({{"byTouch", Text(lesson.by_touch)},
                       {"atDesk", lesson.at_desk.empty() ? lesson.by_touch : lesson.at_desk},
                       {"keysAtDesk", lesson.keys_at_desk},
                       {"from", write_pixel(lesson.from)},
                       {"to", write_pixel(lesson.to)},
                       {"label", write_pixel(lesson.label)}});
}

Json write_meter(const Meter& meter) {
  return Json::object(
      {{"multiplier", meter.multiplier}, {"grace", meter.grace}, {"fullGrace", meter.full_grace}});
}

Json write_level_hud(const LevelHud& level) {
  return Json::object({{"number", level.number},
                       {"goals", Json::array(level.goals, &HudGoal::write)},
                       {"stars", level.stars},
                       {"headway", static_cast<double>(level.headway)},
                       {"shortOfMoves", level.short_of_moves}});
}

Json write_contender(const Contender& side) {
  constexpr std::array kMoodIds{"calm", "glad", "worried", "sad"};
  return Json::object({{"picture", side.picture},
                       {"name", side.name},
                       {"wins", side.wins},
                       {"mood", kMoodIds[static_cast<std::size_t>(side.mood)]},
                       {"attack", side.attack}});
}

Json write_match_hud(const MatchHud& match) {
  return Json::object({{"sides", Json::array(match.sides, write_contender)},
                       {"round", match.round},
                       {"seconds", match.seconds},
                       {"pressed", match.pressed},
                       {"banner", match.banner}});
}

Json write_coaching(const Coaching& coaching) {
  return Json::object(
      {{"canUndo", coaching.can_undo}, {"thinking", coaching.thinking}, {"undos", coaching.undos}});
}

Json write_transport(const Transport& transport) {
  return Json::object({{"playing", transport.playing},
                       {"speed", transport.speed},
                       {"move", transport.move},
                       {"moves", transport.moves},
                       {"shareable", transport.shareable},
                       {"reviewable", transport.reviewable}});
}

Json write_listing(const GameEntry* game) {
  return Json::object({{"id", game->info.id},
                       {"title", game->info.title},
                       {"tagline", game->info.tagline},
                       {"hasJourney", game->info.journey.exists()},
                       {"modes", Json::array(game->info.modes, &ModeInfo::id)}});
}

}  // namespace

Json catalogue(Games games) {
  using Header = Frame::Header;
  using PaneHeader = Frame::PaneHeader;
  const Json header = Json::object({{"paneCount", words(offsetof(Header, pane_count))},
                                    {"panes", words(offsetof(Header, panes))}});
  const Json pane = Json::object({{"size", words(sizeof(PaneHeader))},
                                  {"window", words(offsetof(PaneHeader, window))},
                                  {"projection", words(offsetof(PaneHeader, projection))},
                                  {"eye", words(offsetof(PaneHeader, eye))},
                                  {"orthographic", words(offsetof(PaneHeader, orthographic))},
                                  {"first", words(offsetof(PaneHeader, first))},
                                  {"count", words(offsetof(PaneHeader, count))}});
  const Json instance = Json::object({{"size", words(sizeof(Instance))},
                                      {"transform", words(offsetof(Instance, transform))},
                                      {"colour", words(offsetof(Instance, colour))},
                                      {"detail", words(offsetof(Instance, detail))}});
  const Json atlas = Json::object({{"glyphs", Font::kGlyphs},
                                   {"columns", Font::kAtlasColumns},
                                   {"glyphRows", Font::kGlyphRows},
                                   {"cellSize", Font::kCellSize},
                                   {"phrases", Phrases::kPlaces},
                                   {"phraseColumns", Font::kPhraseColumns},
                                   {"phraseCellSize", Font::kPhraseCellSize},
                                   {"phraseMargin", Font::kPhraseMargin}});
  return Json::object({{"games", Json::array(games, write_listing)},
                       {"theme", theme_for(nullptr, {}).write_colours()},
                       {"header", header},
                       {"pane", pane},
                       {"instance", instance},
                       {"atlas", atlas},
                       {"sampleRate", kSampleRate},
                       {"mostFileBytes", static_cast<int>(kMostFileBytes)}});
}

Json game_message(const GameInfo* game) {
  const GameInfo info = game != nullptr ? *game : GameInfo{};
  return Json::object({{"type", "game"},
                       {"id", info.id},
                       {"title", Text(info.title)},
                       {"restartInCorner", info.restart_in_corner}});
}

Json preferences_message(const GameInfo* game, const Settings& settings, int theme, bool calm) {
  const auto share = [](int volume) { return static_cast<double>(volume) / Settings::kFullVolume; };
  return Json::object({{"type", "preferences"},
                       {"music", settings.music ? share(settings.music_volume) : 0},
                       {"effects", settings.effects ? share(settings.effects_volume) : 0},
                       {"calm", calm},
                       {"language", settings.language},
                       {"quality", kQualityIds[static_cast<std::size_t>(settings.quality)]},
                       {"theme", themes_of(game)[theme].write_colours()},
                       {"keys", game != nullptr ? write_keys(*game, settings) : Json::array()}});
}

Json scenery_message(const Scenery& scenery) {
  return Json::object({{"type", "scenery"},
                       {"batches", Json::array(scenery.batches, write_batch)},
                       {"light", write_vector(scenery.light)},
                       {"centre", write_vector({scenery.bounds.centre(), 0})},
                       {"width", scenery.bounds.size().x},
                       {"height", scenery.bounds.size().y}});
}

Json hud_message(const Hud& hud) {
  return Json::object({{"type", "hud"},
                       {"score", Json::exact(hud.score)},
                       {"scoreLabel", Text(hud.score_label)},
                       {"shownScore", Json::exact(hud.shown_score)},
                       {"best", Json::exact(hud.best)},
                       {"bestLabel", Text(hud.best_label)},
                       {"medal", static_cast<int>(hud.medal)},
                       {"coaching", hud.coaching ? write_coaching(*hud.coaching) : Json()},
                       {"transport", hud.transport ? write_transport(*hud.transport) : Json()},
                       {"stats", Json::array(hud.stats, write_stat)},
                       {"pad", Json::array(hud.pad.keys, write_pad_key)},
                       {"padMirrored", hud.pad.mirrored},
                       {"meter", hud.meter ? write_meter(*hud.meter) : Json()},
                       {"level", hud.level ? write_level_hud(*hud.level) : Json()},
                       {"match", hud.match ? write_match_hud(*hud.match) : Json()},
                       {"introduction", Text(hud.introduction)},
                       {"introductionPlace", hud.introduction_place},
                       {"tempo", hud.tempo},
                       {"inDanger", hud.in_danger},
                       {"onAStreak", hud.on_a_streak},
                       {"buttons", Json::array(hud.buttons, write_button)},
                       {"status", hud.status},
                       {"alarm", hud.alarm},
                       {"preview", Text(hud.preview)},
                       {"description", hud.description},
                       {"lesson", hud.lesson ? write_lesson(*hud.lesson) : Json()}});
}

Json cue_message(const Cue& cue) {
  return Json::object({{"type", "cue"},
                       {"sound", cue.sound},
                       {"gain", cue.gain},
                       {"rate", cue.rate},
                       {"delay", cue.delay_seconds}});
}

Json vibration_message(const Vibration& vibration) {
  const std::size_t length = vibration.pattern[2] > 0 ? 3 : 1;
  return Json::object(
      {{"type", "vibrate"}, {"pattern", Json::array(std::span(vibration.pattern).first(length))}});
}

Json errand_message(const Errand& errand) {
  struct Writer {
    static Json operator()(const Notice& notice) {
      constexpr std::array kStayIds{"aGlance", "aMoment", "onThisScreen", "untilDismissed"};
      return Json::object({{"type", "notice"},
                           {"text", notice.text},
                           {"stays", kStayIds[static_cast<std::size_t>(notice.stays)]}});
    }
    static Json operator()(const errand::SaveFile& file) {
      return Json::object({{"type", "download"}, {"name", file.name}, {"text", file.text}});
    }
    static Json operator()(errand::ChooseFile /*errand*/) {
      return Json::object({{"type", "chooseFile"}});
    }
    static Json operator()(errand::SharePicture /*errand*/) {
      return Json::object({{"type", "picture"}});
    }
  };
  return std::visit(Writer{}, errand);
}

}  // namespace quintet
