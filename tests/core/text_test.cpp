#include "core/text.hpp"

#include <gtest/gtest.h>

#include "core/json.hpp"
#include "core/strings.hpp"
#include "support/english.hpp"
#include "support/helpers.hpp"

namespace quintet {

TEST(Text, IsAnIdAndItsArgumentsAndNeverAllocates) {
  const long before = allocations();
  const Text text = Text("daily.made", 1234).then({"paused.mode", "mode.classic"});
  EXPECT_EQ(allocations(), before);
  EXPECT_EQ(Json(text).dump(),
            R"(["text.sentences",["daily.made",1234],["paused.mode",["mode.classic"]]])");
  EXPECT_EQ(english(text), "You made 1,234 today. More tries are practice. Classic mode.");
}

TEST(Text, OfNothingAddsNoSentence) {
  EXPECT_TRUE(Text("").empty());
  EXPECT_TRUE(Text().then("menu.done").then("") == Text("menu.done"));
}

TEST(Text, KeepsNumbersExact) {
  EXPECT_EQ(Json(Text::hundredths(150)).dump(), "1.5");
  EXPECT_EQ(english({"text.score", std::int64_t{9'007'199'254'740'993}}), "9,007,199,254,740,993");
}

TEST(Text, KeepsAPlayersLettersAsLetters) {
  EXPECT_EQ(english({"paused.mode", Text::verbatim(R"("],\{0}😀)")}), R"("],\{0}😀 mode.)");
  EXPECT_EQ(english(Text::verbatim("menu.done\n")), "menu.done ");
}

TEST(Text, LeavesOutWholeWhatDoesNotFit) {
  std::string letters;
  for (int count = 1; count < 200; ++count) {
    letters += count % 2 == 0 ? "語" : "\"";
    const Text word = Text::verbatim(letters);
    const Json written = Text("controls.key-taken", word, word, word);
    const std::vector<Field> items = Field(written).items(4, 4);
    EXPECT_TRUE(count > 20 || items[3].text() == letters);
    for (const Field& item : std::span(items).subspan(1)) {
      EXPECT_TRUE(item.text() == letters || item.text() == "…") << item.text();
    }
  }
}

TEST(Strings, AreNeverCutInsideACharacter) {
  EXPECT_EQ(cut_to("a語😀", 3), "a");
  EXPECT_EQ(cut_to("a語😀", 7), "a語");
  EXPECT_EQ(cut_to("a語😀", 8), "a語😀");
}

}  // namespace quintet
