package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.grid;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

class AlphabetsTest {
    private static final String SIXTEEN = "123456789ABCDEFG".repeat(15) + ".".repeat(16);

    private static String in(String symbols, String board) {
        StringBuilder text = new StringBuilder();
        board.chars().forEach(c -> text.append(c == '.' ? '.' : symbols.charAt(Character.digit(c, 36) - 1)));
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"})
    void eachAlphabetOf16x16IsFoundInEitherCaseAndAnyLayout(String symbols) {
        String line = in(symbols, SIXTEEN);
        for (String text : new String[] {line, grid(line, ""), "Medium\n" + grid(line, " "), "[\"" + line + "\"]"}) {
            assertThat(Reading.of(text).boards()).containsExactly(SIXTEEN);
            assertThat(Reading.of(text.toLowerCase(Locale.ROOT)).boards()).containsExactly(SIXTEEN);
            assertThat(String.join("", Reading.open(Reading.stream(text)).symbols(16)))
                    .isEqualTo(symbols);
        }
    }

    @Test
    void manyZerosAndNoGAskForSymbols() {
        String sparse = "123456789ABCDEF" + "0".repeat(241);

        assertThat(Reading.of(sparse).errors()).singleElement().asString().contains("--symbols");
        assertThat(Reading.of(sparse, "symbols", "123456789ABCDEFG").boards())
                .containsExactly(sparse.replace('0', '.'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"012345678", "WORDPLAYX", "一二三四五六七八九", "aAbBcCdDe"})
    void theUsersOwnSymbolsAreNeverBlanks(String symbols) {
        assertThat(Reading.of(in(symbols, PUZZLE), "symbols", symbols).boards()).containsExactly(PUZZLE);
        assertThat(Reading.of("Title\n" + grid(in(symbols, PUZZLE), " "), "symbols", symbols)
                        .boards())
                .containsExactly(PUZZLE);
    }
}
