#include "coach/questions.hpp"

#include <utility>
#include <vector>

namespace quintet {
namespace {

/// `question` is an object with whatever the job needs.
Question put(Wanted wanted, Json question) {
  static int tickets = 0;
  ++tickets;
  question.set("ticket", tickets);
  question.set("wanted", kWantedIds[static_cast<std::size_t>(wanted)]);
  return {.ticket = tickets, .text = question.dump()};
}

Json about(const Recording& recording) {
  Json question = recording.write();
  question.set("game", recording.slot.info().id);
  question.set("mode", recording.slot.mode_info().id);
  return question;
}

/// It goes as a recording that begins where the game stands, and so takes all the terms along.
Json about(Slot slot, Terms terms, const Game& game) {
  terms.start = game.snapshot().dump();
  return about({.slot = slot, .terms = std::move(terms)});
}

}  // namespace

Question ask(Wanted wanted, Slot slot, Terms terms, const Game& game) {
  return put(wanted, about(slot, std::move(terms), game));
}

Question ask_for_plan(const Run& run, int rank, std::uint64_t whim) {
  Json question = about(run.slot(), run.terms(), *run.game);
  question.set("rank", rank);
  question.set("whim", Json::bits(whim));
  return put(Wanted::Plan, std::move(question));
}

Question ask_for_judgement(const Recording& recording) {
  return put(Wanted::Judgement, about(recording));
}

Question ask_for_review(const Recording& recording, std::int64_t moves) {
  Json question = about(recording);
  question.set("moves", moves);
  return put(Wanted::Review, std::move(question));
}

Question ask_for_more(int job) {
  return put(Wanted::More, Json::object({{"job", job}}));
}

Answer Answer::read(std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field given(parsed);
  Answer answer{.ticket = given["ticket"].integer(),
                .log = given.find("commands") ? Log::read(given) : Log(),
                .progress = given.integer_or("progress", 0, 0, 100)};
  if (const std::optional<Field> scores = given.find("medals")) {
    const std::vector<Field> each = scores->items(3, 3);
    answer.medals = {.scores = {each[0].integer64(1), each[1].integer64(1), each[2].integer64(1)}};
  }
  if (const std::optional<Field> loss = given.find("loss")) {
    answer.judgement = {.loss = loss->integer(0, 100), .fault = Text::read(given["fault"])};
  }
  answer.findings = given.find("findings").transform(Findings::read);
  return answer;
}

}  // namespace quintet
