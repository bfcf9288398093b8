package sudoku.adapters.http.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.END;

import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Boards that come as text. */
class PagePastingTest extends PageFixture {
    @Test
    void aBoardPastedIntoTheGridFillsItAtItsOwnSize() {
        page.paste(page.cell(5, 5), "1 . | . 4\n. . | . .\n----+----\n. 3 | . .\n1 . | . 2\n");

        assertThat(page.board()).isEqualTo("1..4.....3..1..2");
        assertThat(page.bad("column")).containsExactly(1);
        assertThat(page.focused()).isEqualTo(page.cell(1, 1));

        page.paste(" 3\n");
        assertThat(page.board()).isEqualTo("3..4.....3..1..2");
    }

    @Test
    void aPasteWorksWhereverTheFocusIs() {
        page.paste(PUZZLE + "," + PUZZLE);
        assertThat(page.board()).isEqualTo(PUZZLE);

        List<String> targets = List.of(".given input", "#clear", "#size", "#diagonal", "a[href]");
        for (String target : targets) {
            String board = new StringBuilder(".".repeat(15))
                    .insert(targets.indexOf(target), '2')
                    .toString();
            page.paste(page.find(target), board);
            assertThat(page.board()).as(target).isEqualTo(board);
        }
    }

    @Test
    void theLargestBoardCanBePastedIntoTheTextBox() {
        page.paste(page.find("#text"), "[" + "0,".repeat(623) + "25,25]");

        assertThat(page.marked("conflict")).containsExactly("r25c24", "r25c25");
        assertThat(page.bad("box")).containsExactly(25);
    }

    @Test
    void aDamagedPasteIsToldAndTheKeptBoardIsStillChecked() {
        page.cell(1, 1).sendKeys("5", END, "5");

        page.paste("11.............");
        assertThat(page.text("text-problem")).contains("15");
        assertThat(page.marked("conflict")).containsExactly("r1c1", "r1c9");

        page.cell(5, 5).sendKeys("1");
        assertThat(page.result()).contains("1 conflict");
    }

    @Test
    void adviceOnAPasteNamesThePagesControlsAndNoRouteOrOption() {
        page.paste(PUZZLE + "\n" + PUZZLE);
        assertThat(page.text("text-problem")).contains("one board at a time").doesNotContain("batch");

        page.paste("Dear diary");
        assertThat(page.text("text-problem")).contains("Paste all of its cells");

        page.paste("8" + ".".repeat(63));
        assertThat(page.text("text-problem")).contains("choose its Size").doesNotContain("--");

        page.choose("size", "8");
        assertThat(page.board()).as("a refused text waits for Open").isEqualTo(".".repeat(64));

        page.find("#open").click();
        assertThat(page.board()).isEqualTo("8" + ".".repeat(63));
        assertThat(page.text("text-problem")).isEmpty();
    }

    @Test
    void anUnusualSizeDoesNotKeepAUsualBoardFromBeingRead() {
        page.choose("size", "8");

        page.paste("9" + ".".repeat(80));

        assertThat(page.board()).isEqualTo("9" + ".".repeat(80));
        assertThat(page.value("box")).isEqualTo("3x3");
    }

    @Test
    void symbolsSayHowToReadOneText() {
        page.find("#symbols").sendKeys("0123");
        page.paste(page.find("#text"), "0123............");
        assertThat(page.board()).startsWith("1234.");

        page.paste("0123............");
        assertThat(page.board()).startsWith(".123.");
    }

    @Test
    void clearForgetsTheSymbolsAndARefusedText() {
        page.find("#symbols").sendKeys("0123");
        page.paste(page.find("#text"), "012");

        page.click("Clear");
        assertThat(page.value("text") + page.text("text-problem")).isEmpty();

        page.paste("0123............");
        assertThat(page.board()).startsWith(".123.");
    }

    @Test
    void aWholeBoardPastedAfterARefusedTextOpensAndLeavesTheBoxEmpty() {
        page.paste(page.find("#text"), "11.............");
        page.press(END);
        page.paste(PUZZLE);
        assertThat(page.board()).isEqualTo(PUZZLE);
        assertThat(page.value("text")).isEmpty();

        page.paste("2" + ".".repeat(15));
        assertThat(page.board()).isEqualTo("2" + ".".repeat(15));
        assertThat(page.marked("given")).isEmpty();

        page.press(PUZZLE);
        assertThat(page.board()).as("typed text waits for Open").startsWith("2.");
    }

    @Test
    void aMissingRowIsPastedIntoTheRefusedText() {
        page.paste(page.find("#text"), "1..4\n..1.\n2...\n");
        assertThat(page.text("text-problem")).isNotEmpty();

        page.paste("43..");

        assertThat(page.board()).isEqualTo(PUZZLE);
    }

    @Test
    void aHalfTypedTextOutlastsClearNewAndPastesOutsideItsBox() {
        page.find("#text").sendKeys("1..4");

        page.click("Clear");
        page.click("New");
        page.paste("Dear diary");
        page.paste(PUZZLE);

        assertThat(page.board()).isEqualTo(PUZZLE);
        assertThat(page.value("text")).isEqualTo("1..4");
    }

    @Test
    void aRefusedPasteHidesTheVerdictOfTheBoardBeforeIt() {
        page.paste("1234341221434321");

        page.paste("123434122143432");
        page.click("Unique");
        assertThat(page.tone()).isEqualTo("problem");
        assertThat(page.result()).contains("Not opened", "15").doesNotContain("Solved");

        page.click("Back to that board");
        assertThat(page.text("headline")).isEqualTo("Solved");
    }

    @Test
    void aBoardPastedOntoAJigsawIsCheckedByTheRulesThatThePlayerChooses() {
        String jigsaw = "v=3&box=2x2&regions=AAABCABBCCDBCDDD&require=valid&board=1" + "0".repeat(15);
        page.open(link(jigsaw));

        page.paste("1243342121344312");
        page.click("Cancel");
        assertThat(page.board()).isEqualTo("1" + ".".repeat(15));

        page.paste("1243342121344312");
        page.click("The rules of this board");
        assertThat(page.result()).contains("Fails", "Checked: rows, columns and jigsaw regions.");

        page.paste("1243342121344312");
        page.click("Plain rules");
        assertThat(page.result()).contains("Solved").doesNotContain("Checked:");
        assertThat(page.boards()).containsExactly("Board", "Jigsaw", "Jigsaw");
    }

    @Test
    void aPuzzlePastedUnderATickedDiagonalCanKeepIt() {
        page.choose("size", "4");
        page.click("Diagonal rule");

        page.paste("123.............");
        page.click("The rules of this board");
        page.click("Unique");

        assertThat(page.result()).contains("both diagonals");
        assertThat(page.board()).startsWith("123.");
    }

    @Test
    void aFullBoardPastedOntoAPuzzleCanBeItsAnswer() {
        page.paste(PUZZLE + "," + PUZZLE);

        page.paste("2134342112434312");
        page.click("Yes");

        assertThat(page.text("headline")).isEqualTo("Fails: 3 changed givens");
    }

    @Test
    void aHalfDoneBoardPastedOntoItsPuzzleCanBeItsAnswer() {
        page.paste(PUZZLE + "," + PUZZLE);

        page.paste("12" + PUZZLE.substring(2));
        page.click("Yes");

        assertThat(page.marked("entry")).containsExactly("r1c2");
    }

    @Test
    void aBoardThatCountsFromZeroToFIsToldToBeRenumbered() {
        page.paste("0123456789ABCDEF" + ".".repeat(240));

        assertThat(page.board()).startsWith("12345678910111213141516.");
        assertThat(page.text("notice")).contains("renumbered: its 0 is 1 here, and its F is 16");
    }

    @Test
    void aCutDocumentIsRefusedInAPlayersWords() {
        page.paste("{\"size\": 4, \"grid\": [[{}, {} {");

        assertThat(page.text("text-problem")).contains("damaged").doesNotContain("JSON", "reading stops");

        page.paste("{\"board\": [[1, 2 {");
        assertThat(page.text("text-problem")).contains("damaged").doesNotContain("JSON", "reading stops");
    }

    @Test
    void thePagesOwnLinkOpensWithItsRulesAlsoFromASentence() {
        String link = link("v=1&box=2x2&diagonal=true&require=valid&board=1000000000000001")
                .toString();
        for (String text : List.of(link, link + ".", "Try this (" + link + "), it is fun")) {
            page.read("document.getElementById('new').click()");
            page.paste(text);
            assertThat(page.result()).as(text).contains("Diagonal 1 repeats 1");
        }
    }

    @Test
    void aMangledLinkOfThePageIsRefusedAndNeverReadWithoutItsRules() {
        String fragment = "v=1&box=2x2&diagonal=true&require=valid&board=1000000000000001";
        for (String text : List.of(
                fragment.substring(0, fragment.length() - 1),
                fragment.substring(2),
                "http://localhost/?to=" + URLEncoder.encode("/#" + fragment, UTF_8))) {
            page.paste(text);
            assertThat(page.text("text-problem")).as(text).contains("The link is damaged");
            assertThat(page.value("text")).isEqualTo(text);
        }
        assertThat(page.board()).isEqualTo(EMPTY);
    }

    @Test
    void anExampleThatCouldNotBeOpenedIsToldAndForgotten() {
        site.goAway();
        page.click("Conflicts");
        assertThat(page.result()).contains("Not opened", "Try again");

        site.recover();
        page.choose("size", "4");
        assertThat(page.board()).isEqualTo(".".repeat(16));
    }
}
