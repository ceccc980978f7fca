#include "record/links.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/bad_input.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"

namespace quintet {
namespace {

constexpr std::string_view kDaily = "daily";
constexpr std::string_view kJourney = "journey";
constexpr std::string_view kLevel = "level";
constexpr std::string_view kChallenge = "challenge";
constexpr std::string_view kReplay = "replay";

/// A part of a link. They are read as JSON, so that a fault in one is named as it is in a file.
struct Part {
  std::string_view name;
  bool is_number = false;
};

constexpr std::array kChallengeParts{Part{"rules", true}, Part{"seed"}, Part{"score", true},
                                     Part{"assisted", true}};
constexpr std::array kReplayParts{Part{"rules", true}, Part{"mode"},        Part{"seed"},
                                  Part{"score", true}, Part{"moves", true}, Part{"assisted", true},
                                  Part{"ticks", true}, Part{"commands"}};

constexpr std::size_t kCheckDigits = 6;

/// The last part, by which a link that was cut short or mistyped is known.
std::string check_of(const GameInfo& game, std::string_view text) {
  return hexadecimal(hash_text(text, hash_text(game.id))).substr(16 - kCheckDigits);
}

std::string join(const GameInfo& game, std::string_view kind,
                 const std::vector<std::string>& parts) {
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
    if (text.empty()) {
      break;
    }
    const std::string part = take(text, '.');
    const std::optional<std::int64_t> number = is_number ? as_integer(part) : std::nullopt;
    fields.set(name, number ? Json(*number) : Json(part));
  }
  return fields;
}

bool is_alphanumeric(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

std::string in_lower_case(std::string text) {
  for (char& letter : text) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return text;
}

/// The part of `text` that ends with a true check, if there is one.
std::optional<std::string> up_to_check(const GameInfo& game, std::string_view text) {
  std::size_t checked = 0;
  for (std::size_t part = 0; part < kReplayParts.size(); ++part) {
    checked = text.find('.', checked) + 1;
    if (checked == 0) {
      break;
    }
    if (text.substr(checked).starts_with(check_of(game, text.substr(0, checked)))) {
      return std::string(text.substr(0, checked + kCheckDigits));
    }
  }
  return std::nullopt;
}

/// Whatever follows a level's number is ignored.
JourneyLink read_journey_link(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t first = text.find_first_of(kDigits);
  if (!text.starts_with(kLevel) || first == std::string_view::npos) {
    return {};
  }
  const std::int64_t level =
      as_integer(text.substr(first, text.find_first_not_of(kDigits, first) - first)).value_or(0);
  return {.level = level >= 1 && level <= kLevels ? std::optional(static_cast<int>(level))
                                                  : std::nullopt};
}

Challenge read_challenge(const Field& fields, int version) {
  const std::optional<Field> assisted = fields.find("assisted");
  return {.seed = fields["seed"].bits(),
          .target = fields["score"].integer64(),
          .version = version,
          .assisted = assisted && assisted->integer(0, 1) == 1};
}

Replay read_replay(const GameEntry& game, const Field& fields) {
  return {.recording = Recording::read(find_slot(game, fields["mode"]), fields),
          .score = fields["score"].integer64(),
          .moves = fields["moves"].integer64(),
          .assisted = fields["assisted"].integer(0, 1) == 1};
}

}  // namespace

std::string tidy_link(const GameInfo& game, std::string_view text) {
  if (text.empty() || !is_alphanumeric(text.front())) {
    return "";
  }
  std::string letters(text);
  std::erase_if(letters, [](char letter) {
    return !is_alphanumeric(letter) && !std::string_view(".-_").contains(letter);
  });
  const bool is_long = letters.size() >= kLongestLink;
  letters.resize(std::min(letters.size(), kLongestLink));
  const std::string lower = in_lower_case(letters);
  if (lower.starts_with(kDaily)) {
    return std::string(kDaily);
  }
  for (const std::string_view link : {kReviewLink, kPracticeLink}) {
    if (game.review.exists() && lower.starts_with(link)) {
      return std::string(link);
    }
  }
  if (game.versus.exists() && lower.starts_with(kVersusLink)) {
    return std::string(kVersusLink);
  }
  if (game.journey.exists() && (lower.starts_with(kJourney) || lower.starts_with(kLevel))) {
    return write_link(read_journey_link(lower));
  }
  const std::string kind(lower.starts_with(kReplay) ? kReplay : kChallenge);
  if (!lower.starts_with(kind)) {
    throw BadLink("link.unknown");
  }
  // Only a replay's letters have a case that matters.
  const std::string parts = (kind == kReplay ? letters : lower).substr(kind.size());
  if (std::optional<std::string> link =
          up_to_check(game, (kind + "/" + parts).substr(0, kLongestLink))) {
    return *std::move(link);
  }
  throw BadLink(is_long ? Text("link.too-long", static_cast<int>(kLongestLink)) : "link.cut");
}

Link read_link(const GameEntry& game, std::string_view text) {
  if (text == kDaily) {
    return DailyLink{};
  }
  if (text == kReviewLink) {
    return ReviewLink{};
  }
  if (text == kPracticeLink) {
    return PracticeLink{};
  }
  if (game.info.versus.exists() && text == kVersusLink) {
    return VersusLink{};
  }
  if (game.info.journey.exists() && (text == kJourney || text.starts_with(kLevel))) {
    return read_journey_link(text);
  }
  std::string_view rest = text.substr(0, text.rfind('.') + 1);
  const std::string kind = take(rest, '/');
  const Json parts =
      split(rest, kind == kChallenge ? std::span<const Part>(kChallengeParts) : kReplayParts);
  const Field fields(parts);
  const int version = read_rules_version(game.info, fields["rules"]);
  return kind == kChallenge ? Link(read_challenge(fields, version))
                            : Link(read_replay(game, fields));
}

std::string write_link(const JourneyLink& link) {
  return link.level ? std::string(kLevel) + "/" + std::to_string(*link.level)
                    : std::string(kJourney);
}

std::string write_link(const GameInfo& game, const Challenge& challenge) {
  std::vector parts{std::to_string(challenge.version), hexadecimal(challenge.seed),
                    std::to_string(challenge.target)};
  if (challenge.assisted) {
    parts.emplace_back("1");
  }
  return join(game, kChallenge, parts);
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
