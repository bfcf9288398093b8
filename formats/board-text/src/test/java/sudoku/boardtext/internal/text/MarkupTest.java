package sudoku.boardtext.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands among cells and is none. */
class MarkupTest {
    private static String withoutMarkup(String text) {
        return Markup.withoutMarkup(Span.of(text)).toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2031-05-06 17:08:09,123",
                "2031/05/06",
                "5/6/2031",
                "06.05.2031 17:08:09",
                "[06/May/2031:17:08:09 +0000]",
                "digits 1-9",
                "grid[9][9]",
                "Row 3:",
                "4) "
            })
    void theDigitsOfDatesRangesSubscriptsAndRowLabelsAreNoCells(String text) {
        assertThat(withoutMarkup(text)).doesNotContainPattern("\\d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"..06.05.2031..", "4.9657823"})
    void cellsThatLookLikeThemStay(String cells) {
        assertThat(withoutMarkup("INFO: row " + cells)).endsWith(cells);
    }

    @ParameterizedTest
    @CsvSource({"1234 # note, 5", "1234 // note, 5", "#N/A 234, 8"})
    void aCommentStartsAtAHashOrTwoSlashesButNotAtASpreadsheetsError(String line, int start) {
        assertThat(Markup.commentStart(Span.of(line))).isEqualTo(start);
    }
}
