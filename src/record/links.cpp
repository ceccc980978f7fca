#include "record/links.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/bad_input.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace quintet {
namespace {

constexpr std::string_view kChallenge = "challenge";
constexpr std::string_view kReplay = "replay";

/// A part of a link. They are read as JSON, so that a fault in one is named as it is in a file.
struct Part {
  std::string_view name;
  bool is_number = false;
};

constexpr std::array kChallengeParts{Part{"rules", true}, Part{"seed"}, Part{"score", true}};
constexpr std::array kReplayParts{Part{"rules", true}, Part{"mode"},        Part{"seed"},
                                  Part{"score", true}, Part{"moves", true}, Part{"assisted", true},
                                  Part{"ticks", true}, Part{"commands"}};

/// The last part, by which a link that was cut short or mistyped is known.
std::string check_of(const GameInfo& game, std::string_view text) {
  constexpr std::size_t kDigits = 6;
  return hexadecimal(hash_text(text, hash_text(game.id))).substr(16 - kDigits);
}

std::string join(const GameInfo& game, std::string_view kind,
                 std::initializer_list<std::string> parts) {
  std::string text = std::string(kind) + "/";
  for (const std::string& part : parts) {
    text += part + ".";
  }
  return text + check_of(game, text);
}

/// Takes what stands before the first `separator` off `text`.
std::string take(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return std::string(part);
}

Json split(std::string_view text, std::span<const Part> parts) {
  Json fields = Json::object();
  for (const auto& [name, is_number] : parts) {
    const std::string part = take(text, '.');
    const std::optional<std::int64_t> number = is_number ? as_integer(part) : std::nullopt;
    fields.set(name, number ? Json(*number) : Json(part));
  }
  return fields;
}

Challenge read_challenge(const Field& fields, int version) {
  return {.seed = fields["seed"].bits(), .target = fields["score"].integer64(), .version = version};
}

Replay read_replay(const GameEntry& game, const Field& fields) {
  return {.recording = Recording::read(find_slot(game, fields["mode"]), fields),
          .score = fields["score"].integer64(),
          .moves = fields["moves"].integer64(),
          .assisted = fields["assisted"].integer(0, 1) == 1};
}

}  // namespace

Link read_link(const GameEntry& game, std::string_view text) {
  // The full stop or bracket after a link in a message is often taken for a part of it.
  text = text.substr(0, text.find_last_not_of(".,;:!?)]/") + 1);
  if (text == "daily") {
    return DailyLink{};
  }
  if (text.size() > kLongestLink) {
    throw BadInput("longer than the limit of " + std::to_string(kLongestLink) + " letters");
  }
  std::string_view rest = text;
  const std::string kind = take(rest, '/');
  if (kind != kChallenge && kind != kReplay) {
    throw BadInput("it is neither a challenge nor a replay");
  }
  const std::size_t checked = text.rfind('.') + 1;
  if (text.substr(checked) != check_of(game.info, text.substr(0, checked))) {
    throw BadInput("it has been cut short or changed");
  }
  const Json parts =
      split(rest, kind == kChallenge ? std::span<const Part>(kChallengeParts) : kReplayParts);
  const Field fields(parts);
  const int version = read_rules_version(game.info, fields["rules"]);
  return kind == kChallenge ? Link(read_challenge(fields, version))
                            : Link(read_replay(game, fields));
}

std::string write_link(const GameInfo& game, const Challenge& challenge) {
  return join(game, kChallenge,
              {std::to_string(challenge.version), hexadecimal(challenge.seed),
               std::to_string(challenge.target)});
}

std::optional<std::string> write_link(const Replay& replay) {
  const auto& [slot, terms, log] = replay.recording;
  std::string text =
      join(slot.info(), kReplay,
           {std::to_string(terms.version), std::string(slot.mode_info().id),
            hexadecimal(terms.seed), std::to_string(replay.score), std::to_string(replay.moves),
            replay.assisted ? "1" : "0", std::to_string(log.end().ticks), log.letters()});
  const bool fits = terms == slot.terms(terms.seed, terms.version) && text.size() <= kLongestLink;
  return fits ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace quintet
